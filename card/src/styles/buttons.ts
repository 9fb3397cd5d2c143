import { css } from "lit";

export const buttonStyles = css`
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  button:focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: -2px;
  }
  .buttons {
    display: flex;
  }
  .buttons button {
    transition: background-color 0.15s;
  }
  @media (hover: hover) {
    .buttons button:hover {
      background: var(--wash);
    }
  }
  .card .buttons button[aria-pressed="true"] {
    background: var(--tint);
    color: var(--primary-text-color);
  }
  .views {
    margin-inline-end: -4px;
    color: var(--secondary-text-color);
  }
  .views button {
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
  }
  .views .icon {
    width: 20px;
    height: 20px;
  }
  .tabs {
    border-radius: 12px;
    background: var(--wash);
  }
  .tabs button {
    flex: 1;
    min-width: 0;
    padding: 6px 2px;
    border-radius: inherit;
  }
  .tabs button > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tabs b {
    font-size: var(--ha-font-size-l, 16px);
    line-height: 1.25;
  }
  @container (width < 300px) {
    .tabs b {
      font-size: inherit;
    }
  }
  .tabs [aria-pressed="true"] small {
    color: inherit;
  }
  .chips {
    flex-wrap: wrap;
    gap: 6px;
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s, 12px);
  }
  .chips button {
    height: 32px;
    padding: 0 10px;
    border: 1px solid var(--divider-color);
    border-radius: 16px;
  }
  .chips [aria-pressed="true"] {
    border-color: transparent;
  }
`;
