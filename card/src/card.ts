/** The card: it follows a place or the whole home, and shows the chosen view of it. */

import type { Connection } from "home-assistant-js-websocket";
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { seriesStyles } from "./chart/styles";
import { type Config, parseConfig, type Selection, TAG } from "./config";
import { follow } from "./feed";
import { Format } from "./format";
import { fire, type GridOptions, type HomeAssistant, placesOf } from "./hass";
import type { Payload, Place } from "./payload";
import { iconOf, keyOf } from "./series";
import { buttonStyles } from "./styles/buttons";
import { cardStyles } from "./styles/card";
import { scoreStyles } from "./styles/scores";
import { tileStyles } from "./styles/tile";
import { compactView, quietTile, titleOf } from "./views/compact";
import { forecastView } from "./views/forecast";
import { header } from "./views/header";
import { homeView } from "./views/home";
import { outageNotice } from "./views/outage";
import { outlookView } from "./views/outlook";
import { ABSENCE_ICONS, emptyState, type Scene } from "./views/parts";
import { recordView } from "./views/record";
import { surpriseNotices } from "./views/watches";
import { Words } from "./words";

const VIEWS = { forecast: forecastView, track_record: recordView, outlook: outlookView };
/** In the masonry view's units of 50 pixels. */
const SIZES = { forecast: 8, track_record: 13, outlook: 9, compact: 1, home: 6 };

const isHome = (config?: Config) => config?.view === "home";

export class Card extends LitElement {
  static override styles = [seriesStyles, cardStyles, buttonStyles, scoreStyles, tileStyles];
  static override properties = {
    config: { state: true },
    connection: { state: true },
    format: { state: true },
    payload: { state: true },
  };

  declare private config?: Config;
  declare private connection?: Connection;
  declare private format?: Format;
  declare private payload?: Payload;
  private states: HomeAssistant["states"] = {};
  private unfollow?: () => void;

  static getConfigElement(): HTMLElement {
    return document.createElement(`${TAG}-editor`);
  }

  static async getStubConfig(hass: HomeAssistant): Promise<Partial<Config>> {
    const entries = await placesOf(hass.connection);
    const entry = entries.find(({ state }) => state === "loaded");
    return entry ? { place: entry.entry_id } : {};
  }

  /** This is set whenever any entity changes, so it redraws only for what the card uses. */
  set hass(hass: HomeAssistant) {
    this.connection = hass.connection;
    this.format = Format.of(hass.locale, hass.config.time_zone);
    this.states = hass.states;
  }

  setConfig(config: object): void {
    this.config = parseConfig(config, Words.ofPage());
  }

  getCardSize(): number {
    return SIZES[this.config?.view ?? "forecast"];
  }

  getGridOptions(): GridOptions {
    return this.config?.view === "compact"
      ? { columns: 6, rows: 1, min_columns: 6, min_rows: 1, max_rows: 1 }
      : { columns: 12, rows: "auto", min_columns: 9, min_rows: 6 };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.followPlace();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.followPlace();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before: Config | undefined = changed.get("config");
    const moved =
      changed.has("config") &&
      (before?.place !== this.config?.place || isHome(before) !== isHome(this.config));
    if (moved || changed.has("connection")) {
      this.payload = undefined;
      this.followPlace();
    }
  }

  private followPlace(): void {
    this.unfollow?.();
    this.unfollow = undefined;
    const { config, connection } = this;
    if (this.isConnected && connection && (isHome(config) || config?.place)) {
      this.unfollow = follow(connection, isHome(config) ? undefined : config?.place, (payload) => {
        this.payload = payload;
      });
    }
  }

  protected override render() {
    const { config, format, payload } = this;
    if (!config || !format) return nothing;
    const name = config.name || (payload && "name" in payload && payload.name) || "Weatherglass";
    let content: unknown = nothing;
    let kind = "";
    if (payload?.state === "home") {
      content = homeView(payload, config, format, this.open);
    } else if (payload?.state === "running") {
      const key = keyOf(payload, config.target) ?? config.target ?? "";
      kind = payload.targets[key]?.kind ?? "";
      content = this.renderPlace(name, key, config, payload, format);
    } else if (payload || !(config.place || isHome(config))) {
      const state = payload?.state ?? "unset";
      const [path, title] = [ABSENCE_ICONS[state], format.say(`${state}.title`)];
      content =
        config.view === "compact"
          ? quietTile(path, name, title)
          : emptyState(path, title, format.say(`${state}.text`, { name }));
    }
    return html`<ha-card><div class="card ${config.view}-view" data-kind=${kind}>${content}</div></ha-card>`;
  }

  private readonly open = (entityId: string) => fire(this, "hass-more-info", { entityId });

  private renderPlace(name: string, key: string, config: Config, place: Place, format: Format) {
    const select = (choice: Partial<Selection>) => {
      this.config = { ...config, ...choice };
    };
    const target = place.targets[key];
    const top = () => header(name, { config, place, key, format, select });
    if (!target) {
      const [path, phrase] = [iconOf(key), `no_sensor.${key}`];
      const title = format.say(format.has(phrase) ? phrase : "no_sensor.other");
      if (config.view === "compact") return quietTile(path, name, title);
      return [top(), emptyState(path, title, format.say("no_sensor_text", { name: place.name }))];
    }
    const scene: Scene = {
      config,
      place,
      key,
      target,
      watches: place.watches.filter((watch) => watch.target === key),
      sourceName: this.states[target.source]?.attributes.friendly_name ?? target.source,
      format,
      select,
    };
    if (config.view === "compact")
      return compactView(scene, config.name || titleOf(place, target), this.open);
    return config.view === "home"
      ? nothing
      : [top(), outageNotice(scene), surpriseNotices(scene), VIEWS[config.view](scene)];
  }
}
