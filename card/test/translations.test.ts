import { expect, test } from "vitest";
import en from "../src/translations/en.json";
import { TRANSLATIONS, Words } from "../src/words";

const placeholders = (strings: Record<string, string>) =>
  Object.entries(strings).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);

test.each(["de", "es", "fr", "nl"])("%s has the keys and placeholders of English", (language) => {
  const { _note, ...strings } = TRANSLATIONS[language] as Record<string, string>;
  expect(_note).toMatch(/^Machine-translated/);
  expect(placeholders(strings)).toEqual(placeholders(en));
});

test("a region takes its language, and an unknown language takes English", () => {
  expect(new Words("es-419").say("chart.now")).toBe("Ahora");
  expect(new Words("sv").say("chart.now")).toBe("Now");
});

test("a name is put in as it is", () => {
  expect(new Words("en").say("watch.state", { name: "$& {name}", state: "unknown" })).toBe(
    "$& {name}: unknown",
  );
});
