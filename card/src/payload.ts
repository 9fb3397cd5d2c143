/** What `weatherglass/subscribe` sends: times in seconds, values in the home's units. */

import type { Horizon } from "./config";

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const DAYS = ["today", "tomorrow"] as const;

export type Reading = [time: number, value: number | null];
export type Band = [time: number, value: number, lower: number, upper: number];
export type Day = [...Band, normal: number];

/** How a series' figures are written. */
export interface Scale {
  unit: string;
  decimals: number;
  /** The smallest change that is worth a word. */
  noticeable: number;
}

export interface Forecast {
  /** Starts with the present reading. A rate's or a meter's are means of the hour that ends then. */
  curve: [Band, ...Band[]];
  provider: Reading[];
  /** Those of the Low and High sensors, which cover 24 hours. Only a level has them. */
  low?: Band;
  high?: Band;
  /** A lesser low or high that comes before both, such as tonight's before a colder night. */
  sooner: { low?: Band; high?: Band };
}

export interface Totals extends Scale {
  so_far: number;
  today: [value: number, lower: number, upper: number];
  tomorrow: Totals["today"];
}

export interface Score {
  count: number;
  error: number;
  persistence_error: number;
  skill: number | null;
  coverage: number;
  confidence: number;
  /** Of the hours that the provider forecast too. */
  provider?: { count: number; error: number; our_error: number; skill: number | null };
}

export type Basis = "live" | "replayed";

export interface TotalsRecord extends Scale {
  basis: Basis;
  /** How many have been checked. */
  days: number;
  scores: { today?: Score; tomorrow: Score };
}

export interface TrackRecord {
  measured: Reading[];
  horizons: Record<Horizon, { live: Band[]; replayed: Band[]; members: Record<string, number> }>;
  basis: Basis;
  scores: Partial<Record<`${number}min`, Score>>;
  totals: TotalsRecord | null;
}

export interface Outlook {
  /** That of daily totals. Daily means have the sensor's own. */
  scale: Scale | null;
  /** A date is its midnight in UTC. */
  days: [Day, ...Day[]];
  skilful_days: number;
  basis: "typical_seasons" | "part_of_a_year" | "own_seasons";
}

export interface Sensor extends Scale {
  /** Null for air, whose names are translated. */
  name: string | null;
  kind: string;
  /** Whether it is a rate or a meter. */
  adds_up: boolean;
  source: string;
  /** What the sensor is sending, if that is not believed. */
  doubt: { value: number; since: number } | null;
  /** Null while the sensor is stale. */
  forecast: Forecast | null;
  totals: Totals | null;
}

export interface Target extends Sensor {
  last_reading: number | null;
  measured: Reading[];
  record: TrackRecord;
  outlook: Outlook | null;
}

export interface Surprise {
  since: number;
  side: "above" | "below";
  reading: number;
  expected: number;
  lower: number;
  upper: number;
}

export interface Watch {
  name: string;
  target: string;
  direction: "above" | "below" | "either";
  /** Null unless it lies on the target's own axis. */
  threshold: number | null;
  probability: number | null;
  happening: boolean;
  alarm: boolean;
  total?: { threshold: number; hours: number };
  unexpected?: { learning: boolean; surprise: Surprise | null };
}

/** A place without its charts. */
export interface Glance {
  state: "running";
  name: string;
  now: number;
  /** Of learning, in per cent. */
  progress: number;
  targets: Partial<Record<string, Sensor>>;
  watches: Watch[];
}

export interface Place extends Glance {
  confidence: number;
  nights: [number, number][];
  targets: Partial<Record<string, Target>>;
}

export interface Absence {
  state: "missing" | "disabled" | "failed" | "starting";
  name?: string;
}

export interface Home {
  state: "home";
  places: (Glance | Absence)[];
}

export type Payload = Place | Home | Absence;
