/** What a view asks the chart to draw, and where that falls in pixels. */

import { least, max, min, range } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { area, curveLinear, curveMonotoneX, line } from "d3-shape";
import type { Format } from "../format";
import { type Band, HOUR, type Scale } from "../payload";

/** A time, a value, and the ends of its band if it has one. A null value breaks the line. */
export type Row = readonly [number, number | null, ...number[]];

export interface Series {
  kind: "measured" | "forecast" | "replayed" | "provider" | "normal";
  label: string;
  rows: readonly Row[];
  /** With this, each row is a bar that spans so many seconds around its time. */
  barWidth?: number;
}

export interface Label {
  at: number;
  text: string;
}

/** A low or a high, with a band of its own. */
export interface Mark {
  band: Band;
  /** Its name in the tooltip. */
  label: string;
  /** Written on the chart, on this side of its band. */
  text: string;
  side: "above" | "below";
}

export interface Plot {
  title: string;
  scale: Scale;
  /** Stands above the axis of values, where nothing else names their unit. */
  axisLabel?: string;
  span: [number, number];
  /** From back to front. */
  series: Series[];
  /** Return the labels of the time axis, given how many fit. */
  ticks: (room: number) => Label[];
  /** The times at which the crosshair rests, in order, and how it names them. */
  stops: number[];
  nameOf: (time: number) => string;
  shades?: { from: number; to: number; kind: "night" | "unproven" }[];
  /** Its label is centred on it, unless the label is to start or end there. */
  divider?: Label & { anchor?: "start" | "end" };
  thresholds?: (Label & { direction: string })[];
  marks?: Mark[];
  /** The present reading. */
  dot?: [number, number];
}

export interface Scales {
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
}

/** The least that an axis spans, so that a sensor's last digit does not look like weather. */
const leastSpan = ({ unit, noticeable }: Scale) => (unit === "%" ? 8 : 4 * noticeable);
const BAR_SHARE = 0.75;

/** Return the range of values to show. A distant threshold is left out: it would flatten them. */
export function valueRange(
  plot: Pick<Plot, "series" | "scale" | "marks" | "thresholds">,
): number[] {
  const rows = plot.series.map((series) => series.rows);
  rows.push((plot.marks ?? []).map(({ band }) => band));
  const low = min(rows, (some) => min(some, (row) => row[2] ?? row[1])) ?? 0;
  const high = max(rows, (some) => max(some, (row) => row[3] ?? row[1])) ?? 0;
  const hasBars = plot.series.some(({ barWidth }) => barWidth);
  const span = Math.max(high - low, leastSpan(plot.scale));
  const middle = (low + high) / 2;
  const near = (plot.thresholds ?? [])
    .map(({ at }) => at)
    .filter((at) => Math.abs(at - middle) <= span);
  // Bars stand on zero.
  const lowest = hasBars ? Math.min(low, 0) : middle - span / 2;
  return [Math.min(lowest, ...near), Math.max(middle + span / 2, hasBars ? 0 : lowest, ...near)];
}

/** Return the height of the middle of a mark's text, which lies beyond the end of its band. */
export function textLevel({ band: [, , lower, upper], side }: Mark, { y }: Scales): number {
  return side === "above" ? y(upper) - 9 : y(lower) + 9;
}

export function scale(domain: readonly number[], from: number, to: number) {
  return scaleLinear(domain, [from, to]);
}

/** Readings are joined by straight lines: they are dense, and a curve would invent detail. */
export function linePath({ kind, rows }: Series, { x, y }: Scales): string {
  const path = line<Row>()
    .x((row) => x(row[0]))
    .y((row) => y(row[1] ?? 0))
    .defined((row) => row[1] !== null)
    .curve(kind === "measured" ? curveLinear : curveMonotoneX);
  return path.digits(1)(rows) ?? "";
}

export function bandPath({ rows }: Series, { x, y }: Scales): string {
  const path = area<Row>()
    .x((row) => x(row[0]))
    .y0((row) => y(row[2] ?? 0))
    .y1((row) => y(row[3] ?? 0))
    .defined((row) => row.length > 3)
    .curve(curveMonotoneX);
  return path.digits(1)(rows) ?? "";
}

/** Return the bars of a series, and behind them those of its band. */
export function barPaths({ rows, barWidth = 0 }: Series, { x, y }: Scales) {
  const box = (time: number, share: number, from: number, to: number) => {
    const [left, right] = [-1, 1].map((side) => x(time + (side * share * barWidth) / 2).toFixed(1));
    return `M${left},${y(from).toFixed(1)}V${y(to).toFixed(1)}H${right}V${y(from).toFixed(1)}Z`;
  };
  return {
    bars: rows.map(([time, value]) => (value ? box(time, BAR_SHARE, 0, value) : "")).join(""),
    band: rows
      .map(([time, , lower, upper]) =>
        lower === undefined || upper === undefined ? "" : box(time, 1, lower, upper),
      )
      .join(""),
  };
}

/** Break an hourly line wherever an hour is missing. */
export function withGaps(rows: readonly Row[]): Row[] {
  return rows.flatMap((row, index): Row[] => {
    const before = rows[index - 1]?.[0] ?? row[0];
    return row[0] - before > HOUR ? [[before + HOUR, null], row] : [row];
  });
}

/** Return a series' row at a time, or one within `slack` seconds of it, unless that is a gap. */
export function rowAt({ rows }: Series, time: number, slack = 0): Row | undefined {
  const row = least(rows, ([at]) => Math.abs(at - time));
  return row && row[1] !== null && Math.abs(row[0] - time) <= slack ? row : undefined;
}

/** Return the times within a span at which the user's clock shows a whole hour. */
export function clockHours([from, to]: [number, number], format: Format): number[] {
  const first = from + 60 * ((60 - (format.minuteOfDay(from) % 60)) % 60);
  return range(first, to + 1, HOUR);
}

/** Label round hours, and midnight with the day that it begins. */
export function clockTicks(span: [number, number], format: Format): Plot["ticks"] {
  const hours = clockHours(span, format);
  return (room) => {
    const every = [3, 6, 12].find((step) => hours.length / step <= room) ?? 24;
    return hours.flatMap((at) => {
      const hour = format.minuteOfDay(at) / 60;
      return hour % every ? [] : [{ at, text: format.time(at, hour ? "hour" : "weekday") }];
    });
  };
}
