"""What the actions share."""

from collections.abc import Callable, Coroutine, Mapping
import math
from typing import Any

from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import ServiceCall, ServiceResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_get_config_entry

from ..const import DOMAIN
from ..coordinator import WeatherglassCoordinator
from ..schemas import vol

type Handler = Callable[[ServiceCall], Coroutine[Any, Any, ServiceResponse]]
type Actions = Mapping[str, tuple[Handler, vol.Schema]]

PLACE = vol.Schema({vol.Required(ATTR_CONFIG_ENTRY_ID): cv.string})


def coordinator_of(call: ServiceCall) -> WeatherglassCoordinator:
    """Return the coordinator of the place that a call names."""
    return async_get_config_entry(call.hass, DOMAIN, call.data[ATTR_CONFIG_ENTRY_ID]).runtime_data


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise vol.Invalid("expected a finite number")
    return value


def number(lowest: float | None = None, highest: float | None = None) -> Callable[[Any], Any]:
    """Return a validator of numbers."""
    return vol.All(vol.Coerce(float), _finite, vol.Range(lowest, highest))
