"""What a watch looks out for, and what it says, in the user's units."""

from collections.abc import Mapping
from typing import Any

from ..const import (
    ABOVE,
    BELOW,
    CONF_DIRECTION,
    CONF_DURATION,
    CONF_QUANTITY,
    CONF_SENSITIVITY,
    CONF_THRESHOLD,
    CONF_WINDOW,
)
from ..engine import SLOT_MINUTES, Risk, Surprise, Tally
from ..runtime.settings import is_for_the_unexpected
from .quantities import Quantities
from .units import Unit


def unit_of_watch(quantities: Quantities, watch: Mapping[str, Any]) -> Unit:
    """Return the unit of what is watched."""
    return quantities.unit(quantities.known[watch[CONF_QUANTITY]])


def show_event(quantities: Quantities, watch: Mapping[str, Any]) -> dict[str, Any]:
    """Describe what a watch looks out for."""
    unit = unit_of_watch(quantities, watch)
    subject = {"quantity": watch[CONF_QUANTITY], "direction": watch[CONF_DIRECTION]}
    if is_for_the_unexpected(watch):
        return subject | {"sensitivity": watch[CONF_SENSITIVITY], "unit": unit.symbol}
    return subject | {
        "threshold": unit.show(watch[CONF_THRESHOLD]),
        "threshold_unit": unit.symbol,
        "window_hours": watch[CONF_WINDOW],
        "duration_hours": watch[CONF_DURATION],
    }


def show_risk(risk: Risk | None, unit: Unit) -> dict[str, Any]:
    """Describe how likely an event is. Without a risk, the keys are still there."""
    if risk is None:
        return dict.fromkeys(("probability", "expected_at", "extreme", "happening"))
    return {
        "probability": round(100 * risk.probability),
        "expected_at": risk.expected_at and risk.expected_at.isoformat(),
        "extreme": unit.show(risk.extreme),
        "happening": risk.happening,
    }


def show_surprise(surprise: Surprise | None, unit: Unit) -> dict[str, Any]:
    """Describe how a reading has left its forecast. If it has not, the keys are still there."""
    if surprise is None:
        return dict.fromkeys(("since", "side", "reading", "expected", "lower", "upper"))
    return {
        "since": surprise.since.isoformat(),
        "side": ABOVE if surprise.above else BELOW,
        "reading": unit.show(surprise.reading),
        "expected": unit.show(surprise.expected),
        "lower": unit.show(surprise.lower),
        "upper": unit.show(surprise.upper),
    }


def show_tally(tally: Tally) -> dict[str, Any]:
    """Describe how a watch has done."""
    warning = round(tally.total_warning * SLOT_MINUTES / tally.caught) if tally.caught else None
    return {
        "caught": tally.caught,
        "missed": tally.missed,
        "false_alarms": tally.false_alarms,
        "mean_warning_minutes": warning,
    }
