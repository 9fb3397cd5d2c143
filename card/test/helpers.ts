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

const level = { adds_up: false };
export const CELSIUS = { ...level, kind: "temperature", unit: "°C", decimals: 1, noticeable: 0.5 };
export const HUMIDITY = { ...level, kind: "humidity", unit: "%", decimals: 0, noticeable: 3 };
export const PPM = { ...level, kind: "carbon_dioxide", unit: "ppm", decimals: 0, noticeable: 50 };
export const METER = { adds_up: true, kind: "energy", unit: "kW", decimals: 2, noticeable: 0.1 };
export const KWH = { unit: "kWh", decimals: 1, noticeable: 0.5 };
