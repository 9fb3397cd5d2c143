/** The chart's scales and margins. */

import type { Format } from "../format";
import { type Plot, type Scales, scale, valueRange } from "./plot";

export interface Frame extends Scales {
  left: number;
  right: number;
  top: number;
  bottom: number;
  levels: { at: number; text: string }[];
}

/** A generous width for a character of the chart's labels; measuring would force a layout. */
const CHARACTER = 6.6;
const MARK_ROOM = 20;

export const halfWidth = (text: string) => (text.length * CHARACTER) / 2;

export function frameOf(plot: Plot, width: number, height: number, format: Format): Frame {
  const [top, bottom] = [plot.divider || plot.axisLabel ? 18 : 4, height - 20];
  const padding = plot.marks?.length ? MARK_ROOM : 8;
  const [lowest = 0, highest = 0] = valueRange(plot);
  const y = scale([lowest, highest], bottom - padding, top + padding);
  const whole = scale([y.invert(bottom - 4), y.invert(top + 4)], bottom, top);
  const values = whole.ticks(Math.max(4, height / 50));
  const [first = 0, second = 1] = values;
  const decimals = Math.max(0, Math.ceil(-Math.log10(second - first) - 1e-6));
  // The margins must not suggest a negative amount, or a humidity of 105 %.
  const isShare = plot.scale.unit === "%" && lowest > -10 && highest < 110;
  const levels = values
    .filter((at) => (at >= 0 || lowest < 0) && (!isShare || (at >= 0 && at <= 100)))
    .map((at) => ({ at, text: format.number(at, decimals) }));
  const left = 6 + 2 * Math.max(0, ...levels.map(({ text }) => halfWidth(text)));
  return { x: scale(plot.span, left, width), y, left, right: width, top, bottom, levels };
}

/** Return where to centre a label so that it stays inside the frame. */
export function centre(time: number, text: string, { x, left, right }: Frame): number {
  return Math.max(left + halfWidth(text), Math.min(x(time), right - halfWidth(text)));
}
