import { expect, test } from "vitest";
import type { Score } from "../src/payload";
import { againstPersistence, againstProvider } from "../src/views/scores";

const linkedLate = (count: number) =>
  ({ error: 1.5, persistence_error: 3, provider: { count, error: 1, our_error: 0.59 } }) as Score;

test("each rival is set against our error in the same hours", () => {
  expect(againstPersistence(linkedLate(48))).toEqual({ ours: 1.5, persistence: 3 });
  expect(againstProvider(linkedLate(48))).toEqual({ ours: 0.59, provider: 1 });
});

test("a provider with few outcomes is left out of the table", () => {
  expect(againstProvider(linkedLate(4))).toEqual({});
});
