/** What `weatherglass/subscribe` sends: times in seconds, values in the home's units. */

import type { Horizon, TargetName } from "./config";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

export type Reading = [time: number, value: number | null];
export type Band = [time: number, value: number, lower: number, upper: number];
export type Day = [...Band, normal: number];

export interface Forecast {
  /** Starts with the present reading. */
  curve: [Band, ...Band[]];
  provider: Reading[];
  /** Those of the Low and High sensors, which cover 24 hours. */
  low: Band;
  high: Band;
  /** A lesser low or high that comes before both, such as tonight's before a colder night. */
  sooner: { low?: Band; high?: Band };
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

export interface TrackRecord {
  measured: Reading[];
  horizons: Record<Horizon, { live: Band[]; replayed: Band[]; members: Record<string, number> }>;
  basis: "live" | "replayed";
  scores: Partial<Record<`${number}min`, Score>>;
}

export interface Outlook {
  /** A date is its midnight in UTC. */
  days: [Day, ...Day[]];
  skilful_days: number;
  basis: "typical_seasons" | "part_of_a_year" | "own_seasons";
}

export interface Sensor {
  unit: string;
  source: string;
  /** What the sensor is sending, if that is not believed. */
  doubt: { value: number; since: number } | null;
  /** Null while the sensor is stale. */
  forecast: Forecast | null;
}

export interface Target extends Sensor {
  last_reading: number | null;
  measured: Reading[];
  record: TrackRecord;
  outlook: Outlook | null;
}

export interface Watch {
  name: string;
  target: TargetName;
  direction: "above" | "below";
  /** Null unless it lies on the target's own axis. */
  threshold: number | null;
  probability: number | null;
  happening: boolean;
  alarm: boolean;
}

/** A place without its charts. */
export interface Glance {
  state: "running";
  name: string;
  now: number;
  /** Of learning, in per cent. */
  progress: number;
  targets: Partial<Record<TargetName, Sensor>>;
  watches: Watch[];
}

export interface Place extends Glance {
  confidence: number;
  nights: [number, number][];
  targets: Partial<Record<TargetName, Target>>;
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
