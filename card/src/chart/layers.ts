/** The chart's drawing, from back to front. */

import { mdiWeatherNight } from "@mdi/js";
import { nothing, svg } from "lit";
import { centre, type Frame, halfWidth } from "./frame";
import {
  bandPath,
  barPaths,
  linePath,
  type Mark,
  type Plot,
  type Scales,
  type Series,
  textLevel,
} from "./plot";
import { drawThresholds } from "./thresholds";

const TICK_ROOM = 52;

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
  const lines = series.filter(({ barWidth }) => !barWidth);
  return [
    series.map((one) => (one.barWidth ? drawBars(one, scales) : nothing)),
    lines.map((one) => svg`<path class="band ${one.kind}" d=${bandPath(one, scales)} />`),
    lines.map((one) => svg`<path class="line ${one.kind}" d=${linePath(one, scales)} />`),
  ];
}

function drawBars(series: Series, scales: Scales) {
  const { bars, band } = barPaths(series, scales);
  return svg`<path class="band ${series.kind}" d=${band} /><path class="bars ${series.kind}" d=${bars} />`;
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

function drawAxes(plot: Plot, { x, y, left, right, top, bottom, levels }: Frame) {
  const ticks = plot
    .ticks((right - left) / TICK_ROOM)
    .filter(({ at, text }) => x(at) - halfWidth(text) >= 0 && x(at) + halfWidth(text) <= right);
  return [
    plot.axisLabel ? svg`<text x="0" y=${top - 7}>${plot.axisLabel}</text>` : nothing,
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

function drawDivider({ divider }: Plot, frame: Frame) {
  if (!divider) return nothing;
  const { at, text, anchor } = divider;
  return svg`
    <path class="divider" d="M${Math.round(frame.x(at)) + 0.5},${frame.top - 2}V${frame.bottom}" />
    <text x=${anchor ? frame.x(at) : centre(at, text, frame)} y=${frame.top - 7} text-anchor=${anchor ?? "middle"}>${text}</text>`;
}

function drawMark(mark: Mark, frame: Frame) {
  const {
    band: [at, value, lower, upper],
    text,
  } = mark;
  const { x, y } = frame;
  return svg`
    <path class="whisker" d="M${x(at) - 3},${y(lower)}h6h-3V${y(upper)}h-3h6" />
    <circle class="mark" cx=${x(at)} cy=${y(value)} r="3" />
    <text class="label extreme" x=${centre(at, text, frame)} y=${textLevel(mark, frame) + 4} text-anchor="middle">${text}</text>`;
}
