import { css } from "lit";

export const cardStyles = css`
  :host {
    display: block;
    height: 100%;
  }
  ha-card {
    height: 100%;
  }
  .card {
    --surface: var(--ha-card-background, var(--card-background-color));
    --accent: var(--primary-color);
    /* Mixing in the text's colour darkens these on a light theme and lightens them on a dark one. */
    --amber-ink: color-mix(in srgb, var(--orange-color, #ff9800) 82%, var(--primary-text-color));
    --red-ink: color-mix(in srgb, var(--error-color, #db4437) 75%, var(--primary-text-color));
    --wash: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    --tint: color-mix(in srgb, var(--accent) 18%, transparent);
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: 12px;
    box-sizing: border-box;
    height: 100%;
    padding: 12px 16px 16px;
    overflow: hidden auto;
    font-size: var(--ha-font-size-m, 14px);
    line-height: 1.4;
  }
  .card > * {
    flex: none;
  }
  .card:not(.compact-view, :has(*)) {
    min-height: 380px;
  }
  [data-kind="humidity"],
  [data-kind="moisture"],
  [data-kind="carbon_dioxide"] {
    --accent: color-mix(in srgb, var(--teal-color, #009688) 88%, var(--primary-text-color));
  }
  [data-kind^="solar"] {
    --accent: var(--amber-ink);
  }
  [data-kind="pressure"],
  [data-kind="gas"] {
    --accent: var(--purple-color, #926bc7);
  }

  h2,
  h3,
  p {
    margin: 0;
  }
  b {
    font-weight: 500;
  }
  small,
  .detail,
  .note,
  .legend {
    color: var(--secondary-text-color);
  }
  small,
  .note,
  .legend {
    font-size: var(--ha-font-size-s, 12px);
    font-weight: 400;
  }
  .icon {
    flex: none;
    width: 24px;
    height: 24px;
    fill: currentColor;
  }

  header {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-bottom: -4px;
  }
  h2 {
    flex: 1;
    overflow: hidden;
    font-size: var(--ha-font-size-l, 16px);
    font-weight: 500;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h2 small {
    display: block;
  }

  .reading {
    display: flex;
    flex-direction: row-reverse;
    align-items: baseline;
    justify-content: flex-end;
    gap: 8px;
    margin-bottom: -8px;
  }
  .reading small,
  .card > .detail {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .card > header + .detail {
    margin-bottom: -6px;
  }
  .reading b {
    flex: none;
    font-size: var(--ha-font-size-3xl, 28px);
    font-weight: 400;
  }
  .headline {
    font-size: var(--ha-font-size-l, 16px);
    overflow-wrap: anywhere;
  }
  .headline span {
    display: inline-block;
  }
  .blind {
    color: var(--amber-ink);
    font-weight: 500;
  }
  .alarm {
    color: var(--red-ink);
    font-weight: 500;
  }

  .totals {
    display: flex;
    gap: 8px;
  }
  .totals > div {
    flex: 1;
    min-width: 0;
    padding: 8px 12px;
    border: 1px solid var(--divider-color);
    border-radius: 12px;
  }
  .totals > div > * {
    display: block;
  }
  .totals b {
    font-size: clamp(16px, 7cqw, 28px);
    font-weight: 400;
    line-height: 1.25;
  }
  .standing {
    display: flex;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  .standing + .standing {
    margin-top: -6px;
  }
  .standing:not(.alarm, .looming) {
    color: var(--secondary-text-color);
  }
  .standing .icon {
    width: 20px;
    height: 20px;
  }

  .card > weatherglass-chart {
    flex: 1 1 auto;
    height: clamp(200px, 36cqw, 300px);
    min-height: 130px;
  }
  .card.track_record-view > weatherglass-chart {
    height: clamp(150px, 28cqw, 260px);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 12px;
    margin-top: -6px;
  }

  .meter {
    position: relative;
    height: 4px;
    border-radius: 4px;
    background: var(--divider-color);
  }
  .meter i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }

  .notice {
    --tone: var(--info-color, #039be5);
    display: flex;
    gap: 12px;
    padding: 10px 12px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    font-size: var(--ha-font-size-s, 12px);
    overflow-wrap: anywhere;
  }
  .notice.warning {
    --tone: var(--warning-color, #ffa600);
  }
  .notice.surprise {
    --tone: var(--error-color, #db4437);
  }
  .notice > div {
    flex: 1;
  }
  .notice b {
    display: block;
    font-size: var(--ha-font-size-m, 14px);
  }
  .notice .icon {
    color: var(--tone);
  }
  .notice .meter {
    margin: 6px 0 2px;
  }

  .card > .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 4px;
    padding: 24px 8px;
    color: var(--secondary-text-color);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .empty .icon {
    margin-bottom: 8px;
    padding: 12px;
    border-radius: 50%;
    background: var(--wash);
  }
  .empty b {
    color: var(--primary-text-color);
    font-size: var(--ha-font-size-l, 16px);
  }
  .empty span {
    max-width: 40ch;
  }
`;
