import { expect, test } from "vitest";
import type { Glance, Home, Watch } from "../src/payload";
import { rowsOf } from "../src/views/home";

const place = (
  name: string,
  watch: Partial<Watch>,
  targets: object = { temperature: { forecast: {} } },
) => ({ state: "running", name, targets, watches: [{ probability: 0, ...watch }] }) as Glance;
const rows = (...places: Home["places"]) => rowsOf({ state: "home", places }, "temperature");

test("alarms come first, then what cannot see, what is likely, what is calm and what is off", () => {
  const sorted = rows(
    { state: "disabled", name: "Attic" },
    place("Study", { probability: 2 }),
    place("Bedroom", {}),
    place("Cellar", { probability: 10 }),
    place("Garage", { probability: 25 }),
    place("Shed", { probability: null }),
    place("Porch", {}, { temperature: { forecast: null } }),
    { state: "failed", name: "Pool" },
    place("Yard", { probability: 40, alarm: true }),
  );
  expect(sorted.map(({ name }) => name).join(" ")).toBe(
    "Yard Pool Porch Shed Garage Cellar Bedroom Study Attic",
  );
});

test("a place without the card's target shows what it has", () => {
  expect(rows(place("Cellar", {}, { humidity: { forecast: {} } }))).toMatchObject([
    { key: "humidity" },
  ]);
});
