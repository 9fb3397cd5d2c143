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
    padding: 6px 4px;
    border-radius: inherit;
  }
  .tabs button > *,
  .menu span > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tabs b,
  .menu b {
    font-size: var(--ha-font-size-l, 16px);
    line-height: 1.25;
  }
  @container (width < 300px) {
    .tabs b {
      font-size: inherit;
    }
  }
  .menu small,
  .tabs [aria-pressed="true"] small {
    color: inherit;
  }
  .menu {
    position: relative;
    display: flex;
    align-items: center;
    padding: 6px 8px 6px 12px;
    border-radius: 12px;
    background: var(--tint);
  }
  .menu:has(:focus-visible) {
    outline: 2px solid var(--primary-color);
  }
  .menu > span {
    flex: 1;
    min-width: 0;
  }
  .menu select {
    position: absolute;
    inset: 0;
    width: 100%;
    background: var(--card-background-color);
    color: inherit;
    font-size: 16px;
    opacity: 0;
    cursor: pointer;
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
  .elsewhere button {
    height: auto;
    min-height: 32px;
    border-color: currentColor;
    overflow-wrap: anywhere;
  }
  .chips [aria-pressed="true"] {
    border-color: transparent;
  }
`;
