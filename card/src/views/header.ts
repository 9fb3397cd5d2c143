/** The card's title, and its buttons for views and targets. */

import {
  mdiBullseyeArrow,
  mdiCalendarMonthOutline,
  mdiChartBellCurveCumulative,
  mdiGauge,
  mdiThermometer,
  mdiWaterPercent,
} from "@mdi/js";
import { html } from "lit";
import { CHOICES, type TargetName } from "../config";
import { buttons, icon, type Scene } from "./parts";

export const TARGET_ICONS: Record<TargetName, string> = {
  temperature: mdiThermometer,
  humidity: mdiWaterPercent,
  pressure: mdiGauge,
};
const VIEWS = [
  ["forecast", mdiChartBellCurveCumulative],
  ["track_record", mdiBullseyeArrow],
  ["outlook", mdiCalendarMonthOutline],
] as const;

export function header(name: string, scene: Pick<Scene, "config" | "place" | "format" | "select">) {
  const { config, place, format, select } = scene;
  const views = VIEWS.map(([value, path]) => ({
    value,
    content: icon(path),
    label: format.say(`view.${value}`),
  }));
  const targets = CHOICES.target
    .filter((value) => value in place.targets || value === config.target)
    .map((value) => {
      const { forecast, unit = "" } = place.targets[value] ?? {};
      const reading = forecast ? format.quantity(forecast.curve[0][1], unit) : "–";
      const content = html`<small>${format.say(`target.${value}`)}</small> <b>${reading}</b>`;
      return { value, content };
    });
  return html`
    <header>
      <h2>${name} <small>${format.say(`view.${config.view}`)}</small></h2>
      ${buttons("views", format.say("option.view"), views, config.view, (view) => select({ view }))}
    </header>
    ${
      targets.length > 1
        ? buttons("tabs", format.say("option.target"), targets, config.target, (target) =>
            select({ target }),
          )
        : html`<p class="reading">${targets[0]?.content}</p>`
    }
  `;
}
