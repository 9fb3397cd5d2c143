/** The forecast in the space of a tile. */

import { mdiAlert, mdiEyeOffOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { drawSeries } from "../chart/layers";
import { scale, valueRange } from "../chart/plot";
import { DAY, type Forecast } from "../payload";
import { describeWatch, nextTurn, roughly, urgencyOf, worthAWord } from "../summary";
import { sentence, seriesOf } from "./forecast";
import { TARGET_ICONS } from "./header";
import { icon, type Scene } from "./parts";

/** A tile with nothing to draw. */
export function quietTile(path: string, name: string, text: string) {
  return html`
    <div class="tile quiet" role="status">
      <span class="badge">${icon(path)}</span>
      <span class="lines"><b>${name}</b><span title=${text}>${text}</span></span>
    </div>
  `;
}

export function compactView(scene: Scene, name: string, open: () => void) {
  const { config, place, target, watches, format } = scene;
  const { forecast } = target;
  const [watch] = worthAWord(watches);
  const urgency = watch ? urgencyOf(watch) : "calm";
  if (!forecast) {
    return html`
      <button class="tile" @click=${open}>
        <span class="badge blind">${icon(mdiEyeOffOutline)}</span>
        <span class="lines">
          <b>${name}</b>
          <span>${format.say(target.doubt ? "doubt.title" : "stale.title")}</span>
          <span class=${urgency}>${watch && describeWatch(watch, format)}</span>
        </span>
      </button>
    `;
  }
  const path = { alarm: mdiAlert, blind: mdiEyeOffOutline, looming: "", calm: "" }[urgency];
  const reading = format.quantity(forecast.curve[0][1], target.unit);
  const learning = place.progress < 100 ? ` · ${format.say("learning.short")}` : nothing;
  return html`
    <button class="tile" @click=${open}>
      <span class="badge ${urgency}">${icon(path || TARGET_ICONS[config.target])}</span>
      <span class="lines">
        <b>${name}<span class="roomy"> · ${reading}</span>${learning}</b>
        <span class="roomy">${sentence(scene)}</span>
        <span class="tight">${watch && path ? describeWatch(watch, format) : brief(forecast, scene)}</span>
      </span>
      ${sparkline(scene)}
    </button>
  `;
}

function brief(forecast: Forecast, { target: { unit }, watches, format }: Scene): string {
  const turn = nextTurn(forecast, unit, watches);
  if (!turn) return `→ ${format.quantity(forecast.curve[0][1], unit)}`;
  const [value, time] = [roughly(turn.band, unit, format), format.time(turn.band[0], "hour")];
  return `${turn.kind === "low" ? "↓" : "↑"} ${value} · ${time}`;
}

function sparkline(scene: Scene) {
  const { now } = scene.place;
  const series = seriesOf(scene).map((whole) => ({
    ...whole,
    rows: whole.rows.filter(([time]) => time >= now - DAY / 2),
  }));
  const x = scale([now - DAY / 2, now + DAY], 1, 99);
  const y = scale(valueRange({ series, unit: scene.target.unit }), 35, 1);
  return html`
    <svg class="sparkline" viewBox="0 0 100 36" preserveAspectRatio="none" aria-hidden="true">
      ${drawSeries(series, { x, y })}
    </svg>
  `;
}
