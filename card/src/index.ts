/** Register the card with the dashboard. */

import { Card } from "./card";
import { Chart } from "./chart/chart";
import { DOMAIN, TAG } from "./config";
import { Editor } from "./editor";
import type { HomeAssistant } from "./hass";
import { Words } from "./words";

function getEntitySuggestion(hass: HomeAssistant, entityId: string) {
  const { platform, device_id: device = "" } = hass.entities[entityId] ?? {};
  const place = platform === DOMAIN && hass.devices[device]?.primary_config_entry;
  return place ? { config: { type: `custom:${TAG}`, place } } : null;
}

// Before 2026.11 the frontend may replace the registry of elements after this module has run.
void customElements.whenDefined("home-assistant").then(() => {
  // After an update, a page that is still open loads the new bundle beside the old one.
  if (customElements.get(TAG)) return;
  customElements.define("weatherglass-chart", Chart);
  customElements.define(`${TAG}-editor`, Editor);
  customElements.define(TAG, Card);
  window.customCards ??= [];
  window.customCards.push({
    type: TAG,
    name: "Weatherglass",
    get description() {
      return Words.ofPage().say("picker.description");
    },
    preview: true,
    getEntitySuggestion,
  });
});
