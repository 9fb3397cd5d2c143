/** What was forecast over what happened, and whether to trust the next forecast. */

import {
  mdiAlertCircle,
  mdiCheckCircle,
  mdiMinusCircle,
  mdiPauseCircle,
  mdiTimerSand,
} from "@mdi/js";
import { range } from "d3-array";
import { html, nothing } from "lit";
import { clockTicks, type Plot, withGaps } from "../chart/plot";
import { CHOICES } from "../config";
import { HOUR } from "../payload";
import {
  describeScore,
  describeTotalsScore,
  type Verdict,
  verdictOf,
  verdictOfTotals,
} from "../summary";
import { nameOfHour } from "./amounts";
import { buttons, emptyState, figure, icon, type Scene } from "./parts";
import { coverage, errorTable, members, totalsTable } from "./scores";

const VERDICT_ICONS: Record<Verdict | "paused", string> = {
  paused: mdiPauseCircle,
  early: mdiTimerSand,
  better: mdiCheckCircle,
  same: mdiMinusCircle,
  worse: mdiAlertCircle,
};

export function recordView(scene: Scene) {
  const { config, target, format, select } = scene;
  const { hours } = config;
  const score = target.record.scores[`${hours * 60}min`];
  const horizons = buttons(
    "chips",
    format.say("option.hours"),
    CHOICES.hours.map((value) => ({
      value,
      content: format.say("record.before", { hours: value }),
    })),
    hours,
    (value) => select({ hours: value }),
  );
  if (!score) {
    const text = format.say("record.none_text", { hours });
    return [horizons, emptyState(mdiTimerSand, format.say("record.none"), text)];
  }
  const measured = target.record.measured.some(([, value]) => value !== null);
  return html`
    ${totalsRecord(scene)}
    ${verdict(verdictOf(score), describeScore(score, hours, target, format), scene)} ${horizons}
    ${measured ? figure(plotOf(scene), format.say("series.range"), format) : nothing}
    <div class="scores">
      ${errorTable(scene)}
      <div>${coverage(score, format)} ${members(scene)}</div>
    </div>
    <p class="note">
      ${format.say(`record.${target.record.basis}`, { count: format.number(score.count) })}
      ${format.say("record.renewed")}
    </p>
  `;
}

function totalsRecord(scene: Scene) {
  const { format, target } = scene;
  const { totals } = target.record;
  if (!totals) return nothing;
  return html`
    ${verdict(verdictOfTotals(totals), describeTotalsScore(totals, format), scene)}
    <div class="scores">
      ${totalsTable(totals, format)}
    </div>
    <p class="note divided">${format.say(`record.days_${totals.basis}`, { count: format.number(totals.days) })}</p>
  `;
}

function verdict(judged: Verdict, [headline, ...comparisons]: string[], { target }: Scene) {
  // A tick would vouch for a forecast that is not being made.
  const kind = target.forecast ? judged : "paused";
  return html`
    <div class="verdict ${kind}">
      ${icon(VERDICT_ICONS[kind])}
      <div>
        <p class="headline">${headline}</p>
        ${comparisons.map((text) => html`<p class="detail">${text}</p>`)}
      </div>
    </div>
  `;
}

function plotOf({ config, place, target, format }: Scene): Plot {
  const { measured, horizons } = target.record;
  const { live, replayed } = horizons[config.hours];
  const start = measured.find(([, value]) => value !== null)?.[0] ?? measured[0]?.[0] ?? place.now;
  const span: Plot["span"] = [start, place.now];
  const within = (rows: typeof live) => withGaps(rows.filter(([time]) => time >= start));
  return {
    title: format.say("view.track_record"),
    scale: target,
    axisLabel: target.adds_up ? target.unit : undefined,
    span,
    series: [
      { kind: "replayed", label: format.say("series.replayed"), rows: within(replayed) },
      { kind: "forecast", label: format.say("series.forecast"), rows: within(live) },
      {
        kind: "measured",
        label: format.say("series.measured"),
        rows: measured.filter(([time]) => time >= start),
      },
    ],
    ticks: clockTicks(span, format),
    // Forecasts are kept on the hours of UTC, which are not whole hours everywhere.
    stops: utcHours(span),
    nameOf: (time) =>
      target.adds_up ? nameOfHour(time - HOUR / 2, { format }) : format.time(time, "moment"),
  };
}

function utcHours([from, to]: Plot["span"]): number[] {
  return range(Math.ceil(from / HOUR) * HOUR, to + 1, HOUR);
}
