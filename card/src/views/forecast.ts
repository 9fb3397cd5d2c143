/** The last day as measured, and the hours ahead as forecast. */

import { mdiSchoolOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { clockHours, clockTicks, type Mark, type Plot, type Series } from "../chart/plot";
import { type Band, DAY, type Forecast, HOUR } from "../payload";
import { coming, describeTurn, describeWatch, EXTREMES, urgencyOf, worthAWord } from "../summary";
import { hourlyBars, totals } from "./amounts";
import { bandLabel, figure, icon, nightShades, type Scene, thresholdsOf } from "./parts";
import { watchList } from "./watches";

export function forecastView(scene: Scene) {
  const { place, target, format } = scene;
  const measured = target.measured.some(([, value]) => value !== null);
  const chart = () =>
    target.adds_up ? hourlyBars(scene) : figure(plotOf(scene), bandLabel(scene), format);
  return html`
    ${totals(scene)} ${sentence(scene)} ${measured || target.forecast ? chart() : nothing}
    ${watchList(scene)}
    ${target.forecast && place.progress < 100 ? learningNotice(scene) : nothing}
  `;
}

function sentence({ target, watches, format }: Scene) {
  const named = worthAWord(watches).filter(({ total, unexpected }) => !total && !unexpected);
  if (!target.forecast || (target.adds_up && !named.length)) return nothing;
  const turn = target.adds_up ? nothing : describeTurn(target.forecast, target, watches, format);
  const risks = named.map(
    (watch) => html` <span class=${urgencyOf(watch)}>${describeWatch(watch, format)}.</span>`,
  );
  return html`<p class="headline">${turn}${risks}</p>`;
}

export function seriesOf({ target, format }: Scene): Series[] {
  return [
    { kind: "forecast", label: format.say("series.forecast"), rows: target.forecast?.curve ?? [] },
    { kind: "measured", label: format.say("series.measured"), rows: target.measured },
  ];
}

function plotOf(scene: Scene): Plot {
  const { config, place, target, format } = scene;
  const { forecast } = target;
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
    scale: target,
    span,
    series,
    ticks: clockTicks(span, format),
    stops: [...past, ...(forecast?.curve.map(([time]) => time) ?? [])],
    nameOf: (time) => format.time(time, "moment"),
    shades: nightShades(span, scene),
    divider: { at: place.now, text: format.say("chart.now") },
    thresholds: thresholdsOf(scene),
    marks: forecast ? marksOf(forecast, scene) : [],
    dot: forecast ? [place.now, forecast.curve[0][1]] : undefined,
  };
}

/** An extreme that is all but the present reading would only crowd its dot. */
function marksOf(forecast: Forecast, { place, target, format }: Scene): Mark[] {
  const isPresent = ([at, value]: Band) =>
    at - place.now <= HOUR && Math.abs(value - forecast.curve[0][1]) < target.noticeable;
  return EXTREMES.flatMap((kind) =>
    [...new Set([coming(kind, forecast, target).band, forecast[kind]])]
      .filter((band): band is Band => !!band && !isPresent(band))
      .map((band) => ({
        band,
        label: format.say(band === forecast[kind] ? `series.${kind}` : `series.next_${kind}`),
        text: format.reading(band[1], target),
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
