/** The track record's figures. */

import { extent, min } from "d3-array";
import { html, nothing } from "lit";
import type { Format } from "../format";
import type { Score } from "../payload";
import { errorDecimals } from "../summary";
import type { Scene } from "./parts";

const MINUTES = [15, 60, 180, 360, 720, 1440];
const ERRORS = {
  ours: (score?: Score) => score?.error,
  persistence: (score?: Score) => score?.persistence_error,
  provider: (score?: Score) => score?.provider?.error,
};
const RIVALS = ["ours", "persistence", "provider"] as const;

export function errorTable({ config, target, format }: Scene) {
  const scores = MINUTES.map((minutes) => target.record.scores[`${minutes}min`]);
  const rows = RIVALS.filter((rival) => scores.some((s) => ERRORS[rival](s) !== undefined));
  const errors = rows.flatMap((rival) => scores.map(ERRORS[rival]));
  const [least = 0, worst = 0] = extent(errors, (error) => error);
  const decimals = errorDecimals(least, target.unit);
  const cell = (score: Score | undefined, error: number | undefined) => {
    if (error === undefined) return html`<td>–</td>`;
    const text = format.number(error, decimals);
    const best = min(rows, (rival) => ERRORS[rival](score)) ?? error;
    return html`
      <td class=${text === format.number(best, decimals) ? "best" : ""}>
        ${text}
        <div class="meter"><i style="width: ${(100 * error) / (worst || 1)}%"></i></div>
      </td>
    `;
  };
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
      <tr><td></td>${MINUTES.map(heading)}</tr>
      ${rows.map(
        (rival) => html`
          <tr class=${rival}>
            <th scope="row">${format.say(`rival.${rival}`)}</th>
            ${scores.map((score) => cell(score, ERRORS[rival](score)))}
          </tr>
        `,
      )}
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
