"""The words and the clock of what Weatherglass says and sends."""

from homeassistant.core import HomeAssistant
from homeassistant.generated.languages import LANGUAGES
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN
from .quantities import Quantities

_TWELVE_HOUR_COUNTRIES = {"AU", "CA", "IN", "NZ", "PH", "US"}
"""Where English is written with a 12-hour clock. Home Assistant keeps no clock for the home."""


async def async_phrases(hass: HomeAssistant, language: str = "") -> dict[str, str]:
    """Return the phrases, and `clock` for `strftime`, in a language or else in the home's."""
    language = language.partition("-")[0]
    if language not in LANGUAGES:
        language = hass.config.language.partition("-")[0]
    texts = await async_get_translations(hass, language, "common", [DOMAIN])
    twelve_hours = language == "en" and hass.config.country in _TWELVE_HOUR_COUNTRIES
    phrases = {key.rpartition(".")[2]: text for key, text in texts.items()}
    return phrases | {"clock": "%-I:%M %p" if twelve_hours else "%H:%M"}


async def async_labels(hass: HomeAssistant, quantities: Quantities) -> dict[str, str]:
    """Name the quantities of a place's added sensors for a list to choose from, by key."""
    total_of = (await async_phrases(hass))["total_of"]
    labels = {}
    for quantity in quantities.possible:
        if name := quantities.name(quantity):
            label = total_of.format(name=name) if quantity.is_total else name
            symbol = quantities.unit(quantity).symbol
            labels[quantity.key] = f"{label} ({symbol})" if symbol else label
    return labels
