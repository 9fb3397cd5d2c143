"""What the card says of a watch."""

from typing import Any

from homeassistant.config_entries import ConfigSubentry

from ...const import CONF_QUANTITY, CONF_WALL_TEMPERATURE
from ...engine import SurpriseResult, WatchResult
from ..quantities import Quantities
from ..responses import percent
from ..units import Unit
from ..watches import show_event, show_surprise


def show_watch(
    quantities: Quantities, watch: ConfigSubentry, result: WatchResult
) -> dict[str, Any]:
    """Describe a watch. One that lacks its readings, or is still learning, has no probability."""
    quantity = quantities.known[watch.data[CONF_QUANTITY]]
    event, risk = show_event(quantities, watch.data), result.risk
    # A dew point, or the humidity at a wall, has no place on the axis of a sensor's readings.
    on_axis = quantity.target is not None and CONF_WALL_TEMPERATURE not in watch.data
    shown = {
        "name": watch.title,
        "target": quantity.needs[-1].key,
        "direction": event["direction"],
        "threshold": event.get("threshold") if on_axis else None,
        "probability": risk and percent(risk.probability),
        "happening": bool(risk and risk.happening),
        "alarm": bool(risk and result.raised),
    }
    if isinstance(result, SurpriseResult):
        shown["unexpected"] = _show_unexpected(result, quantities.unit(quantity))
    elif quantity.is_total:
        shown["total"] = {"threshold": event["threshold"], "hours": event["window_hours"]}
    return shown


def _show_unexpected(result: SurpriseResult, unit: Unit) -> dict[str, Any]:
    found = result.surprise
    surprise = found and show_surprise(found, unit) | {"since": round(found.since.timestamp())}
    return {"learning": result.learning, "surprise": surprise}
