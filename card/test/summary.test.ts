import { expect, test } from "vitest";
import { type Band, type Day, type Forecast, HOUR, type Score, type Watch } from "../src/payload";
import {
  abridgeTurn,
  describeOutage,
  describeOutlook,
  describeScore,
  describeTurn,
  describeWatch,
  verdictOf,
  worthAWord,
} from "../src/summary";
import { formatFor, NOW, plain } from "./helpers";

const format = formatFor();
const at = (hours: number, value: number, spread = 2): Band => [
  NOW + hours * HOUR,
  value,
  value - spread,
  value + spread,
];
const forecast = (low: Band, high: Band, sooner = {}): Forecast => ({
  curve: [at(0, 6, 0)],
  provider: [],
  low,
  high,
  sooner,
});
const FROST: Watch = {
  name: "Frost",
  target: "temperature",
  direction: "below",
  threshold: 0,
  probability: 35,
  happening: false,
  alarm: false,
};
const SCORE: Score = {
  count: 100,
  error: 1.04,
  persistence_error: 2,
  skill: 48,
  coverage: 90,
  confidence: 90,
};

test.each([
  [forecast(at(12, 1.2), at(21, 11)), [], "Down to 1 °C around 05:00."],
  [forecast(at(12, 1.2, 0.3), at(21, 11)), [], "Down to 1.2 °C around 05:00."],
  [forecast(at(2, 5.4), at(21, 11)), [], "Up to 11 °C around 14:00 tomorrow."],
  [forecast(at(12, 1.2), at(1, 9)), [], "Up to 9 °C around 18:00."],
  [forecast(at(12, 1.2), at(1, 9)), [FROST], "Down to 1 °C around 05:00."],
  [forecast(at(5, 4), at(21, 19)), [FROST], "Down to 4 °C around 22:00."],
  [forecast(at(24, -3), at(12, 9), { low: at(5, 1) }), [FROST], "Down to 1 °C around 22:00."],
  [
    forecast(at(24, -3), at(12, 9), { low: at(1, 5.9) }),
    [FROST],
    "Down to -3 °C around 17:00 tomorrow.",
  ],
  [forecast(at(12, 5.8), at(1, 6.2)), [], "Steady near 6.0 °C."],
])("the forecast's sentence, case %#", (given, watches, text) => {
  expect(plain(describeTurn(given, "°C", watches, format))).toBe(text);
});

test("a watch is named when it is likely, under way or blind, the most pressing first", () => {
  const watches = [
    {},
    { probability: 1 },
    { probability: 100, happening: true, alarm: true },
    { probability: null },
  ];
  const named = worthAWord(watches.map((changes) => ({ ...FROST, ...changes })));
  expect(named.map((watch) => describeWatch(watch, format))).toEqual([
    "Frost: now",
    "Frost: unknown",
    "Frost: 35%",
  ]);
});

test.each([
  [{}, "better", "48% less error than assuming no change."],
  [{ count: 10 }, "early", "Too few forecasts have been checked to judge by."],
  [{ skill: 2 }, "same", "No better than assuming no change."],
  [{ skill: null }, "same", "No better than assuming no change."],
  [{ skill: -20 }, "worse", "20% more error than assuming no change."],
  [
    { provider: { count: 4, error: 0.8, our_error: 1.04, skill: -30 } },
    "better",
    "48% less error than assuming no change. Too early to compare with the provider.",
  ],
  [
    { provider: { count: 48, error: 0.8, our_error: 1.04, skill: -30 } },
    "same",
    "48% less error than assuming no change. 30% more error than the provider.",
  ],
])("a score with %o is judged %s", (changes, verdict, text) => {
  const score = { ...SCORE, ...changes };
  expect(verdictOf(score)).toBe(verdict);
  expect(plain(describeScore(score, 12, "°C", format).join(" "))).toBe(
    `Typically 1.0 °C off, 12 hours ahead. ${text}`,
  );
});

test.each([
  [7, "temperature", "°C", "Next 3 days: 2.0 °C warmer than normal."],
  [5.2, "temperature", "°C", "Next 3 days: close to normal."],
  [1, "humidity", "%", "Next 3 days: 4% below normal."],
] as const)("an outlook of %d against a normal of 5", (value, target, unit, text) => {
  const day: Day = [0, value, 0, 9, 5];
  const days: [Day, ...Day[]] = [day, day, day, [0, 50, 0, 90, 5]];
  const outlook = { days, skilful_days: 0, basis: "own_seasons" } as const;
  expect(plain(describeOutlook(outlook, target, unit, format))).toBe(text);
});

test.each([
  [null, "No reading from Probe since Wed 15:00 The forecast comes back"],
  [{ value: 85, since: NOW - HOUR }, "Odd readings from Probe since Wed 16:00 It sends 85.0 °C"],
])("a sensor with the doubt %o is described", (doubt, text) => {
  const target = { doubt, last_reading: NOW - 2 * HOUR, unit: "°C" };
  expect(plain(describeOutage(target, "Probe", NOW, format).join(" "))).toContain(text);
});

test.each([
  [forecast(at(12, 1.2), at(21, 11)), ["↓ 1 °C", "05:00"]],
  [forecast(at(2, 5.4), at(21, 11)), ["↑ 11 °C", "14:00 tomorrow"]],
  [forecast(at(12, 5.8), at(1, 6.2)), ["→ 6.0 °C"]],
])("the forecast in a tile, case %#", (given, parts) => {
  expect(abridgeTurn(given, "°C", [], format).map(plain)).toEqual(parts);
});
