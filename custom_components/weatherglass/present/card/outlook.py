"""What the outlook view draws."""

from calendar import timegm
from itertools import takewhile
from typing import Any

from ...engine import Series, TargetOutlook
from ..responses import show_basis
from ..units import Unit
from .chart_rows import band
from .scale import scale_of_totals


def show_outlook(outlook: TargetOutlook, target: Series, unit: Unit) -> dict[str, Any]:
    """Describe the days ahead. A date is sent as its midnight in UTC, and the normal comes last."""
    next_day = outlook.days[0]
    return {
        "scale": scale_of_totals((next_day.lower, next_day.upper), unit)
        if target.kind.adds_up
        else None,
        "days": [
            [timegm(day.date.timetuple()), *band(day, unit), unit.show(day.normal)]
            for day in outlook.days
        ],
        "skilful_days": len(list(takewhile(lambda day: day.beats_climatology, outlook.days))),
        **show_basis(outlook),
    }
