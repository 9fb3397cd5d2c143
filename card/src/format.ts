/** Numbers and times as the user's profile asks for them. */

import type { Locale } from "./hass";
import type { Scale } from "./payload";
import { Words } from "./words";

const NUMBER_LOCALES: Record<string, string> = {
  comma_decimal: "en-US",
  decimal_comma: "de",
  space_comma: "fr",
  quote_decimal: "de-CH",
  none: "en-US",
};
const SPACE_BEFORE_PERCENT = /^(cs|de|fi|fr|sk|sv)\b/;
const MOST_REMEMBERED = 1000;

const STYLES = {
  time: { hour: "numeric", minute: "2-digit" },
  hour: { hour: "numeric" },
  weekday: { weekday: "short" },
  moment: { weekday: "short", hour: "numeric", minute: "2-digit" },
  dated: { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
  date: { day: "numeric", month: "short", timeZone: "UTC" },
  day: { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export class Format extends Words {
  private static latest?: Format;

  // Making an Intl formatter takes far longer than using one.
  private readonly numbers: Intl.NumberFormat[] = [];
  private readonly dates: Partial<Record<keyof typeof STYLES, Intl.DateTimeFormat>> = {};
  /** Every chart asks about the same hours, at every redraw. */
  private readonly minutes = new Map<number, number>();
  private readonly wallClock: Intl.DateTimeFormat;
  private readonly timeZone?: string;
  private readonly twelveHours: boolean;

  private constructor(
    private readonly locale: Locale,
    private readonly serverZone: string,
  ) {
    super(locale.language);
    const clock = locale.time_format;
    const usual = new Intl.DateTimeFormat(clock === "system" ? undefined : locale.language, {
      hour: "numeric",
    });
    this.twelveHours = clock === "12" || (clock !== "24" && !!usual.resolvedOptions().hour12);
    this.timeZone = locale.time_zone === "server" ? serverZone : undefined;
    this.wallClock = new Intl.DateTimeFormat("en-GB", {
      timeStyle: "short",
      timeZone: this.timeZone,
    });
  }

  /** Return the same object for as long as the profile stays the same. */
  static of(locale: Locale, serverZone: string): Format {
    if (Format.latest?.locale !== locale || Format.latest.serverZone !== serverZone) {
      Format.latest = new Format(locale, serverZone);
    }
    return Format.latest;
  }

  number(value: number, decimals = 0): string {
    const { number_format: style, language } = this.locale;
    this.numbers[decimals] ??= new Intl.NumberFormat(
      style === "system" ? undefined : (NUMBER_LOCALES[style] ?? language),
      {
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
        useGrouping: style !== "none",
      },
    );
    // Adding zero turns the -0 of a rounded -0.04 into 0.
    return this.numbers[decimals].format(Number(value.toFixed(decimals)) + 0);
  }

  quantity(value: number, unit: string, decimals: number): string {
    const tight = !unit || (unit === "%" && !SPACE_BEFORE_PERCENT.test(this.locale.language));
    return `${this.number(value, decimals)}${tight ? "" : "\u00a0"}${unit}`;
  }

  reading(value: number, { unit, decimals }: Scale): string {
    return this.quantity(value, unit, decimals);
  }

  range(lower: number, upper: number, { decimals }: Scale): string {
    return this.say("chart.range", {
      lower: this.number(lower, decimals),
      upper: this.number(upper, decimals),
    });
  }

  /** Tell whether the ends of a band would be written differently. */
  isRange(lower: number, upper: number, { decimals }: Scale): boolean {
    return this.number(lower, decimals) !== this.number(upper, decimals);
  }

  /** A threshold is written as the user gave it. */
  threshold(value: number, { unit, decimals }: Scale): string {
    return this.quantity(value, unit, Number.isInteger(value) ? 0 : Math.max(decimals, 1));
  }

  percent(value: number): string {
    return this.quantity(value, "%", 0);
  }

  /** The styles `date` and `day` are for calendar dates, given as their midnight in UTC. */
  time(seconds: number, wanted: keyof typeof STYLES = "time"): string {
    const style = wanted === "hour" && !this.twelveHours ? "time" : wanted;
    this.dates[style] ??= new Intl.DateTimeFormat(this.locale.language, {
      timeZone: this.timeZone,
      hourCycle: this.twelveHours ? "h12" : "h23",
      ...STYLES[style],
      ...("hour" in STYLES[style] && !this.twelveHours && { hour: "2-digit" }),
    });
    return this.dates[style].format(seconds * 1000);
  }

  /** Return the minutes since midnight on the user's clock. */
  minuteOfDay(seconds: number): number {
    let minute = this.minutes.get(seconds);
    if (minute === undefined) {
      const [hours, minutes] = this.wallClock.format(seconds * 1000).split(":");
      minute = 60 * Number(hours) + Number(minutes);
      if (this.minutes.size > MOST_REMEMBERED) this.minutes.clear();
      this.minutes.set(seconds, minute);
    }
    return minute;
  }
}
