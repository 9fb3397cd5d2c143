/** The watches' thresholds, with labels that keep out of the way. */

import { least, merge, range } from "d3-array";
import { nothing, svg } from "lit";
import { type Frame, halfWidth } from "./frame";
import { type Plot, type Row, textLevel } from "./plot";

const LINE_HEIGHT = 13;
const STRIDE = 12;

type Spot = readonly [x: number, y: number];

/** A threshold beyond the axis keeps its label, at the edge, with an arrow. */
export function drawThresholds({ thresholds = [], series, marks = [] }: Plot, frame: Frame) {
  const { x, y, left, right, top, bottom } = frame;
  if (!thresholds.length) return nothing;
  const taken = merge<Row>(series.map(({ rows }) => rows))
    .filter(([, value]) => value !== null)
    .map(([time, value]): Spot => [x(time), y(value ?? 0)]);
  const occupy = (start: number, text: string, middle: number) =>
    taken.push(...range(start, start + 2 * halfWidth(text), 2).map((at): Spot => [at, middle]));
  for (const mark of marks) {
    occupy(x(mark.band[0]) - halfWidth(mark.text), mark.text, textLevel(mark, frame));
  }

  return thresholds.map(({ at, text: name, direction }) => {
    const arrow = y(at) > bottom ? " ↓" : y(at) < top ? " ↑" : "";
    const [text, width] = [name + arrow, 2 * halfWidth(name + arrow)];
    // The label lies on the side that is watched, unless the chart ends there.
    const isBelow = direction === "below" ? y(at) + 17 <= bottom : y(at) - 17 < top;
    const wanted = y(at) + (isBelow ? 9 : -9);
    const middle = Math.max(top + 8, Math.min(wanted, bottom - 8));
    const level = taken.filter((spot) => Math.abs(spot[1] - middle) < LINE_HEIGHT);
    const crowding = (start: number) =>
      level.filter(([along]) => start - 4 < along && along < start + width + 4).length;
    // Of equally free spots the first wins, so labels gather under the forecast.
    const start = least(range(right - width, left, -STRIDE), crowding) ?? left;
    occupy(start, text, middle);
    return svg`
      ${arrow ? nothing : svg`<path class="threshold" d="M${left},${y(at)}H${right}" />`}
      <text class="label limit" x=${start + width / 2} y=${middle + 4} text-anchor="middle">${text}</text>`;
  });
}
