/** The card's title, and its buttons for views and series. */

import {
  mdiBullseyeArrow,
  mdiCalendarMonthOutline,
  mdiChartBellCurveCumulative,
  mdiMenuDown,
} from "@mdi/js";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { nameOf } from "../series";
import { describeWatch, urgencyOf, worthAWord } from "../summary";
import { buttons, icon, type Scene } from "./parts";

const VIEWS = [
  ["forecast", mdiChartBellCurveCumulative],
  ["track_record", mdiBullseyeArrow],
  ["outlook", mdiCalendarMonthOutline],
] as const;
/** More do not fit side by side on a phone. */
const MOST_TABS = 3;

type Top = Pick<Scene, "config" | "place" | "key" | "format" | "select">;

export function header(name: string, scene: Top) {
  const { config, format, select } = scene;
  const views = VIEWS.map(([value, path]) => ({
    value,
    content: icon(path),
    label: format.say(`view.${value}`),
  }));
  return html`
    <header>
      <h2>${name} <small>${format.say(`view.${config.view}`)}</small></h2>
      ${buttons("views", format.say("option.view"), views, config.view, (view) => select({ view }))}
    </header>
    ${seriesChoice(scene)} ${watchesElsewhere(scene)}
  `;
}

function seriesChoice({ place, key, format, select }: Top) {
  const series = [...new Set([...Object.keys(place.targets), key])].map((value) => {
    const sensor = place.targets[value];
    const name = nameOf(value, sensor?.name, format);
    const reading = sensor?.forecast ? format.reading(sensor.forecast.curve[0][1], sensor) : "–";
    const content = html`<small title=${name}>${name}</small> <b>${reading}</b>`;
    return { value, name, reading, content };
  });
  const [label, chosen] = [format.say("option.target"), series.find(({ value }) => value === key)];
  if (series.length === 1) {
    // The totals of a rate or a meter matter more than its last hour.
    return place.targets[key]?.adds_up
      ? html`<p class="detail">${chosen?.name}</p>`
      : html`<p class="reading">${chosen?.content}</p>`;
  }
  if (series.length <= MOST_TABS) {
    return buttons("tabs", label, series, key, (target) => select({ target }));
  }
  const choose = ({ target }: Event) => select({ target: (target as HTMLSelectElement).value });
  // The browser's own list suits each device. It lies unseen over what is chosen.
  return html`
    <div class="menu">
      <span aria-hidden="true">${chosen?.content}</span>
      ${icon(mdiMenuDown)}
      <select aria-label=${label} @change=${choose}>
        ${series.map(
          ({ value, name, reading }) =>
            html`<option value=${value} .selected=${live(value === key)}>${name} · ${reading}</option>`,
        )}
      </select>
    </div>
  `;
}

/** An alarm must not hide behind another series' tab. */
function watchesElsewhere({ place, key, format, select }: Top) {
  const pressing = worthAWord(place.watches).filter(
    (watch) => watch.target !== key && ["alarm", "blind"].includes(urgencyOf(watch)),
  );
  if (!pressing.length) return nothing;
  return html`
    <div class="buttons chips elsewhere">
      ${pressing.map(
        (watch) => html`
          <button class=${urgencyOf(watch)} @click=${() => select({ target: watch.target })}>
            ${describeWatch(watch, format)}
          </button>
        `,
      )}
    </div>
  `;
}
