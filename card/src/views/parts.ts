/** The pieces that the views share. */

import {
  mdiAlertCircleOutline,
  mdiMapMarkerOff,
  mdiMapMarkerPlus,
  mdiPauseCircleOutline,
  mdiTimerSand,
} from "@mdi/js";
import { count } from "d3-array";
import { html, nothing } from "lit";
import type { Plot } from "../chart/plot";
import type { Config, Selection } from "../config";
import type { Format } from "../format";
import type { Place, Target, Watch } from "../payload";

/** All that a view needs. `config` includes what the user has chosen on the card itself. */
export interface Scene {
  config: Config;
  place: Place;
  /** That of the target, which is the series on show. */
  key: string;
  target: Target;
  /** Those that belong to the target. */
  watches: Watch[];
  sourceName: string;
  format: Format;
  select: (choice: Partial<Selection>) => void;
}

export const ABSENCE_ICONS = {
  unset: mdiMapMarkerPlus,
  missing: mdiMapMarkerOff,
  disabled: mdiPauseCircleOutline,
  failed: mdiAlertCircleOutline,
  starting: mdiTimerSand,
};

export function icon(path: string) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export interface Choice<Value> {
  value: Value;
  content: unknown;
  /** For a button that shows only an icon. */
  label?: string;
}

export function buttons<Value>(
  look: string,
  label: string,
  choices: Choice<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
) {
  return html`
    <div class="buttons ${look}" role="group" aria-label=${label}>
      ${choices.map(
        (choice) => html`
          <button
            aria-pressed=${choice.value === chosen}
            aria-label=${choice.label ?? nothing}
            title=${choice.label ?? nothing}
            @click=${() => choose(choice.value)}
          >
            ${choice.content}
          </button>
        `,
      )}
    </div>
  `;
}

/** Stands in for a view that has nothing to draw. */
export function emptyState(path: string, title: string, text: string) {
  return html`<div class="empty" role="status">${icon(path)}<b>${title}</b><span>${text}</span></div>`;
}

/** Draw a plot and its legend. `band` names the shaded band. */
export function figure(plot: Plot, band: string, format: Format) {
  const drawn = plot.series.filter(({ rows }) => count(rows, (row) => row[1]) > 1).reverse();
  const keys = drawn.map(({ kind, label, barWidth }) => ({
    kind: `${kind}${barWidth ? " bar" : ""}`,
    label,
  }));
  if (drawn.some(({ rows }) => rows.some((row) => row.length > 3))) {
    keys.push({ kind: "range", label: band });
  }
  return html`
    <weatherglass-chart .plot=${plot} .format=${format}></weatherglass-chart>
    <div class="legend">
      ${keys.map(({ kind, label }) => html`<span><i class="key ${kind}"></i>${label}</span>`)}
    </div>
  `;
}

export function nightShades([, end]: Plot["span"], { place }: Scene): Plot["shades"] {
  return place.nights
    .filter(([from]) => from < end)
    .map(([from, to]) => ({ from, to: Math.min(to, end), kind: "night" }));
}

export function thresholdsOf({ target, watches, format }: Scene): Plot["thresholds"] {
  return watches.flatMap(({ name, threshold: at, direction }) =>
    at === null ? [] : [{ at, direction, text: `${name} ${format.threshold(at, target)}` }],
  );
}

export function bandLabel({ place, format }: Scene): string {
  return format.say("series.band", { confidence: format.percent(place.confidence) });
}
