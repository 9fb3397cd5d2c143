/** The warning above every view of a sensor that is silent or not believed. */

import { mdiAlertOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { describeOutage, isBlind } from "../summary";
import { icon, type Scene } from "./parts";

export function outageNotice({ place, target, watches, sourceName, format }: Scene) {
  if (target.forecast) return nothing;
  const [title, text] = describeOutage(target, sourceName, place.now, format);
  return html`
    <div class="notice warning" role="status">
      ${icon(mdiAlertOutline)}
      <div>
        <b>${title}</b>
        ${text}
        ${watches.filter(isBlind).map(({ name }) => html`<b>${format.say("watch.blind", { name })}</b>`)}
      </div>
    </div>
  `;
}
