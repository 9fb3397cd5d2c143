/** The last day as measured, and the next as forecast. */

import { mdiSchoolOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { clockHours, clockTicks, type Mark, type Plot, type Series } from "../chart/plot";
import { type Band, DAY, type Forecast, HOUR } from "../payload";
import {
  coming,
  describeTurn,
  describeWatch,
  EXTREMES,
  noticeable,
  urgencyOf,
  worthAWord,
} from "../summary";
import { bandLabel, figure, icon, type Scene } from "./parts";

export function forecastView(scene: Scene) {
  const { place, target, format } = scene;
  const measured = target.measured.some(([, value]) => value !== null);
  return html`
    ${target.forecast ? html`<p class="headline">${sentence(scene)}</p>` : nothing}
    ${measured ? figure(plotOf(scene), bandLabel(scene), format) : nothing}
    ${target.forecast && place.progress < 100 ? learningNotice(scene) : nothing}
  `;
}

function sentence({ target, watches, format }: Scene) {
  return [
    target.forecast && describeTurn(target.forecast, target.unit, watches, format),
    worthAWord(watches).map(
      (watch) => html` <span class=${urgencyOf(watch)}>${describeWatch(watch, format)}.</span>`,
    ),
  ];
}

export function seriesOf({ target, format }: Scene): Series[] {
  return [
    { kind: "forecast", label: format.say("series.forecast"), rows: target.forecast?.curve ?? [] },
    { kind: "measured", label: format.say("series.measured"), rows: target.measured },
  ];
}

function plotOf(scene: Scene): Plot {
  const { config, place, target, watches, format } = scene;
  const { forecast, unit } = target;
  const end = forecast?.curve.at(-1)?.[0] ?? place.now + DAY;
  const span: Plot["span"] = [place.now - DAY, end];
  const series = seriesOf(scene);
  if (config.provider && forecast) {
    series.unshift({
      kind: "provider",
      label: format.say("series.provider"),
      rows: forecast.provider,
    });
  }
  const past = clockHours([span[0], place.now - 1], format);
  return {
    title: format.say("view.forecast"),
    unit,
    span,
    series,
    ticks: clockTicks(span, format),
    stops: [...past, ...(forecast?.curve.map(([time]) => time) ?? [])],
    nameOf: (time) => format.time(time, "moment"),
    shades: place.nights
      .filter(([from]) => from < end)
      .map(([from, to]) => ({ from, to: Math.min(to, end), kind: "night" })),
    divider: { at: place.now, text: format.say("chart.now") },
    thresholds: watches.flatMap(({ name, threshold: at, direction }) => {
      if (at === null) return [];
      const value = format.quantity(at, unit, Number.isInteger(at) ? 0 : undefined);
      return [{ at, direction, text: `${name} ${value}` }];
    }),
    marks: forecast ? marksOf(forecast, scene) : [],
    dot: forecast ? [place.now, forecast.curve[0][1]] : undefined,
  };
}

/** An extreme that is all but the present reading would only crowd its dot. */
function marksOf(forecast: Forecast, { place, target: { unit }, format }: Scene): Mark[] {
  const isPresent = ([at, value]: Band) =>
    at - place.now <= HOUR && Math.abs(value - forecast.curve[0][1]) < noticeable(unit);
  return EXTREMES.flatMap((kind) =>
    [...new Set([coming(kind, forecast, unit).band, forecast[kind]])]
      .filter((band) => !isPresent(band))
      .map((band) => ({
        band,
        label: format.say(band === forecast[kind] ? `series.${kind}` : `series.next_${kind}`),
        text: format.quantity(band[1], unit),
        side: kind === "low" ? "below" : "above",
      })),
  );
}

function learningNotice({ place, format }: Scene) {
  return html`
    <div class="notice" role="status">
      ${icon(mdiSchoolOutline)}
      <div>
        <b>${format.say("learning.title", { progress: format.percent(place.progress) })}</b>
        ${format.say("learning.text")}
        <div class="meter"><i style="width: ${place.progress}%"></i></div>
      </div>
    </div>
  `;
}
