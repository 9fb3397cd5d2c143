/** The track record's figures. */

import { extent } from "d3-array";
import { html, nothing } from "lit";
import type { Format } from "../format";
import { DAYS, type Scale, type Score, type TotalsRecord } from "../payload";
import { baselineOf, errorDecimals, providerScore } from "../summary";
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

/** Return a function that draws a rival's row, with all the contests' errors on one scale. */
function rowsFor(
  all: Contest[],
  scale: Scale,
  baseline: ReturnType<typeof baselineOf>,
  format: Format,
) {
  const [least = 0, worst = 0] = extent(all.flatMap((contest) => Object.values(contest)));
  const decimals = errorDecimals(least, scale);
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
  return (contests: Contest[], rival: keyof Contest) => html`
    <tr class=${rival}>
      <th scope="row">${format.say(`rival.${rival === "persistence" ? baseline : rival}`)}</th>
      ${contests.map((contest) => cell(contest, contest[rival]))}
    </tr>
  `;
}

const withUnit = (caption: string, { unit }: Scale) => (unit ? `${caption} (${unit})` : caption);

export function totalsTable(record: TotalsRecord, format: Format) {
  const scores = DAYS.map((day) => record.scores[day]);
  const contests = scores.map(againstPersistence);
  const row = rowsFor(contests, record, "yesterday", format);
  return html`
    <table class="days">
      <caption>${withUnit(format.say("record.total_errors"), record)}</caption>
      <tr><td></td>${DAYS.map((day) => html`<th scope="col">${format.say(`day.${day}`)}</th>`)}</tr>
      ${row(contests, "ours")} ${row(contests, "persistence")}
      <tr>
        <th scope="row">${format.say("record.held", { share: format.percent(record.scores.tomorrow.confidence) })}</th>
        ${scores.map((score) => html`<td>${score ? format.percent(score.coverage) : "–"}</td>`)}
      </tr>
    </table>
  `;
}

export function errorTable({ config, target, format }: Scene) {
  // Most of the hour that ends in a quarter of an hour is already measured.
  const horizons = target.adds_up ? MINUTES.slice(1) : MINUTES;
  const scores = horizons.map((minutes) => target.record.scores[`${minutes}min`]);
  const [allHours, providerHours] = [scores.map(againstPersistence), scores.map(againstProvider)];
  const row = rowsFor([...allHours, ...providerHours], target, baselineOf(target), format);
  const providerRows = () => html`
    <tbody>
      <tr><th scope="rowgroup" colspan=${horizons.length + 1}>${format.say("record.provider_hours")}</th></tr>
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
      <caption>${withUnit(format.say("record.errors"), target)}</caption>
      <tbody>
        <tr><td></td>${horizons.map(heading)}</tr>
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
