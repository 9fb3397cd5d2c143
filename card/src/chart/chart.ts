/** A chart that fills its box, with a crosshair for mouse, touch and keyboard. */

import { bisectCenter } from "d3-array";
import { html, LitElement, nothing, type PropertyValues, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Format } from "../format";
import { type Frame, frameOf } from "./frame";
import { drawDot, drawPlot } from "./layers";
import { type Plot, rowAt, type Series } from "./plot";
import { chartStyles, seriesStyles } from "./styles";

/** Readings and forecasts lie on different grids, at most this many seconds apart. */
const SLACK = 450;
/** On a phone the hours are six pixels apart, so a mark attracts the crosshair. */
const MARK_REACH = 8;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -6,
  PageUp: 6,
  Home: -Infinity,
  End: Infinity,
};

export class Chart extends LitElement {
  static override styles = [seriesStyles, chartStyles];
  static override properties = {
    plot: { attribute: false },
    format: { attribute: false },
    size: { state: true },
    pointedAt: { state: true },
  };

  declare plot: Plot;
  declare format: Format;
  declare private size?: DOMRectReadOnly;
  declare private pointedAt?: number;
  private frame?: Frame;

  private readonly observer = new ResizeObserver(([entry]) => {
    this.size = entry?.contentRect;
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.size?.width && ["plot", "format", "size"].some((name) => changed.has(name))) {
      this.frame = frameOf(this.plot, this.size.width, this.size.height, this.format);
    }
  }

  protected override render() {
    const { plot, frame } = this;
    if (!frame) return nothing;
    const time = plot.stops[this.stop] ?? plot.span[0];
    const [name, readings] = [plot.nameOf(time), this.readingsAt(time)];
    const spoken = readings.map(({ label, text, band }) => `${label} ${text} ${band}`.trim());
    const shown = this.pointedAt !== undefined;
    const crosshair = svg`
      <path class="crosshair" d="M${frame.x(time)},${frame.top}V${frame.bottom}" />
      ${readings.map(({ kind, at, value }) => drawDot(kind, at, value, frame))}`;
    return html`
      <div
        role="slider"
        tabindex="0"
        aria-label=${plot.title}
        aria-valuemin="0"
        aria-valuemax=${plot.stops.length - 1}
        aria-valuenow=${this.stop}
        aria-valuetext=${[name, ...spoken].join(", ")}
        @pointerdown=${this.point}
        @pointermove=${this.point}
        @pointerleave=${this.leave}
        @pointercancel=${this.hide}
        @keydown=${this.step}
        @blur=${this.hide}
      >
        <svg aria-hidden="true">
          ${guard([frame], () => drawPlot(plot, frame))} ${shown ? crosshair : nothing}
        </svg>
        ${shown ? this.renderTooltip(name, readings, frame.x(time) / frame.right) : nothing}
      </div>
    `;
  }

  /** The tooltip slides along above the chart, where no finger hides it. */
  private renderTooltip(name: string, readings: ReturnType<Chart["readingsAt"]>, share: number) {
    const place = { left: `${100 * share}%`, translate: `${-100 * share}% 0` };
    return html`
      <div class="tooltip" style=${styleMap(place)}>
        <b>${name}</b>
        ${readings.map(
          ({ kind, label, text, band }) => html`
            <div><i class="key ${kind}"></i>${label} <b>${text}</b> <small>${band}</small></div>
          `,
        )}
      </div>
    `;
  }

  /** The index of the stop under the crosshair, which starts at the divider. */
  private get stop(): number {
    const { stops, divider, span } = this.plot;
    return bisectCenter(stops, this.pointedAt ?? divider?.at ?? span[1]);
  }

  private readingsAt(time: number) {
    const { format, plot } = this;
    const marks = (plot.marks ?? []).map(
      ({ label, band }): Series => ({ kind: "forecast", label, rows: [band] }),
    );
    return [...plot.series, ...marks].reverse().flatMap((series) => {
      const [at, value, lower, upper] = rowAt(series, time, SLACK) ?? [];
      if (at === undefined || value == null) return [];
      // A band of no width is the present reading, at which the forecast starts.
      if (lower !== undefined && lower === upper && at === plot.dot?.[0]) return [];
      const band =
        lower === undefined || upper === undefined ? "" : format.range(lower, upper, plot.scale);
      return [{ ...series, at, value, band, text: format.reading(value, plot.scale) }];
    });
  }

  private point(event: PointerEvent): void {
    if (!this.frame) return;
    const { x } = this.frame;
    const along = event.clientX - this.getBoundingClientRect().left;
    const mark = this.plot.marks?.find(({ band }) => Math.abs(x(band[0]) - along) <= MARK_REACH);
    this.pointedAt = mark?.band[0] ?? x.invert(along);
  }

  /** A lifted finger leaves the crosshair standing, to be read. */
  private leave(event: PointerEvent): void {
    if (event.pointerType !== "touch") this.hide();
  }

  private hide(): void {
    this.pointedAt = undefined;
  }

  private step(event: KeyboardEvent): void {
    const [steps, { stops }] = [STEPS[event.key], this.plot];
    if (event.key === "Escape") this.hide();
    if (steps === undefined) return;
    event.preventDefault();
    this.pointedAt = stops[Math.max(0, Math.min(this.stop + steps, stops.length - 1))];
  }
}
