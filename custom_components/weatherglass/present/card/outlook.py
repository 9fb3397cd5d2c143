"""What the outlook view draws."""

from calendar import timegm
from itertools import takewhile
from typing import Any

from ...engine import TargetOutlook
from ..responses import show_basis
from ..units import Unit
from .chart_rows import band


def show_outlook(outlook: TargetOutlook, unit: Unit) -> dict[str, Any]:
    """Describe the days ahead. A date is sent as its midnight in UTC, and the normal comes last."""
    return {
        "days": [
            [timegm(day.date.timetuple()), *band(day, unit), unit.show(day.normal)]
            for day in outlook.days
        ],
        "skilful_days": len(list(takewhile(lambda day: day.beats_climatology, outlook.days))),
        **show_basis(outlook),
    }
