"""What the actions and the conditions share."""

from collections.abc import Callable, Coroutine, Mapping
import math
from typing import Any

from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_get_config_entry
from homeassistant.helpers.translation import async_get_cached_translations

from ..const import DOMAIN
from ..coordinator import WeatherglassCoordinator
from ..engine import Prediction, Quantity
from ..present.units import Unit
from ..runtime.action_errors import failure, refusal
from ..runtime.settings import quantities_of
from ..schemas import vol

type Handler = Callable[[ServiceCall], Coroutine[Any, Any, ServiceResponse]]
type Actions = Mapping[str, tuple[Handler, vol.Schema]]

PLACE = vol.Schema({vol.Required(ATTR_CONFIG_ENTRY_ID): cv.string})


def coordinator_of(call: ServiceCall) -> WeatherglassCoordinator:
    """Return the coordinator of the place that a call names."""
    return async_get_config_entry(call.hass, DOMAIN, call.data[ATTR_CONFIG_ENTRY_ID]).runtime_data


def current_prediction(coordinator: WeatherglassCoordinator, needed: list[Quantity]) -> Prediction:
    """Return the current prediction, which has the needed quantities or else at least one."""
    entry, snapshot = coordinator.config_entry, coordinator.data
    for quantity in needed:
        if quantity not in quantities_of(entry.data):
            raise refusal(
                "no_sensor", place=entry.title, quantity=_name(coordinator.hass, quantity)
            )
    stale = [t for t in snapshot.stale if not needed or any(t in q.needs for q in needed)]
    blind = stale if needed else len(stale) == len(coordinator.settings.targets)
    if blind or snapshot.prediction is None:
        raise failure("stale", sources=", ".join(entry.data[t.key] for t in stale))
    return snapshot.prediction


def read_threshold(hass: HomeAssistant, quantity: Quantity, threshold: float) -> float:
    """Convert a threshold from the home's unit, and refuse one that no sensor could read."""
    unit = Unit.at_home(hass, quantity)
    if (target := quantity.target) is not None:
        lowest, highest = unit.show(target.kind.lowest), unit.show(target.kind.highest)
        if not lowest <= threshold <= highest:
            raise refusal(
                "impossible_threshold",
                lowest=f"{lowest:g}",
                highest=f"{highest:g}",
                unit=unit.symbol,
            )
    return unit.read(threshold)


def _name(hass: HomeAssistant, quantity: Quantity) -> str:
    names = async_get_cached_translations(hass, hass.config.language, "selector", DOMAIN)
    return names[f"component.{DOMAIN}.selector.quantity.options.{quantity}"]


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise vol.Invalid("expected a finite number")
    return value


def number(lowest: float | None = None, highest: float | None = None) -> Callable[[Any], Any]:
    """Return a validator of numbers."""
    return vol.All(vol.Coerce(float), _finite, vol.Range(lowest, highest))
