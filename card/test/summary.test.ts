import { expect, test } from "vitest";
import { type Band, type Day, type Forecast, HOUR, type Score, type Watch } from "../src/payload";
import {
  abridgeTotals,
  abridgeTurn,
  describeOutage,
  describeOutlook,
  describeScore,
  describeSurprise,
  describeTotalsScore,
  describeTotalWatch,
  describeTurn,
  describeWatch,
  urgencyOf,
  verdictOf,
  worthAWord,
} from "../src/summary";
import { CELSIUS, formatFor, HUMIDITY, KWH, METER, NOW, PPM, plain } from "./helpers";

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
  expect(plain(describeTurn(given, CELSIUS, watches, format))).toBe(text);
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
  expect(plain(describeScore(score, 12, CELSIUS, format).join(" "))).toBe(
    `Typically 1.0 °C off, 12 hours ahead. ${text}`,
  );
});

test.each([
  [7, CELSIUS, "Next 3 days: 2.0 °C warmer than normal."],
  [5.2, CELSIUS, "Next 3 days: close to normal."],
  [1, HUMIDITY, "Next 3 days: 4% below normal."],
  [8, METER, "Next 3 days: 3.0 kWh a day more than normal."],
] as const)("an outlook of %d against a normal of 5", (value, sensor, text) => {
  const day: Day = [0, value, 0, 9, 5];
  const days: [Day, ...Day[]] = [day, day, day, [0, 50, 0, 90, 5]];
  const outlook = {
    days,
    skilful_days: 0,
    basis: "own_seasons",
    scale: sensor.adds_up ? KWH : null,
  } as const;
  expect(plain(describeOutlook(outlook, sensor, format))).toBe(text);
});

test.each([
  [null, "No reading from Probe since Wed 15:00 The forecast comes back"],
  [{ value: 85, since: NOW - HOUR }, "Odd readings from Probe since Wed 16:00 It sends 85.0 °C"],
])("a sensor with the doubt %o is described", (doubt, text) => {
  const target = { doubt, last_reading: NOW - 2 * HOUR, ...CELSIUS };
  expect(plain(describeOutage(target, "Probe", NOW, format).join(" "))).toContain(text);
});

test.each([
  [forecast(at(12, 1.2), at(21, 11)), ["↓ 1 °C", "05:00"]],
  [forecast(at(2, 5.4), at(21, 11)), ["↑ 11 °C", "14:00 tomorrow"]],
  [forecast(at(12, 5.8), at(1, 6.2)), ["→ 6.0 °C"]],
])("the forecast in a tile, case %#", (given, parts) => {
  expect(abridgeTurn(given, CELSIUS, [], format).map(plain)).toEqual(parts);
});

test("a wide band takes the last digit off a whole number", () => {
  const rising = forecast(at(1, 6), at(5, 1437, 300));
  expect(plain(describeTurn(rising, PPM, [], format))).toBe("Up to 1,440 ppm around 22:00.");
});

test("a tile has both totals", () => {
  const parts = abridgeTotals(
    { ...KWH, so_far: 9, today: [9.64, 9.3, 10], tomorrow: [12.4, 9, 16] },
    format,
  );
  expect(parts.map(plain)).toEqual(["Today 9.6 kWh", "Tomorrow 12 kWh"]);
});

test("a meter is set against yesterday, and its totals are judged after a week", () => {
  expect(describeScore(SCORE, 3, METER, format).map(plain)).toEqual([
    "An hour's mean is typically 1.04 kW off, 3 hours ahead.",
    "48% less error than assuming “as yesterday”.",
  ]);
  const after = (days: number) =>
    describeTotalsScore({ ...KWH, basis: "live", days, scores: { tomorrow: SCORE } }, format);
  expect(after(7).map(plain)).toEqual([
    "Tomorrow's total is typically 1.0 kWh off.",
    "48% less error than assuming “as yesterday”.",
  ]);
  expect(after(6)[1]).toMatch(/^Too few/);
});

test.each([
  [{ direction: "above" }, "Use: 35% chance of more than 20 kWh in the next 24 h."],
  [{ direction: "below", happening: true }, "Use: less than 20 kWh in the last 24 h."],
] as const)("a watch on a total with %o", (changes, text) => {
  const watch = { ...FROST, name: "Use", ...changes };
  expect(plain(describeTotalWatch(watch, { threshold: 20, hours: 24 }, KWH, format))).toBe(text);
});

const SURPRISE = {
  since: NOW - HOUR,
  side: "below",
  reading: 18.2,
  expected: 21,
  lower: 20.6,
  upper: 21.3,
} as const;

test.each([
  [{ probability: null }, { learning: true, surprise: null }, "learning", "learning"],
  [{ probability: null }, { learning: false, surprise: null }, "blind", "unknown"],
  [{ alarm: true }, { learning: false, surprise: SURPRISE }, "alarm", "unusually low"],
])("a watch for the unexpected, case %#", (changes, unexpected, urgency, state) => {
  const watch = { ...FROST, name: "Window", ...changes, unexpected };
  expect([urgencyOf(watch), describeWatch(watch, format)]).toEqual([urgency, `Window: ${state}`]);
});

test("a surprise says since when, the reading and what was expected", () => {
  expect(describeSurprise("Window", SURPRISE, CELSIUS, NOW, format).map(plain)).toEqual([
    "Window: lower than expected since Wed 16:00",
    "It reads 18.2 °C. Expected: 21.0 °C (20.6 to 21.3).",
  ]);
});
