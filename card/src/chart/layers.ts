/** The chart's drawing, from back to front. */

import { mdiWeatherNight } from "@mdi/js";
import { nothing, svg } from "lit";
import type { Format } from "../format";
import { bandPath, linePath, type Plot, type Scales, type Series, scale, valueRange } from "./plot";

export interface Frame extends Scales {
  left: number;
  right: number;
  top: number;
  bottom: number;
  levels: { at: number; text: string }[];
}

/** A generous width for a character of the chart's labels; measuring would force a layout. */
const CHARACTER = 6.6;
const TICK_ROOM = 52;
const MARK_ROOM = 20;

const halfWidth = (text: string) => (text.length * CHARACTER) / 2;

export function frameOf(plot: Plot, width: number, height: number, format: Format): Frame {
  const [top, bottom] = [plot.divider ? 18 : 4, height - 20];
  const padding = plot.marks?.length ? MARK_ROOM : 8;
  const y = scale(valueRange(plot), bottom - padding, top + padding);
  const whole = scale([y.invert(bottom - 4), y.invert(top + 4)], bottom, top);
  const values = whole.ticks(Math.max(3, height / 50));
  const [first = 0, second = 1] = values;
  const decimals = Math.max(0, Math.ceil(-Math.log10(second - first) - 1e-6));
  const levels = values
    .filter((at) => plot.unit !== "%" || (at >= 0 && at <= 100))
    .map((at) => ({ at, text: format.number(at, decimals) }));
  const left = 6 + 2 * Math.max(0, ...levels.map(({ text }) => halfWidth(text)));
  return { x: scale(plot.span, left, width), y, left, right: width, top, bottom, levels };
}

export function drawPlot(plot: Plot, frame: Frame) {
  return [
    plot.shades?.map((shade) => drawShade(shade, frame)),
    drawAxes(plot, frame),
    drawDivider(plot, frame),
    drawSeries(plot.series, frame),
    drawThresholds(plot, frame),
    plot.marks?.map((mark) => drawMark(mark, frame)),
    plot.dot && drawDot("measured", ...plot.dot, frame),
  ];
}

export function drawSeries(series: Series[], scales: Scales) {
  return [
    series.map(({ kind, rows }) => svg`<path class="band ${kind}" d=${bandPath(rows, scales)} />`),
    series.map(({ kind, rows }) => svg`<path class="line ${kind}" d=${linePath(rows, scales)} />`),
  ];
}

export function drawDot(kind: Series["kind"], time: number, value: number, { x, y }: Scales) {
  return svg`<circle class="dot ${kind}" cx=${x(time)} cy=${y(value)} r="4.5" />`;
}

function drawShade({ from, to, kind }: NonNullable<Plot["shades"]>[number], frame: Frame) {
  const { x, top, bottom } = frame;
  const width = x(to) - x(from);
  const moon = `translate(${x(from) + 4} ${top + 4}) scale(0.5)`;
  return svg`
    <rect class=${kind} x=${x(from)} y=${top} width=${width} height=${bottom - top} />
    ${kind === "night" && width > 24 ? svg`<path class="moon" d=${mdiWeatherNight} transform=${moon} />` : nothing}`;
}

function drawAxes(plot: Plot, { x, y, left, right, bottom, levels }: Frame) {
  const ticks = plot
    .ticks((right - left) / TICK_ROOM)
    .filter(({ at, text }) => x(at) - halfWidth(text) >= 0 && x(at) + halfWidth(text) <= right);
  return [
    levels.map(
      ({ at, text }) => svg`
        <path class="grid" d="M${left},${Math.round(y(at)) + 0.5}H${right}" />
        <text x=${left - 6} y=${y(at) + 4} text-anchor="end">${text}</text>`,
    ),
    ticks.map(
      ({ at, text }) => svg`
        <path class="grid" d="M${Math.round(x(at)) + 0.5},${bottom}v4" />
        <text x=${x(at)} y=${bottom + 16} text-anchor="middle">${text}</text>`,
    ),
  ];
}

/** Return where to centre a label so that it stays inside the frame. */
function centre(time: number, text: string, { x, left, right }: Frame): number {
  return Math.max(left + halfWidth(text), Math.min(x(time), right - halfWidth(text)));
}

function drawDivider({ divider }: Plot, frame: Frame) {
  if (!divider) return nothing;
  const { at, text } = divider;
  return svg`
    <path class="divider" d="M${Math.round(frame.x(at)) + 0.5},${frame.top - 2}V${frame.bottom}" />
    <text x=${centre(at, text, frame)} y=${frame.top - 7} text-anchor="middle">${text}</text>`;
}

/** A threshold beyond the axis keeps its label, at the edge, with an arrow. */
function drawThresholds({ thresholds = [] }: Plot, { y, left, right, top, bottom }: Frame) {
  const placed: { baseline: number; end: number }[] = [];
  return thresholds.map(({ at, text, direction }) => {
    const arrow = y(at) > bottom ? " ↓" : y(at) < top ? " ↑" : "";
    const wanted = y(at) + (direction === "below" ? 13 : -5);
    const baseline = Math.max(top + 12, Math.min(wanted, bottom - 4));
    const beside = placed.filter((label) => Math.abs(label.baseline - baseline) < 13);
    const start = Math.max(left + 4, ...beside.map(({ end }) => end + 8));
    placed.push({ baseline, end: start + 2 * halfWidth(text + arrow) });
    return svg`
      ${arrow ? nothing : svg`<path class="threshold" d="M${left},${y(at)}H${right}" />`}
      <text class="label limit" x=${start} y=${baseline}>${text}${arrow}</text>`;
  });
}

function drawMark({ at, value, text, side }: NonNullable<Plot["marks"]>[number], frame: Frame) {
  const baseline = frame.y(value) + (side === "above" ? -9 : 17);
  return svg`
    <circle class="mark" cx=${frame.x(at)} cy=${frame.y(value)} r="3" />
    <text class="label extreme" x=${centre(at, text, frame)} y=${baseline} text-anchor="middle">${text}</text>`;
}
