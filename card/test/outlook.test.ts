import { expect, test } from "vitest";
import { DAY, type Outlook } from "../src/payload";
import { plotOf } from "../src/views/outlook";
import type { Scene } from "../src/views/parts";
import { CELSIUS, formatFor } from "./helpers";

const outlook = {
  days: Array.from({ length: 180 }, (_, day) => [day * DAY, 5, 0, 9, 5]),
  skilful_days: 10,
} as Outlook;
const plotFor = (days: number) =>
  plotOf(outlook, { config: { days }, target: CELSIUS, format: formatFor() } as unknown as Scene);

test.each([
  [14, { text: "Proven up to here", anchor: "end" }],
  [180, { text: "Not proven from here", anchor: "start" }],
])("over %d days, the label lies on the side that it names", (days, label) => {
  expect(plotFor(days).divider).toMatchObject(label);
});

test("the normal is drawn in front of the forecast", () => {
  expect(plotFor(180).series.map(({ kind }) => kind)).toEqual(["forecast", "normal"]);
});
