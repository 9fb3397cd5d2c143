/** The visual editor, made of Home Assistant's own form. */

import { html, LitElement, nothing } from "lit";
import { CHOICES, type Config, DEFAULTS, DOMAIN, parseConfig } from "./config";
import { fire, type HomeAssistant } from "./hass";
import { Words } from "./words";

type Option = Exclude<keyof Config, "type">;

export class Editor extends LitElement {
  static override properties = { hass: { attribute: false }, config: { state: true } };

  declare hass?: HomeAssistant;
  declare private config?: Config;

  setConfig(config: object): void {
    this.config = parseConfig(config, Words.ofPage());
  }

  protected override render() {
    const { hass, config } = this;
    if (!hass || !config) return nothing;
    const words = new Words(hass.locale.language);
    return html`
      <ha-form
        .hass=${hass}
        .data=${{ ...config, hours: String(config.hours), days: String(config.days) }}
        .schema=${schemaOf(config, words)}
        .computeLabel=${({ name }: { name: Option | "" }) => name && words.say(`option.${name}`)}
        @value-changed=${this.change}
      ></ha-form>
    `;
  }

  /** Leave out what is empty or as by default, so that the YAML stays short. */
  private change(event: CustomEvent<{ value: Record<string, unknown> }>): void {
    event.stopPropagation();
    const { value } = event.detail;
    const defaults: Record<string, unknown> = DEFAULTS;
    const options = Object.entries({
      ...value,
      hours: Number(value.hours),
      days: Number(value.days),
    });
    const kept = options.filter(([option, chosen]) => chosen && chosen !== defaults[option]);
    fire(this, "config-changed", { config: Object.fromEntries(kept) });
  }
}

function schemaOf({ view }: Config, words: Words): object[] {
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
        select("target", CHOICES.target, (value) => words.say(`target.${value}`)),
      ],
    },
    ...particular[view],
  ];
}
