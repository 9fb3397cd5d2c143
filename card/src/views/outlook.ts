/** The days ahead against the normal, and where skill ends. */

import { mdiTimerSand } from "@mdi/js";
import { html, nothing } from "lit";
import type { Plot } from "../chart/plot";
import { CHOICES } from "../config";
import { DAY, type Outlook } from "../payload";
import { describeOutlook } from "../summary";
import { bandLabel, buttons, emptyState, figure, type Scene } from "./parts";

const MOST_BARS = 30;

export function outlookView(scene: Scene) {
  const { config, target, format, select } = scene;
  const { outlook } = target;
  if (!outlook) {
    return emptyState(mdiTimerSand, format.say("outlook.none"), format.say("outlook.none_text"));
  }
  const { skilful_days: days, basis } = outlook;
  const spans = buttons(
    "chips",
    format.say("option.days"),
    CHOICES.days.map((value) => ({ value, content: format.say("unit.days", { days: value }) })),
    config.days,
    (value) => select({ days: value }),
  );
  return html`
    <div>
      <p class="headline">${describeOutlook(outlook, target, format)}</p>
      <p class="detail">${format.say(days ? "outlook.skill" : "outlook.no_skill", { days })}</p>
    </div>
    ${spans} ${figure(plotOf(outlook, scene), bandLabel(scene), format)}
    ${basis === "own_seasons" ? nothing : html`<p class="note">${format.say(`outlook.${basis}`)}</p>`}
  `;
}

export function plotOf(outlook: Outlook, { config, target, format }: Scene): Plot {
  const days = outlook.days.slice(0, config.days);
  const stops = days.map(([date]) => date);
  const first = outlook.days[0][0];
  const last = stops.at(-1) ?? first;
  const barWidth = target.adds_up && days.length <= MOST_BARS ? DAY : 0;
  const margin = barWidth / 2;
  const skillEnds = Math.max(first - margin, first + (outlook.skilful_days - 0.5) * DAY);
  const endsInView = skillEnds < last;
  // The label goes on the side that has more room, and names that side.
  const divider: Plot["divider"] =
    skillEnds - first > last - skillEnds
      ? { at: skillEnds, text: format.say("outlook.skill_ends"), anchor: "end" }
      : { at: skillEnds, text: format.say("outlook.unproven"), anchor: "start" };
  return {
    title: format.say("view.outlook"),
    scale: outlook.scale ?? target,
    axisLabel: outlook.scale?.unit,
    span: [first - margin, last + margin],
    series: [
      {
        kind: "forecast",
        label: format.say(target.adds_up ? "series.daily_total" : "series.daily_mean"),
        barWidth,
        rows: days.map(([date, value, lower, upper]) => [date, value, lower, upper]),
      },
      // In front, since far ahead the forecast is the normal and its thicker line would hide it.
      {
        kind: "normal",
        label: format.say("series.normal"),
        rows: days.map(([date, , , , normal]) => [date, normal]),
      },
    ],
    ticks: (room) => {
      const every = Math.ceil((1.2 * days.length) / room);
      return stops
        .filter((_, index) => index % every === Math.floor(every / 3))
        .map((at) => ({ at, text: format.time(at, "date") }));
    },
    stops,
    nameOf: (date) => format.time(date, "day"),
    shades: endsInView ? [{ from: skillEnds, to: last + margin, kind: "unproven" }] : [],
    divider: endsInView && outlook.skilful_days ? divider : undefined,
  };
}
