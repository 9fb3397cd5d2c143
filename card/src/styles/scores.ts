import { css } from "lit";

export const scoreStyles = css`
  .verdict {
    display: flex;
    gap: 10px;
  }
  .verdict .icon {
    color: var(--secondary-text-color);
  }
  .verdict.better .icon {
    color: var(--success-color, #43a047);
  }
  .verdict.worse .icon {
    color: var(--warning-color, #ffa600);
  }

  .scores,
  .scores > div {
    display: grid;
    align-items: start;
    gap: 14px 32px;
  }
  @container (min-width: 640px) {
    .scores {
      grid-template-columns: 1fr 1fr;
    }
  }
  h3,
  caption {
    margin-bottom: 6px;
    font-size: inherit;
    font-weight: 500;
    text-align: start;
  }
  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }
  h3 small {
    white-space: nowrap;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: 2px 0;
    padding-inline-start: 5px;
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s, 12px);
    font-weight: 400;
    text-align: start;
  }
  th[scope="col"] {
    width: 11.5%;
    white-space: nowrap;
  }
  th[scope="col"]:first-of-type {
    padding-inline-end: 6px;
  }
  .days th[scope="col"] {
    width: 26%;
  }
  .divided {
    margin-top: -6px;
    padding-bottom: 12px;
    border-bottom: 1px solid var(--divider-color);
  }
  th[scope="row"] {
    padding-inline-start: 0;
  }
  th[scope="rowgroup"] {
    padding: 10px 0 2px;
    color: var(--primary-text-color);
  }
  .best,
  .chosen {
    color: var(--primary-text-color);
    font-weight: 700;
  }
  td .meter {
    background: var(--wash);
  }
  td .meter i {
    min-width: 2px;
  }
  .persistence .meter i {
    background: var(--grey-color, #9e9e9e);
  }
  .provider .meter i {
    background: var(--amber-ink);
  }

  section .meter,
  .stack {
    height: 8px;
  }
  .meter .aim {
    position: absolute;
    top: -3px;
    width: 2px;
    height: 14px;
    background: var(--primary-text-color);
  }
  .stack {
    display: flex;
    gap: 2px;
    overflow: hidden;
    border-radius: 4px;
  }
  .members {
    justify-content: start;
    margin-top: 6px;
  }
  .swatch {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-inline-end: 5px;
    border-radius: 50%;
  }
  [data-member] {
    background: var(--grey-color, #9e9e9e);
  }
  [data-member="learned"] {
    background: var(--accent);
  }
  [data-member="prior"] {
    background: var(--indigo-color, #3f51b5);
  }
  [data-member="climatology"] {
    background: var(--light-green-color, #8bc34a);
  }
  [data-member="setpoint"] {
    background: var(--pink-color, #e91e63);
  }
  [data-member="provider"] {
    background: var(--amber-ink);
  }
`;
