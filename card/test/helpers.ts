import { Format } from "../src/format";
import type { Locale } from "../src/hass";

/** 17:00 in Amsterdam, on a Wednesday. */
export const NOW = Date.UTC(2027, 2, 3, 16) / 1000;

export function formatFor(changes: Partial<Locale> = {}, zone = "Europe/Amsterdam"): Format {
  const usual = { number_format: "language", time_format: "language", time_zone: "server" };
  return Format.of({ language: "en-GB", ...usual, ...changes }, zone);
}

/** Turn each kind of space into the ordinary one. */
export const plain = (text: string) => text.replace(/\s/g, " ");
