import { expect, test } from "vitest";
import {
  barPaths,
  clockTicks,
  linePath,
  type Series,
  scale,
  valueRange,
  withGaps,
} from "../src/chart/plot";
import { DAY, HOUR } from "../src/payload";
import { centred } from "../src/views/amounts";
import { CELSIUS, formatFor, HUMIDITY, METER, NOW } from "./helpers";

const measured = (rows: Series["rows"]): Series => ({ kind: "measured", label: "", rows });

test("the axis takes in the band and a near threshold, but not a distant one", () => {
  const series = [
    measured([
      [0, 5],
      [1, null],
      [2, 6, 2, 10],
    ]),
  ];
  const below = (at: number) => [{ at, text: "", direction: "below" as const }];
  expect(valueRange({ series, scale: CELSIUS, thresholds: below(0) })).toEqual([0, 10]);
  expect(valueRange({ series, scale: CELSIUS, thresholds: below(-15) })).toEqual([2, 10]);
});

test("a sensor that never moves still has an axis", () => {
  expect(valueRange({ series: [measured([[0, 50]])], scale: HUMIDITY })).toEqual([46, 54]);
});

test("no line is drawn across a missing hour", () => {
  const rows = withGaps([0, 1, 3, 4].map((hour) => [hour * HOUR, hour]));
  const scales = { x: scale([0, HOUR], 0, 1), y: scale([0, 1], 0, 1) };
  expect(linePath(measured(rows), scales)).toBe("M0,0L1,1M3,3L4,4");
});

test.each([
  ["Europe/Amsterdam", NOW, ["18:00", "Thu", "06:00", "12:00"]],
  ["Asia/Kathmandu", NOW, ["Thu", "06:00", "12:00", "18:00"]],
  // The clocks go forward in this night.
  ["Europe/Amsterdam", NOW + 24 * DAY, ["18:00", "Sun", "06:00", "12:00", "18:00"]],
])("ticks fall on round hours in %s", (zone, start, labels) => {
  const ticks = clockTicks([start, start + DAY], formatFor({}, zone))(5);
  expect(ticks.map(({ text }) => text)).toEqual(labels);
});

test.each([
  [
    [3, 5],
    [0, 5],
  ],
  [
    [-3, -5],
    [-5, 0],
  ],
])("bars of %o stand on zero", (values, range) => {
  const series = [{ ...measured(values.map((value, at) => [at, value])), barWidth: 1 }];
  expect(valueRange({ series, scale: METER })).toEqual(range);
});

test("a bar and its band lie in the hour that ends at their time", () => {
  const series = {
    ...measured(
      centred([
        [HOUR, 2, 1, 4],
        [2 * HOUR, null],
      ]),
    ),
    barWidth: HOUR,
  };
  const scales = { x: scale([0, HOUR], 0, 8), y: scale([0, 1], 0, 1) };
  expect(barPaths(series, scales)).toEqual({
    bars: "M1.0,0.0V2.0H7.0V0.0Z",
    band: "M0.0,1.0V4.0H8.0V1.0Z",
  });
});
