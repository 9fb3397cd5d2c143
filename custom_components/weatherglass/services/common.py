"""What the actions and the conditions share."""

from collections.abc import Callable, Coroutine, Mapping
import math
from typing import Any

from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import ServiceCall, ServiceResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_get_config_entry
from homeassistant.helpers.translation import async_get_cached_translations

from ..const import DOMAIN
from ..coordinator import WeatherglassCoordinator
from ..engine import Prediction, Quantity
from ..present.quantities import Quantities
from ..runtime.action_errors import failure, refusal
from ..schemas import vol

type Handler = Callable[[ServiceCall], Coroutine[Any, Any, ServiceResponse]]
type Actions = Mapping[str, tuple[Handler, vol.Schema]]

PLACE = vol.Schema({vol.Required(ATTR_CONFIG_ENTRY_ID): cv.string})


def coordinator_of(call: ServiceCall) -> WeatherglassCoordinator:
    """Return the coordinator of the place that a call names."""
    return async_get_config_entry(call.hass, DOMAIN, call.data[ATTR_CONFIG_ENTRY_ID]).runtime_data


def quantity_named(coordinator: WeatherglassCoordinator, name: str) -> Quantity:
    """Return the quantity that has this key, or that this entity measures."""
    if (quantity := coordinator.quantities.find(name)) is None:
        possible = ", ".join(one.key for one in coordinator.quantities.possible)
        place = coordinator.config_entry.title
        raise refusal("unknown_quantity", place=place, quantity=name, possible=possible)
    return quantity


def current_prediction(coordinator: WeatherglassCoordinator, needed: list[Quantity]) -> Prediction:
    """Return the current prediction, which has the needed quantities or else at least one."""
    entry, snapshot = coordinator.config_entry, coordinator.data
    for quantity in needed:
        if quantity not in coordinator.quantities.possible:
            raise refusal("no_sensor", place=entry.title, quantity=_name(coordinator, quantity))
    stale = [t for t in snapshot.stale if not needed or any(t in q.needs for q in needed)]
    blind = stale if needed else len(stale) == len(coordinator.settings.targets)
    if blind or snapshot.prediction is None:
        raise failure("stale", sources=", ".join(map(coordinator.quantities.source, stale)))
    return snapshot.prediction


def read_threshold(quantities: Quantities, quantity: Quantity, threshold: float) -> float:
    """Convert a threshold from the unit shown, and refuse one that no sensor could read."""
    unit = quantities.unit(quantity)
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


def _name(coordinator: WeatherglassCoordinator, quantity: Quantity) -> str:
    hass = coordinator.hass
    names = async_get_cached_translations(hass, hass.config.language, "selector", DOMAIN)
    translated = f"component.{DOMAIN}.selector.quantity.options.{quantity.key}"
    return coordinator.quantities.name(quantity) or names[translated]


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise vol.Invalid("expected a finite number")
    return value


def number(lowest: float | None = None, highest: float | None = None) -> Callable[[Any], Any]:
    """Return a validator of numbers."""
    return vol.All(vol.Coerce(float), _finite, vol.Range(lowest, highest))
