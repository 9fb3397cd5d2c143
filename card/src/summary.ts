/** The forecast, the track record and the outlook in plain words. */

import { mean, sum } from "d3-array";
import type { Horizon } from "./config";
import type { Format } from "./format";
import {
  type Band,
  DAY,
  DAYS,
  type Forecast,
  HOUR,
  type Outlook,
  type Scale,
  type Score,
  type Sensor,
  type Surprise,
  type Target,
  type Totals,
  type TotalsRecord,
  type Watch,
} from "./payload";

const WORTH_A_WORD_PERCENT = 5;
const ENOUGH_OUTCOMES = 48;
const ENOUGH_DAYS = 7;
const CLEAR_SKILL_PERCENT = 5;
const OUTLOOK_DAYS = 3;

const looms = (watch: Watch) => (watch.probability ?? 0) >= WORTH_A_WORD_PERCENT;

/** Write a forecast without the last digit, where its band makes that meaningless. */
function roughly(
  [value, lower, upper]: Totals["today"],
  { unit, decimals }: Scale,
  format: Format,
): string {
  if (upper - lower <= 20 * 10 ** -decimals) return format.quantity(value, unit, decimals);
  if (decimals) return format.quantity(value, unit, decimals - 1);
  return format.quantity(upper - lower > 200 ? 10 * Math.round(value / 10) : value, unit, 0);
}

const figuresOf = ([, ...figures]: Band) => figures;

export const EXTREMES = ["low", "high"] as const;

export interface Turn {
  kind: (typeof EXTREMES)[number];
  band: Band;
  /** How far it lies beyond the present reading. */
  change: number;
}

/** Return the next low or high, which is the sooner one where that is a real change. */
export function coming(kind: Turn["kind"], forecast: Forecast, scale: Scale): Turn {
  const [present] = forecast.curve;
  const turnAt = (band: Band = present) => {
    const rise = band[1] - present[1];
    return { kind, band, change: kind === "high" ? rise : -rise };
  };
  const sooner = turnAt(forecast.sooner[kind] ?? forecast[kind]);
  return sooner.change >= scale.noticeable ? sooner : turnAt(forecast[kind]);
}

/** Choose the extreme that a watch is about, or else the first that is a real change. */
export function nextTurn(forecast: Forecast, scale: Scale, watches: Watch[]): Turn | undefined {
  const both = EXTREMES.map((kind) => coming(kind, forecast, scale));
  const swing = sum(both, ({ change }) => change);
  const turns = both
    .filter(({ change }) => change >= scale.noticeable)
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
  scale: Scale,
  watches: Watch[],
  format: Format,
): string[] {
  const [now, reading] = forecast.curve[0];
  const turn = nextTurn(forecast, scale, watches);
  if (!turn) return [`→ ${format.reading(reading, scale)}`];
  const time = format.time(turn.band[0], "hour");
  return [
    `${turn.kind === "low" ? "↓" : "↑"} ${roughly(figuresOf(turn.band), scale, format)}`,
    saysTomorrow(turn.band[0], now, format) ? format.say("forecast.tomorrow", { time }) : time,
  ];
}

export function describeTurn(
  forecast: Forecast,
  scale: Scale,
  watches: Watch[],
  format: Format,
): string {
  const [now, reading] = forecast.curve[0];
  const turn = nextTurn(forecast, scale, watches);
  if (!turn) return format.say("forecast.steady", { value: format.reading(reading, scale) });
  const [time] = turn.band;
  return format.say(`forecast.${turn.kind}${saysTomorrow(time, now, format) ? "_tomorrow" : ""}`, {
    value: roughly(figuresOf(turn.band), scale, format),
    time: format.time(time, "hour"),
  });
}

/** Return today's and tomorrow's totals in few letters. */
export function abridgeTotals(totals: Totals, format: Format): string[] {
  return DAYS.map((day) =>
    format.say(`tile.${day}`, { value: roughly(totals[day], totals, format) }),
  );
}

export const isBlind = (watch: Watch) => watch.probability === null && !watch.unexpected?.learning;

/** From most to least pressing. A blind watch ranks high, since silence would pass for safety. */
export const URGENCIES = ["alarm", "blind", "looming", "learning", "calm"] as const;
export type Urgency = (typeof URGENCIES)[number];

