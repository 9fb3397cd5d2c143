/** The forecast, the track record and the outlook in plain words. */

import { mean, sum } from "d3-array";
import type { Horizon, TargetName } from "./config";
import { decimalsOf, type Format } from "./format";
import {
  type Band,
  DAY,
  type Forecast,
  HOUR,
  type Outlook,
  type Score,
  type Target,
  type Watch,
} from "./payload";

/** The smallest change that is worth a word, by unit. */
const NOTICEABLE: Record<string, number> = { "°F": 1, "%": 3, hPa: 1, inHg: 0.03 };
const WORTH_A_WORD_PERCENT = 5;
const ENOUGH_OUTCOMES = 48;
const CLEAR_SKILL_PERCENT = 5;
const OUTLOOK_DAYS = 3;

export const noticeable = (unit: string) => NOTICEABLE[unit] ?? 0.5;
const looms = (watch: Watch) => (watch.probability ?? 0) >= WORTH_A_WORD_PERCENT;

/** Write a low or a high without the decimal that its band makes meaningless. */
function roughly([, value, lower, upper]: Band, unit: string, format: Format): string {
  const decimals = decimalsOf(unit);
  return format.quantity(value, unit, decimals === 1 && upper - lower > 2 ? 0 : decimals);
}

export const EXTREMES = ["low", "high"] as const;

export interface Turn {
  kind: (typeof EXTREMES)[number];
  band: Band;
  /** How far it lies beyond the present reading. */
  change: number;
}

/** Return the next low or high, which is the sooner one where that is a real change. */
export function coming(kind: Turn["kind"], forecast: Forecast, unit: string): Turn {
  const turnAt = (band: Band) => {
    const rise = band[1] - forecast.curve[0][1];
    return { kind, band, change: kind === "high" ? rise : -rise };
  };
  const sooner = turnAt(forecast.sooner[kind] ?? forecast[kind]);
  return sooner.change >= noticeable(unit) ? sooner : turnAt(forecast[kind]);
}

/** Choose the extreme that a watch is about, or else the first that is a real change. */
export function nextTurn(forecast: Forecast, unit: string, watches: Watch[]): Turn | undefined {
  const both = EXTREMES.map((kind) => coming(kind, forecast, unit));
  const swing = sum(both, ({ change }) => change);
  const turns = both
    .filter(({ change }) => change >= noticeable(unit))
    .sort((a, b) => a.band[0] - b.band[0]);
  const feared = watches
    .filter((watch) => looms(watch) && watch.threshold !== null)
    .map((watch) => (watch.direction === "below" ? "low" : "high"));
  return (
    turns.find(({ kind }) => feared.includes(kind)) ??
    turns.find(({ change }) => change >= swing / 4)
  );
}

/** Within half a day the clock time alone is clear. */
function saysTomorrow(time: number, now: number, format: Format): boolean {
  return time - now > 12 * HOUR && format.minuteOfDay(time) <= format.minuteOfDay(now);
}

/** Return the next turn in as few letters as can be: its value, and its time if it has one. */
export function abridgeTurn(
  forecast: Forecast,
  unit: string,
  watches: Watch[],
  format: Format,
): string[] {
  const [now, reading] = forecast.curve[0];
  const turn = nextTurn(forecast, unit, watches);
  if (!turn) return [`→ ${format.quantity(reading, unit)}`];
  const time = format.time(turn.band[0], "hour");
  return [
    `${turn.kind === "low" ? "↓" : "↑"} ${roughly(turn.band, unit, format)}`,
    saysTomorrow(turn.band[0], now, format) ? format.say("forecast.tomorrow", { time }) : time,
  ];
}

export function describeTurn(
  forecast: Forecast,
  unit: string,
  watches: Watch[],
  format: Format,
): string {
  const [now, reading] = forecast.curve[0];
  const turn = nextTurn(forecast, unit, watches);
  if (!turn) return format.say("forecast.steady", { value: format.quantity(reading, unit) });
  const [time] = turn.band;
  return format.say(`forecast.${turn.kind}${saysTomorrow(time, now, format) ? "_tomorrow" : ""}`, {
    value: roughly(turn.band, unit, format),
    time: format.time(time, "hour"),
  });
}

export const isBlind = (watch: Watch) => watch.probability === null;

/** From most to least pressing. A blind watch ranks high, since silence would pass for safety. */
export const URGENCIES = ["alarm", "blind", "looming", "calm"] as const;
export type Urgency = (typeof URGENCIES)[number];

