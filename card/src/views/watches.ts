/** The watches that have no place on the chart: those on totals, and those for the unexpected. */

import { mdiAlert, mdiCheckCircleOutline, mdiSchoolOutline, mdiSigma } from "@mdi/js";
import { html, nothing } from "lit";
import type { Watch } from "../payload";
import { describeSurprise, describeTotalWatch, isBlind, urgencyOf } from "../summary";
import { icon, type Scene } from "./parts";

/** These stand above every view. */
export function surpriseNotices({ place, target, watches, format }: Scene) {
  return watches.map(({ name, unexpected }) => {
    if (!unexpected?.surprise) return nothing;
    const [title, text] = describeSurprise(name, unexpected.surprise, target, place.now, format);
    return html`
      <div class="notice surprise" role="status">${icon(mdiAlert)}<div><b>${title}</b> ${text}</div></div>
    `;
  });
}

export function watchList({ target: { totals }, watches, format }: Scene) {
  const lineOf = (watch: Watch): [string, string] | undefined => {
    const { name, total, unexpected } = watch;
    if (isBlind(watch) || unexpected?.surprise) return undefined;
    if (total && totals) return [mdiSigma, describeTotalWatch(watch, total, totals, format)];
    if (unexpected?.learning)
      return [mdiSchoolOutline, format.say("unexpected.learning", { name })];
    return unexpected && [mdiCheckCircleOutline, format.say("unexpected.calm", { name })];
  };
  return watches.map((watch) => {
    const line = lineOf(watch);
    return line
      ? html`<p class="standing ${urgencyOf(watch)}">${icon(line[0])}<span>${line[1]}</span></p>`
      : nothing;
  });
}
