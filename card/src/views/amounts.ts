/** The forecast of a rate or a meter: the days' totals, and a bar for each hour. */

import { html, nothing } from "lit";
import { clockTicks, type Plot, type Row, type Series } from "../chart/plot";
import { DAY, DAYS, HOUR } from "../payload";
import { bandLabel, figure, nightShades, type Scene, thresholdsOf } from "./parts";

export function totals({ target: { totals }, format }: Scene) {
  if (!totals) return nothing;
  const day = (name: (typeof DAYS)[number]) => {
    const [value, lower, upper] = totals[name];
    const soFar = format.say("totals.so_far", { value: format.reading(totals.so_far, totals) });
    return html`
      <div class=${name}>
        <small>${format.say(`totals.${name}`)}</small>
        <b>${format.reading(value, totals)}</b>
        ${format.isRange(lower, upper, totals) ? html`<small>${format.range(lower, upper, totals)}</small>` : nothing}
        ${name === "today" ? html`<small>${soFar}</small>` : nothing}
      </div>
    `;
  };
  return html`<div class="totals">${DAYS.map(day)}</div>`;
}

/** A figure is stamped at the end of its hour, and its bar stands in the middle. */
export function centred(rows: readonly Row[]): Row[] {
  return rows.map(([end, ...figures]) => [end - HOUR / 2, ...figures]);
}

export function nameOfHour(middle: number, { format }: Pick<Scene, "format">): string {
  return `${format.time(middle - HOUR / 2, "moment")}–${format.time(middle + HOUR / 2)}`;
}

export function barsOf({ target, format }: Scene): Series[] {
  const bars = (kind: "forecast" | "measured", rows: readonly Row[]): Series => ({
    kind,
    label: format.say(`series.${kind}`),
    rows: centred(rows),
    barWidth: HOUR,
  });
  return [
    bars("forecast", target.forecast?.curve.slice(1) ?? []),
    bars("measured", target.measured),
  ];
}

export function hourlyBars(scene: Scene) {
  const { place, target, format } = scene;
  const series = barsOf(scene);
  const span: Plot["span"] = [
    place.now - DAY,
    target.forecast?.curve.at(-1)?.[0] ?? place.now + DAY,
  ];
  const plot: Plot = {
    title: format.say("view.forecast"),
    scale: target,
    span,
    series,
    ticks: clockTicks(span, format),
    stops: series.flatMap(({ rows }) => rows.map(([time]) => time)).sort((a, b) => a - b),
    nameOf: (middle) => nameOfHour(middle, scene),
    shades: nightShades(span, scene),
    divider: { at: place.now, text: format.say("chart.now") },
    thresholds: thresholdsOf(scene),
    axisLabel: target.unit,
  };
  return figure(plot, bandLabel(scene), format);
}
