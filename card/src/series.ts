/** A place's series: their names, their icons, and which one a card shows. */

import {
  mdiBlur,
  mdiBrightness5,
  mdiChartLine,
  mdiFire,
  mdiFlash,
  mdiGauge,
  mdiMoleculeCo2,
  mdiSolarPower,
  mdiThermometer,
  mdiVolumeHigh,
  mdiWater,
  mdiWaterPercent,
  mdiWeatherWindy,
} from "@mdi/js";
import type { Glance } from "./payload";
import type { Words } from "./words";

const ICONS: Record<string, string> = {
  temperature: mdiThermometer,
  water_temperature: mdiThermometer,
  humidity: mdiWaterPercent,
  moisture: mdiWaterPercent,
  pressure: mdiGauge,
  carbon_dioxide: mdiMoleculeCo2,
  pm1: mdiBlur,
  pm25: mdiBlur,
  pm10: mdiBlur,
  illuminance: mdiBrightness5,
  irradiance: mdiBrightness5,
  wind_speed: mdiWeatherWindy,
  sound_pressure: mdiVolumeHigh,
  power: mdiFlash,
  energy: mdiFlash,
  solar_power: mdiSolarPower,
  solar_energy: mdiSolarPower,
  gas: mdiFire,
  water: mdiWater,
};

export const iconOf = (kind: string) => ICONS[kind] ?? mdiChartLine;

/** An added sensor goes by its own name, and one of air by a translation. */
export function nameOf(key: string, name: string | null | undefined, words: Words): string {
  const phrase = `target.${key}`;
  return name ?? (words.has(phrase) ? words.say(phrase) : key);
}

/** Find a series by its key or by its sensor's entity ID. With neither, take the place's first. */
export function keyOf({ targets }: Glance, wanted?: string): string | undefined {
  return Object.keys(targets).find(
    (key) => !wanted || key === wanted || targets[key]?.source === wanted,
  );
}
