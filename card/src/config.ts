/** The card's options. */

import type { Words } from "./words";

export const TAG = "weatherglass-card";
export const DOMAIN = "weatherglass";

export const CHOICES = {
  view: ["forecast", "track_record", "outlook", "compact", "home"],
  hours: [3, 12, 24],
  days: [14, 30, 90, 180],
} as const;

export type Selection = { [Option in keyof typeof CHOICES]: (typeof CHOICES)[Option][number] } & {
  /** A series' key, or its sensor's entity ID. */
  target?: string;
};
export type Horizon = Selection["hours"];

export interface Config extends Selection {
  type: string;
  /** The ID of a config entry. */
  place?: string;
  name?: string;
  provider: boolean;
}

export const DEFAULTS = {
  view: "forecast",
  hours: 12,
  days: 14,
  provider: false,
} as const satisfies Partial<Config>;

/** Fill in the defaults, or throw the error that the dashboard shows in place of the card. */
export function parseConfig(given: object, words: Words): Config {
  const config: Record<string, unknown> = { ...DEFAULTS, ...given };
  const allowed: Record<string, readonly unknown[]> = { ...CHOICES, provider: [true, false] };
  for (const [option, values] of Object.entries(allowed)) {
    if (!values.includes(config[option])) {
      throw new Error(words.say("error.choice", { option, values: values.join(", ") }));
    }
  }
  for (const option of ["place", "name", "target"]) {
    if (typeof (config[option] ?? "") !== "string") {
      throw new Error(words.say("error.text", { option }));
    }
  }
  return config as unknown as Config;
}
