/** The card's strings in the user's language. */

import de from "./translations/de.json";
import en from "./translations/en.json";
import es from "./translations/es.json";
import fr from "./translations/fr.json";
import nl from "./translations/nl.json";

export type Key = keyof typeof en;

export const TRANSLATIONS: Record<string, Record<Key, string>> = { de, en, es, fr, nl };

export class Words {
  private readonly strings: Record<Key, string>;

  constructor(language: string) {
    this.strings = TRANSLATIONS[language.replace(/-.*/, "")] ?? en;
  }

  /** For where the frontend hands over no `hass`. */
  static ofPage(): Words {
    return new Words(document.documentElement.lang);
  }

  has(key: string): key is Key {
    return key in this.strings;
  }

  say(key: Key, values: Record<string, string | number> = {}): string {
    return this.strings[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  }
}