export function urgencyOf(watch: Watch): Urgency {
  if (watch.alarm) return "alarm";
  if (isBlind(watch)) return "blind";
  if (watch.unexpected?.learning) return "learning";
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

export function watchState({ probability, happening, unexpected }: Watch, format: Format): string {
  if (unexpected?.learning) return format.say("watch.learning");
  if (unexpected?.surprise) return format.say(`watch.${unexpected.surprise.side}`);
  if (probability === null) return format.say("watch.unknown");
  return happening ? format.say("watch.happening") : format.percent(probability);
}

export function describeWatch(watch: Watch, format: Format): string {
  return format.say("watch.state", { name: watch.name, state: watchState(watch, format) });
}

export function describeTotalWatch(
  { name, direction, probability, happening }: Watch,
  { threshold, hours }: NonNullable<Watch["total"]>,
  scale: Scale,
  format: Format,
): string {
  const side = direction === "below" ? "below" : "above";
  return format.say(`total.${side}${happening ? "_now" : ""}`, {
    name,
    chance: format.percent(probability ?? 0),
    value: format.threshold(threshold, scale),
    hours: format.number(hours, Number.isInteger(hours) ? 0 : 2),
  });
}

const moment = (time: number, now: number, format: Format) =>
  format.time(time, now - time < 6 * DAY ? "moment" : "dated");

/** Return since when a reading has been unexpected, and what had been expected. */
export function describeSurprise(
  name: string,
  { since, side, reading, expected, lower, upper }: Surprise,
  sensor: Scale & Pick<Sensor, "adds_up">,
  now: number,
  format: Format,
): [string, string] {
  const band = format.isRange(lower, upper, sensor)
    ? ` (${format.range(lower, upper, sensor)})`
    : "";
  return [
    format.say(`unexpected.${side}`, { name, since: moment(since, now, format) }),
    format.say(sensor.adds_up ? "unexpected.hour" : "unexpected.reading", {
      reading: format.reading(reading, sensor),
      expected: format.reading(expected, sensor) + band,
    }),
  ];
}

/** Return why the sensor called `name` has no forecast, and what will end that. */
export function describeOutage(
  target: Scale & Pick<Target, "doubt" | "last_reading">,
  name: string,
  now: number,
  format: Format,
): [string, string] {
  const { doubt, last_reading: last } = target;
  const when = (time: number) => moment(time, now, format);
  if (doubt) {
    return [
      format.say("doubt.since", { name, since: when(doubt.since) }),
      format.say("doubt.text", { value: format.reading(doubt.value, target) }),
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

export function verdictOfTotals({ days, scores }: TotalsRecord): Verdict {
  return days < ENOUGH_DAYS ? "early" : compare(scores.tomorrow.skill);
}

/** An error needs a decimal more than a reading where readings have few digits. */
export function errorDecimals(error: number, { unit, decimals }: Scale): number {
  return error < (unit === "%" && !decimals ? 10 : 10 ** -decimals) ? decimals + 1 : decimals;
}

const errorOf = ({ error }: Score, scale: Scale, format: Format) =>
  format.quantity(error, scale.unit, errorDecimals(error, scale));

/** A level is set against "no change", and a rate or a meter against "as yesterday". */
export const baselineOf = (sensor: Pick<Sensor, "adds_up">) =>
  sensor.adds_up ? "yesterday" : "persistence";

function against(
  rival: "persistence" | "yesterday" | "provider",
  skill: number | null,
  format: Format,
) {
  return format.say(`record.${rival}_${compare(skill)}`, {
    share: format.percent(Math.abs(skill ?? 0)),
  });
}

/** Return a headline, and how it compares. */
export function describeScore(
  score: Score,
  hours: Horizon,
  sensor: Scale & Pick<Sensor, "adds_up">,
  format: Format,
): [string, ...string[]] {
  const error = errorOf(score, sensor, format);
  const headline = format.say(sensor.adds_up ? "record.hour_error" : "record.error", {
    error,
    hours,
  });
  if (verdictOf(score) === "early") return [headline, format.say("record.early")];
  const comparisons = [against(baselineOf(sensor), score.skill, format)];
  const provider = providerScore(score);
  if (provider) comparisons.push(against("provider", provider.skill, format));
  else if (score.provider) comparisons.push(format.say("record.provider_early"));
  return [headline, ...comparisons];
}

export function describeTotalsScore(record: TotalsRecord, format: Format): [string, string] {
  const { tomorrow } = record.scores;
  return [
    format.say("record.total_error", { error: errorOf(tomorrow, record, format) }),
    verdictOfTotals(record) === "early"
      ? format.say("record.early")
      : against("yesterday", tomorrow.skill, format),
  ];
}

export function describeOutlook(
  outlook: Outlook,
  sensor: Scale & Pick<Sensor, "kind" | "adds_up">,
  format: Format,
): string {
  const scale = outlook.scale ?? sensor;
  const days = outlook.days.slice(0, OUTLOOK_DAYS);
  const anomaly = mean(days, ([, value, , , normal]) => value - normal) ?? 0;
  if (Math.abs(anomaly) < scale.noticeable) {
    return format.say("outlook.normal", { days: days.length });
  }
  const side = anomaly > 0 ? "above" : "below";
  const manner = sensor.adds_up
    ? "_total"
    : sensor.kind.endsWith("temperature")
      ? "_temperature"
      : "";
  return format.say(`outlook.${side}${manner}`, {
    days: days.length,
    difference: format.reading(Math.abs(anomaly), scale),
  });
}
