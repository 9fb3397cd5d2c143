import { expect, test } from "vitest";
import { formatFor, NOW, plain } from "./helpers";

test.each([
  [{}, "1,013.2 hPa"],
  [{ language: "de" }, "1.013,2 hPa"],
  [{ number_format: "space_comma" }, "1 013,2 hPa"],
  [{ language: "de", number_format: "none" }, "1013.2 hPa"],
])("numbers follow the profile %o", (profile, text) => {
  expect(plain(formatFor(profile).quantity(1013.24, "hPa", 1))).toBe(text);
});

test("each unit has its spacing, and zero has no sign", () => {
  expect(plain(formatFor().quantity(29.921, "inHg", 2))).toBe("29.92 inHg");
  expect(plain(formatFor().quantity(-0.04, "°C", 1))).toBe("0.0 °C");
  expect(formatFor().quantity(7.12, "", 1)).toBe("7.1");
  expect(formatFor().percent(35.2)).toBe("35%");
  expect(plain(formatFor({ language: "fr" }).percent(35.2))).toBe("35 %");
});

test.each([
  [{}, "17:00"],
  [{ language: "en" }, "5 PM"],
  [{ language: "en", time_format: "24" }, "17:00"],
  [{ time_format: "12" }, "5 pm"],
])("the clock follows the profile %o", (profile, text) => {
  expect(plain(formatFor(profile).time(NOW, "hour"))).toBe(text);
});

test("a calendar date is the same in every time zone", () => {
  const midnight = Date.UTC(2027, 2, 3) / 1000;
  expect(formatFor({}, "America/Los_Angeles").time(midnight, "date")).toBe("3 Mar");
});
