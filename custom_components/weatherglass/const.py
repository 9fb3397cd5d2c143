"""Constants of the Weatherglass integration."""

import logging
from typing import Final

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN

DOMAIN: Final = "weatherglass"
LOGGER = logging.getLogger(__package__)

CONF_TEMPERATURE: Final = "temperature"
CONF_HUMIDITY: Final = "humidity"
CONF_PRESSURE: Final = "pressure"
CONF_SENSORS: Final = "sensors"
CONF_SOLAR: Final = "solar"
CONF_SERIES: Final = "series"
CONF_KIND: Final = "kind"
CONF_PLACEMENT: Final = "placement"
CONF_WEATHER: Final = "weather"
CONF_THERMOSTAT: Final = "thermostat"
CONF_OUTDOOR_TEMPERATURE: Final = "outdoor_temperature"

AWAY: Final = (STATE_UNAVAILABLE, STATE_UNKNOWN)
"""The states of an entity that has nothing to say."""
MOST_SERIES: Final = 12

INDOOR: Final = "indoor"
OUTDOOR: Final = "outdoor"

CONF_CONFIDENCE: Final = "confidence"
CONF_TUNING: Final = "tuning"
DEFAULT_CONFIDENCE: Final = 90

SUBENTRY_HISTORY: Final = "history"
SUBENTRY_WATCH: Final = "watch"
EVENT_WATCH: Final = f"{DOMAIN}_watch"
ALARM: Final = "alarm"
CONF_QUANTITY: Final = "quantity"
CONF_DIRECTION: Final = "direction"
CONF_THRESHOLD: Final = "threshold"
CONF_WINDOW: Final = "window"
CONF_DURATION: Final = "duration"
CONF_PROBABILITY: Final = "probability"
CONF_SENSITIVITY: Final = "sensitivity"
CONF_WALL_TEMPERATURE: Final = "wall_temperature"

ABOVE: Final = "above"
BELOW: Final = "below"
EITHER: Final = "either"
