/** The parts of Home Assistant's frontend that the card uses. */

import type { Connection, HassEntities } from "home-assistant-js-websocket";
import { DOMAIN } from "./config";

export interface Locale {
  language: string;
  number_format: string;
  time_format: string;
  time_zone: string;
}

export interface HomeAssistant {
  connection: Connection;
  config: { time_zone: string };
  locale: Locale;
  states: HassEntities;
  entities: Record<string, { platform?: string; device_id?: string } | undefined>;
  devices: Record<string, { primary_config_entry: string | null } | undefined>;
}

export interface GridOptions {
  columns: number;
  rows: number | "auto";
  min_columns: number;
  min_rows: number;
  max_rows?: number;
}

export interface CustomCard {
  type: string;
  name: string;
  description: string;
  preview: boolean;
  getEntitySuggestion: (hass: HomeAssistant, entityId: string) => { config: object } | null;
}

declare global {
  interface Window {
    customCards?: CustomCard[];
  }
}

export interface ConfigEntry {
  entry_id: string;
  title: string;
  state: string;
  disabled_by: string | null;
}

/** Return the places' config entries, which are known whether or not the integration is loaded. */
export function placesOf(connection: Connection): Promise<ConfigEntry[]> {
  return connection.sendMessagePromise({ type: "config_entries/get", domain: DOMAIN });
}

export function fire(element: HTMLElement, type: string, detail: object): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
