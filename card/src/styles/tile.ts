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
  [data-urgency="alarm"] .badge {
    --tone: var(--red-ink);
  }
  [data-urgency="blind"] .badge {
    --tone: var(--amber-ink);
  }
  .quiet .badge {
    --tone: var(--grey-color, #9e9e9e);
  }
  .lines {
    display: grid;
    flex: 1;
    min-width: 0;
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

  .abridged,
  .watches,
  .watch {
    display: flex;
    column-gap: 4px;
  }
  .abridged {
    flex-wrap: wrap;
    column-gap: 6px;
  }
  .watches {
    column-gap: 10px;
  }
  .watch {
    overflow: hidden;
  }
  .watch .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .watch .name::after {
    content: ":";
  }
  /* There is no room for a third watch, and the most pressing come first. */
  .compact-view .watch:nth-child(n + 3) {
    display: none;
  }

  .card.home-view {
    gap: 0;
    padding: 12px 6px 8px;
  }
  .home-view > header {
    margin: 4px 10px 8px;
  }
  .card.home-view > .tile {
    flex: none;
    min-height: 44px;
    padding-block: 6px;
    box-sizing: content-box;
  }
  .home-view .watches {
    flex-wrap: wrap;
  }

  .sparkline {
    flex: none;
    width: 24cqw;
    height: 36px;
  }
  .sparkline .line {
    stroke-width: 1.5;
  }
  @container (width >= 440px) {
    .abridged {
      display: none;
    }
  }
  @container (width < 440px) {
    .sentence,
    .compact-view .watch:nth-child(2) {
      display: none;
    }
  }
  /* Two totals are wider than a turn. Where they take two lines, a calm watch gives way. */
  @container (width < 400px) {
    .amounts .sparkline {
      display: none;
    }
  }
  @container (width < 300px) {
    .compact-view .amounts:has(.watch.alarm, .watch.blind) .turn,
    .compact-view .amounts:not(:has(.watch.alarm, .watch.blind)) .watches {
      display: none;
    }
  }
  @container (width < 320px) {
    .sparkline {
      display: none;
    }
  }
  /* The turn may take both lines here, so it is either that or a watch which needs attention. */
  @container (width < 230px) {
    .card .tile {
      gap: 6px;
      padding: 0 6px 0 8px;
    }
    .badge {
      width: 28px;
      height: 28px;
    }
    .badge .icon {
      width: 20px;
      height: 20px;
    }
    .roomy,
    .tile:has(.watch.alarm, .watch.blind) .turn,
    .tile:not(:has(.watch.alarm, .watch.blind)) .watches {
      display: none;
    }
    .turn + .watches .watch {
      flex-wrap: wrap;
    }
  }
`;
