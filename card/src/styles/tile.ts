import { css } from "lit";

/** The measures are those of Home Assistant's tile card. */
export const tileStyles = css`
  .card.compact-view {
    min-height: 54px;
    padding: 0;
    overflow: hidden;
  }
  .card > .tile {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    padding: 0 10px;
    border-radius: var(--ha-card-border-radius, 12px);
    text-align: start;
  }
  .badge {
    --tone: var(--accent);
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone) 20%, transparent);
    color: var(--tone);
  }
  .badge.alarm {
    --tone: var(--red-ink);
  }
  .badge.blind {
    --tone: var(--amber-ink);
  }
  .quiet .badge {
    --tone: var(--grey-color, #9e9e9e);
  }
  .lines {
    display: grid;
    flex: 1;
  }
  .lines > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lines > span {
    font-size: var(--ha-font-size-s, 12px);
    line-height: 14px;
  }
  .quiet .lines > span {
    max-height: 28px;
    white-space: normal;
  }

  .sparkline {
    flex: none;
    width: 24cqw;
    height: 36px;
  }
  .sparkline .line {
    stroke-width: 1.5;
  }
  @container (width < 440px) {
    .tile .roomy:not(b *) {
      display: none;
    }
  }
  @container (width >= 440px) {
    .tight {
      display: none;
    }
  }
  @container (width < 280px) {
    .roomy,
    .sparkline {
      display: none;
    }
  }
`;
