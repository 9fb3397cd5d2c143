/** The forecast in the space of a tile. */

import { mdiAlert, mdiEyeOffOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { drawSeries } from "../chart/layers";
import { scale, valueRange } from "../chart/plot";
import type { Format } from "../format";
import { DAY, type Forecast, type Glance, type Sensor, type Watch } from "../payload";
import { iconOf } from "../series";
import {
  abridgeTotals,
  abridgeTurn,
  describeTurn,
  describeWatch,
  type Urgency,
  urgencyOf,
  urgencyOfAll,
  watchState,
  worthAWord,
} from "../summary";
import { barsOf } from "./amounts";
import { seriesOf } from "./forecast";
import { icon, type Scene } from "./parts";

const URGENT_ICONS: Partial<Record<Urgency, string>> = { alarm: mdiAlert, blind: mdiEyeOffOutline };

/** A tile with nothing to draw. */
export function quietTile(path: string, name: string, text: string) {
  return html`
    <div class="tile quiet" role="status">
      <span class="badge">${icon(path)}</span>
      <span class="lines"><b>${name}</b><span title=${text}>${text}</span></span>
    </div>
  `;
}

/** An icon tells air's series apart. Others, if a place has several, need their names. */
export function titleOf(place: Glance, { name }: Sensor): string {
  return name && Object.keys(place.targets).length > 1 ? `${place.name} · ${name}` : place.name;
}

/** All that a tile needs. */
export interface Tile {
  name: string;
  place: Glance;
  key: string;
  sensor: Sensor;
  /** Those to show, which may be about the place's other sensors too. */
  watches: Watch[];
}

export function compactView(scene: Scene, name: string, open: (entityId: string) => void) {
  const { key, place, target: sensor, watches, format } = scene;
  const chart = sensor.forecast ? sparkline(scene) : nothing;
  return drawTile({ name, place, key, sensor, watches }, format, open, chart);
}

export function drawTile(
  { name, place, key, sensor, watches }: Tile,
  format: Format,
  open: (entityId: string) => void,
  chart: unknown = nothing,
) {
  const { forecast } = sensor;
  const own = watches.filter(({ target }) => target === key);
  const urgency = urgencyOfAll(watches, !forecast);
  const reading = forecast && ` · ${format.reading(forecast.curve[0][1], sensor)}`;
  const learning =
    forecast && place.progress < 100 ? ` · ${format.say("learning.short")}` : nothing;
  return html`
    <button class="tile ${sensor.adds_up ? "amounts" : ""}" data-kind=${sensor.kind} data-urgency=${urgency} @click=${() => open(sensor.source)}>
      <span class="badge">${icon(URGENT_ICONS[urgency] ?? iconOf(sensor.kind))}</span>
      <span class="lines">
        <b>${name}<span class="roomy">${reading}</span>${learning}</b>
        ${
          forecast
            ? turnLine(forecast, sensor, own, format)
            : html`<span>${format.say(sensor.doubt ? "doubt.title" : "stale.title")}</span>`
        }
        <span class="watches">${worthAWord(watches).map((watch) => watchChip(watch, format))}</span>
      </span>
      ${chart}
    </button>
  `;
}

/** Both lengths are there, and the tile's width shows one of them. */
function turnLine(forecast: Forecast, sensor: Sensor, watches: Watch[], format: Format) {
  const { totals } = sensor;
  const parts = totals
    ? abridgeTotals(totals, format)
    : abridgeTurn(forecast, sensor, watches, format);
  const whole = totals ? parts.join(" · ") : describeTurn(forecast, sensor, watches, format);
  return html`
    <span class="turn sentence">${whole}</span>
    <span class="turn abridged">${parts.map((part) => html`<span>${part}</span> `)}</span>
  `;
}

/** The name gives way where there is no room, and the state never does. */
function watchChip(watch: Watch, format: Format) {
  return html`
    <span class="watch ${urgencyOf(watch)}" title=${describeWatch(watch, format)}>
      <span class="name">${watch.name}</span> <span>${watchState(watch, format)}</span>
    </span>
  `;
}

function sparkline(scene: Scene) {
  const { now } = scene.place;
  const series = (scene.target.adds_up ? barsOf : seriesOf)(scene).map((whole) => ({
    ...whole,
    rows: whole.rows.filter(([time]) => time >= now - DAY / 2 && time <= now + DAY),
  }));
  const x = scale([now - DAY / 2, now + DAY], 1, 99);
  const y = scale(valueRange({ series, scale: scene.target }), 35, 1);
  return html`
    <svg class="sparkline" viewBox="0 0 100 36" preserveAspectRatio="none" aria-hidden="true">
      ${drawSeries(series, { x, y })}
    </svg>
  `;
}
