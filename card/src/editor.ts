/** The visual editor, made of Home Assistant's own form. */

import { html, LitElement, nothing } from "lit";
import { CHOICES, type Config, DEFAULTS, DOMAIN, parseConfig } from "./config";
import { follow } from "./feed";
import { fire, type HomeAssistant } from "./hass";
import type { Glance, Payload } from "./payload";
import { keyOf, nameOf } from "./series";
import { Words } from "./words";

type Option = Exclude<keyof Config, "type">;

export class Editor extends LitElement {
  static override properties = {
    hass: { attribute: false },
    config: { state: true },
    payload: { state: true },
  };

  declare hass?: HomeAssistant;
  declare private config?: Config;
  declare private payload?: Payload;
  private followed?: { place?: string; unfollow: () => void };

  setConfig(config: object): void {
    this.config = parseConfig(config, Words.ofPage());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unfollow();
  }

  /** The series to choose from are those that the card itself is sent. */
  protected override willUpdate(): void {
    const { hass, config } = this;
    if (!hass || !config || !this.isConnected) return;
    const place = config.view === "home" ? undefined : config.place;
    if (this.followed && this.followed.place === place) return;
    this.unfollow();
    const unfollow = follow(hass.connection, place, (payload) => {
      this.payload = payload;
    });
    this.followed = { place, unfollow };
  }

  private unfollow(): void {
    this.followed?.unfollow();
    this.followed = this.payload = undefined;
  }

  private get places(): Glance[] {
    const { payload } = this;
    const all = payload?.state === "home" ? payload.places : [payload];
    return all.filter((place) => place?.state === "running");
  }

  /** Return the names of the series by key. The one that is chosen is there even if it is gone. */
  private seriesNames({ target }: Config, words: Words): Map<string, string> {
    const names = new Map<string, string>();
    const add = (key: string, name?: string | null) =>
      names.has(key) || names.set(key, nameOf(key, name, words));
    for (const { targets } of this.places) {
      for (const [key, sensor] of Object.entries(targets)) add(key, sensor?.name);
    }
    if (target) add(target);
    return names;
  }

  /** What a card shows if it names no series. */
  private get usualTarget(): string | undefined {
    return this.payload?.state === "running" ? keyOf(this.payload) : "temperature";
  }

  protected override render() {
    const { hass, config } = this;
    if (!hass || !config) return nothing;
    const words = new Words(hass.locale.language);
    return html`
      <ha-form
        .hass=${hass}
        .data=${{ target: this.usualTarget, ...config, hours: String(config.hours), days: String(config.days) }}
        .schema=${schemaOf(config, this.seriesNames(config, words), words)}
        .computeLabel=${({ name }: { name: Option | "" }) => name && words.say(`option.${name}`)}
        @value-changed=${this.change}
      ></ha-form>
    `;
  }

  /** Leave out what is empty or as by default, so that the YAML stays short. */
  private change(event: CustomEvent<{ value: Record<string, unknown> }>): void {
    event.stopPropagation();
    const { value } = event.detail;
    const defaults: Record<string, unknown> = { ...DEFAULTS, target: this.usualTarget };
    const options = Object.entries({
      ...value,
      // Another place has other series.
      target: value.place === this.config?.place ? value.target : undefined,
      hours: Number(value.hours),
      days: Number(value.days),
    });
    const kept = options.filter(([option, chosen]) => chosen && chosen !== defaults[option]);
    fire(this, "config-changed", { config: Object.fromEntries(kept) });
  }
}

function schemaOf({ view }: Config, series: Map<string, string>, words: Words): object[] {
  const select = <Value>(
    name: Option,
    values: readonly Value[],
    label: (value: Value) => string,
  ) => ({
    name,
    required: true,
    selector: {
      select: {
        mode: "dropdown",
        options: values.map((value) => ({ value: String(value), label: label(value) })),
      },
    },
  });
  const particular = {
    forecast: [{ name: "provider", selector: { boolean: {} } }],
    track_record: [
      select("hours", CHOICES.hours, (hours) => words.say("record.before", { hours })),
    ],
    outlook: [select("days", CHOICES.days, (days) => words.say("unit.days", { days }))],
    compact: [],
    home: [],
  };
  const place = {
    name: "place",
    required: true,
    selector: { config_entry: { integration: DOMAIN } },
  };
  return [
    ...(view === "home" ? [] : [place]),
    { name: "name", selector: { text: {} } },
    {
      name: "",
      type: "grid",
      schema: [
        select("view", CHOICES.view, (value) => words.say(`view.${value}`)),
        select("target", [...series.keys()], (key) => series.get(key) ?? key),
      ],
    },
    ...particular[view],
  ];
}
