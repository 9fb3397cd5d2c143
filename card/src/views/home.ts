/** Every place in a row of its own, with what needs attention at the top. */

import { max } from "d3-array";
import { html } from "lit";
import type { Config } from "../config";
import type { Format } from "../format";
import type { Absence, Glance, Home } from "../payload";
import { keyOf } from "../series";
import { URGENCIES, urgencyOfAll, worthAWord } from "../summary";
import { drawTile, quietTile, type Tile, titleOf } from "./compact";
import { ABSENCE_ICONS, emptyState } from "./parts";

type Row = Tile | Absence;

export function homeView(
  home: Home,
  config: Config,
  format: Format,
  open: (entityId: string) => void,
) {
  if (!home.places.length) {
    return emptyState(ABSENCE_ICONS.unset, format.say("home.none"), format.say("home.none_text"));
  }
  const draw = (row: Row) =>
    "state" in row
      ? quietTile(ABSENCE_ICONS[row.state], row.name ?? "", format.say(`${row.state}.title`))
      : drawTile(row, format, open);
  return html`
    <header><h2>${config.name || format.say("view.home")}</h2></header>
    ${rowsOf(home, config.target).map(draw)}
  `;
}

/** Sort by urgency, then by the likeliest watch that is worth a word, then by name. */
export function rowsOf({ places }: Home, wanted?: string): Row[] {
  const likeliest = (row: Row) =>
    "state" in row ? 0 : (max(worthAWord(row.watches), ({ probability }) => probability) ?? 0);
  return places
    .flatMap((place): Row[] => (place.state === "running" ? tileOf(place, wanted) : [place]))
    .sort(
      (a, b) =>
        rankOf(a) - rankOf(b) ||
        likeliest(b) - likeliest(a) ||
        (a.name ?? "").localeCompare(b.name ?? ""),
    );
}

/** A place that lacks the wanted series shows the first that it has. */
function tileOf(place: Glance, wanted?: string): Tile[] {
  const key = keyOf(place, wanted) ?? keyOf(place) ?? "";
  const sensor = place.targets[key];
  return sensor
    ? [{ name: titleOf(place, sensor), place, key, sensor, watches: place.watches }]
    : [];
}

/** A place that is not running is blind too, unless the user has disabled it. */
function rankOf(row: Row): number {
  if ("state" in row)
    return row.state === "disabled" ? URGENCIES.length : URGENCIES.indexOf("blind");
  return URGENCIES.indexOf(urgencyOfAll(row.watches, !row.sensor.forecast));
}