export function urgencyOf(watch: Watch): Urgency {
  if (watch.alarm) return "alarm";
  if (isBlind(watch)) return "blind";
  return looms(watch) ? "looming" : "calm";
}

/** Return the most pressing of the watches' urgencies. A stale sensor is blind without a watch. */
export function urgencyOfAll(watches: Watch[], stale: boolean): Urgency {
  const found = watches.map(urgencyOf);
  if (stale) found.push("blind");
  return URGENCIES.find((urgency) => found.includes(urgency)) ?? "calm";
}

/** Return the watches to name, the most pressing first. */
export function worthAWord(watches: Watch[]): Watch[] {
  const rank = (watch: Watch) => URGENCIES.indexOf(urgencyOf(watch));
  return watches
    .filter((watch) => urgencyOf(watch) !== "calm")
    .sort((a, b) => rank(a) - rank(b) || (b.probability ?? 0) - (a.probability ?? 0));
}

export function watchState({ probability, happening }: Watch, format: Format): string {
  if (probability === null) return format.say("watch.unknown");
  return happening ? format.say("watch.happening") : format.percent(probability);
}

export function describeWatch(watch: Watch, format: Format): string {
  return format.say("watch.state", { name: watch.name, state: watchState(watch, format) });
}

/** Return why the sensor called `name` has no forecast, and what will end that. */
export function describeOutage(
  { doubt, last_reading: last, unit }: Pick<Target, "doubt" | "last_reading" | "unit">,
  name: string,
  now: number,
  format: Format,
): [string, string] {
  const when = (time: number) => format.time(time, now - time < 6 * DAY ? "moment" : "dated");
  if (doubt) {
    return [
      format.say("doubt.since", { name, since: when(doubt.since) }),
      format.say("doubt.text", { value: format.quantity(doubt.value, unit) }),
    ];
  }
  const title = last
    ? format.say("stale.since", { name, since: when(last) })
    : format.say("stale.never", { name });
  return [title, format.say("stale.text")];
}

export type Verdict = "early" | "better" | "same" | "worse";

function compare(skill: number | null): Exclude<Verdict, "early"> {
  if (skill === null || Math.abs(skill) < CLEAR_SKILL_PERCENT) return "same";
  return skill > 0 ? "better" : "worse";
}

/** Return the comparison with the provider, once it rests on enough outcomes. */
export function providerScore(score?: Score): Score["provider"] {
  return score?.provider && score.provider.count >= ENOUGH_OUTCOMES ? score.provider : undefined;
}

/** A forecast that loses to the provider does not count as better. */
export function verdictOf(score: Score): Verdict {
  if (score.count < ENOUGH_OUTCOMES) return "early";
  const verdict = compare(score.skill);
  const provider = providerScore(score);
  return verdict === "better" && compare(provider?.skill ?? null) === "worse" ? "same" : verdict;
}

/** An error needs a decimal more than a reading where readings have few digits. */
export function errorDecimals(error: number, unit: string): number {
  const decimals = decimalsOf(unit);
  return error < (unit === "%" ? 10 : 10 ** -decimals) ? decimals + 1 : decimals;
}

/** Return a headline, and how it compares. */
export function describeScore(
  score: Score,
  hours: Horizon,
  unit: string,
  format: Format,
): [string, ...string[]] {
  const error = format.quantity(score.error, unit, errorDecimals(score.error, unit));
  const headline = format.say("record.error", { error, hours });
  if (verdictOf(score) === "early") return [headline, format.say("record.early")];
  const against = (rival: "persistence" | "provider", skill: number | null) =>
    format.say(`record.${rival}_${compare(skill)}`, {
      share: format.percent(Math.abs(skill ?? 0)),
    });
  const comparisons = [against("persistence", score.skill)];
  const provider = providerScore(score);
  if (provider) comparisons.push(against("provider", provider.skill));
  else if (score.provider) comparisons.push(format.say("record.provider_early"));
  return [headline, ...comparisons];
}

export function describeOutlook(
  outlook: Outlook,
  target: TargetName,
  unit: string,
  format: Format,
): string {
  const days = outlook.days.slice(0, OUTLOOK_DAYS);
  const anomaly = mean(days, ([, value, , , normal]) => value - normal) ?? 0;
  if (Math.abs(anomaly) < noticeable(unit)) {
    return format.say("outlook.normal", { days: days.length });
  }
  const side = anomaly > 0 ? "above" : "below";
  return format.say(target === "temperature" ? `outlook.${side}_temperature` : `outlook.${side}`, {
    days: days.length,
    difference: format.quantity(Math.abs(anomaly), unit),
  });
}
