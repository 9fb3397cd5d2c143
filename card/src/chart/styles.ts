import { css } from "lit";

/** How each kind of series looks, in the chart, in the legend and in the sparkline. */
export const seriesStyles = css`
  .measured {
    --ink: var(--primary-text-color);
  }
  .forecast,
  .replayed {
    --ink: var(--accent);
  }
  .provider {
    --ink: var(--amber-ink);
  }
  .normal {
    --ink: var(--primary-text-color);
  }

  .line {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .line.forecast {
    stroke-width: 2.5;
  }
  .line.replayed {
    stroke-width: 2;
    stroke-dasharray: 4 4;
  }
  .line.provider {
    stroke-width: 2;
    stroke-dasharray: 0.1 4.5;
  }
  .line.normal {
    stroke-dasharray: 4 4;
  }
  .band {
    fill: var(--ink);
    fill-opacity: 0.25;
  }

  .bars {
    fill: var(--ink);
    fill-opacity: 0.55;
  }

  .key {
    display: inline-block;
    width: 14px;
    margin-inline-end: 5px;
    border-top: 2px solid var(--ink);
    vertical-align: middle;
  }
  .key.replayed,
  .key.normal {
    border-top-style: dashed;
  }
  .key.provider {
    border-top-style: dotted;
  }
  .key.bar {
    width: 6px;
    border-top-width: 10px;
    opacity: 0.65;
  }
  .key.range {
    height: 10px;
    border: 0;
    border-radius: 2px;
    background: var(--accent);
    opacity: 0.33;
  }
`;

export const chartStyles = css`
  :host {
    display: block;
    position: relative;
    direction: ltr;
  }
  [role="slider"] {
    position: absolute;
    inset: 0;
    border-radius: 4px;
    outline: none;
    touch-action: pan-y;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  [role="slider"]:focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 2px;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  text {
    fill: var(--secondary-text-color);
    font-size: 11px;
  }
  .label {
    paint-order: stroke;
    stroke: var(--surface);
    stroke-width: 3;
    stroke-opacity: 0.75;
    stroke-linejoin: round;
    font-weight: 500;
  }
  .extreme {
    fill: var(--primary-text-color);
    font-size: 12px;
  }
  .limit {
    fill: var(--red-ink);
  }

  .grid {
    stroke: var(--divider-color);
  }
  .divider,
  .crosshair {
    stroke: var(--secondary-text-color);
    stroke-opacity: 0.6;
  }
  .threshold {
    stroke: var(--red-ink);
    stroke-dasharray: 5 3;
  }
  .night {
    fill: var(--indigo-color, #3f51b5);
    fill-opacity: 0.12;
  }
  .unproven {
    fill: var(--secondary-text-color);
    fill-opacity: 0.08;
  }
  .moon {
    fill: var(--secondary-text-color);
    fill-opacity: 0.7;
  }
  .dot {
    fill: var(--ink);
    stroke: var(--surface);
    stroke-width: 2;
  }
  .whisker {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .mark {
    fill: var(--surface);
    stroke: var(--accent);
    stroke-width: 2;
  }

  .tooltip {
    position: absolute;
    bottom: calc(100% - 16px);
    z-index: 1;
    padding: 6px 10px;
    border: 1px solid var(--divider-color);
    border-radius: 8px;
    background: var(--card-background-color);
    box-shadow: 0 2px 8px rgb(0 0 0 / 0.2);
    font-size: 12px;
    line-height: 18px;
    white-space: nowrap;
    pointer-events: none;
  }
  b {
    font-weight: 500;
  }
  small {
    color: var(--secondary-text-color);
    font-size: inherit;
  }
`;
