import { expect, test } from "vitest";
import { parseConfig } from "../src/config";
import { Words } from "../src/words";

const words = new Words("en");

test("defaults fill in, and the dashboard's own options pass through", () => {
  const config = parseConfig({ hours: 3, grid_options: { rows: 6 } }, words);
  expect(config).toMatchObject({ view: "forecast", hours: 3, grid_options: { rows: 6 } });
});

test.each([
  [{ view: "radar" }, "view must be one of: forecast, track_record, outlook, compact, home"],
  [{ hours: 5 }, "hours must be one of: 3, 12, 24"],
  [{ provider: "yes" }, "provider must be one of: true, false"],
  [{ target: 2 }, "target must be text"],
  [{ place: ["a"] }, "place must be text"],
])("%o is refused", (config, message) => {
  expect(() => parseConfig(config, words)).toThrow(message);
});
