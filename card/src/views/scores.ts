/** The track record's figures. */

import { extent } from "d3-array";
import { html, nothing } from "lit";
import type { Format } from "../format";
import type { Score } from "../payload";
import { errorDecimals, providerScore } from "../summary";
import type { Scene } from "./parts";

const MINUTES = [15, 60, 180, 360, 720, 1440];

/** Errors that were measured on the same hours, and so can be compared. */
type Contest = Partial<Record<"ours" | "persistence" | "provider", number>>;

export function againstPersistence(score?: Score): Contest {
  return score ? { ours: score.error, persistence: score.persistence_error } : {};
}

export function againstProvider(score?: Score): Contest {
  const provider = providerScore(score);
  return provider ? { ours: provider.our_error, provider: provider.error } : {};
}

export function errorTable({ config, target, format }: Scene) {
  const scores = MINUTES.map((minutes) => target.record.scores[`${minutes}min`]);
  const [allHours, providerHours] = [scores.map(againstPersistence), scores.map(againstProvider)];
  const errors = [...allHours, ...providerHours].flatMap((contest) => Object.values(contest));
  const [least = 0, worst = 0] = extent(errors);
  const decimals = errorDecimals(least, target.unit);
  const cell = (contest: Contest, error: number | undefined) => {
    if (error === undefined) return html`<td>–</td>`;
    const text = format.number(error, decimals);
    const best = Math.min(...Object.values(contest));
    return html`
      <td class=${text === format.number(best, decimals) ? "best" : ""}>
        ${text}
        <div class="meter"><i style="width: ${(100 * error) / (worst || 1)}%"></i></div>
      </td>
    `;
  };
  const row = (contests: Contest[], rival: keyof Contest) => html`
    <tr class=${rival}>
      <th scope="row">${format.say(`rival.${rival}`)}</th>
      ${contests.map((contest) => cell(contest, contest[rival]))}
    </tr>
  `;
  const providerRows = () => html`
    <tbody>
      <tr><th scope="rowgroup" colspan=${MINUTES.length + 1}>${format.say("record.provider_hours")}</th></tr>
      ${row(providerHours, "ours")} ${row(providerHours, "provider")}
    </tbody>
  `;
  const heading = (minutes: number) => html`
    <th scope="col" class=${minutes === config.hours * 60 ? "chosen" : ""}>
      ${
        minutes < 60
          ? format.say("unit.minutes", { minutes })
          : format.say("unit.hours", { hours: minutes / 60 })
      }
    </th>
  `;
  return html`
    <table>
      <caption>${format.say("record.errors", { unit: target.unit })}</caption>
      <tbody>
        <tr><td></td>${MINUTES.map(heading)}</tr>
        ${row(allHours, "ours")} ${row(allHours, "persistence")}
      </tbody>
      ${scores.some(providerScore) ? providerRows() : nothing}
    </table>
  `;
}

export function coverage(score: Score, format: Format) {
  return html`
    <section>
      <h3>
        ${format.say("record.coverage", { share: format.percent(score.coverage) })}
        <small>${format.say("record.aim", { share: format.percent(score.confidence) })}</small>
      </h3>
      <div class="meter">
        <i style="width: ${score.coverage}%"></i>
        <i class="aim" style="inset-inline-start: ${score.confidence}%"></i>
      </div>
    </section>
  `;
}

export function members({ config, target, format }: Scene) {
  const shares = Object.entries(target.record.horizons[config.hours].members)
    .filter(([, share]) => share >= 0.5)
    .sort(([, a], [, b]) => b - a);
  if (!shares.length) return nothing;
  const label = (name: string) => {
    const key = `member.${name}`;
    return format.has(key) ? format.say(key) : name;
  };
  return html`
    <section>
      <h3>${format.say("record.members")}</h3>
      <div class="stack">
        ${shares.map(([name, share]) => html`<i data-member=${name} style="flex: ${share}"></i>`)}
      </div>
      <div class="legend members">
        ${shares.map(
          ([name, share]) =>
            html`<span><i class="swatch" data-member=${name}></i>${label(name)} ${format.percent(share)}</span>`,
        )}
      </div>
    </section>
  `;
}
