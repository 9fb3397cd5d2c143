"""What the track record view draws."""

from collections import defaultdict
from typing import Any

import numpy as np

from ...engine import (
    DAYS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    AsIssued,
    Prediction,
    Quantity,
    Series,
    TargetScores,
    head_name,
)
from ..quantities import Quantities
from ..responses import percent, show_scores
from .chart_rows import band_row, measured
from .scale import scale_of_totals

_HOURS_AHEAD = (3, 12, 24)
_SPAN = 3 * SLOTS_PER_DAY
_ENOUGH_LIVE_DAYS = 14
KIN = {
    "adapted": "learned",
    "provider_shifted": "provider",
    "provider_corrected": "provider",
}
"""Members that differ only in their method are shown as one."""


def show_record(
    as_issued: AsIssued,
    prediction: Prediction,
    scores: TargetScores,
    target: Series,
    quantities: Quantities,
) -> dict[str, Any]:
    """Describe the last three days as forecast and as measured, and the scores so far."""
    unit = quantities.unit(Quantity.of(target))
    linked = bool(np.isfinite(prediction.provider(target)).any())
    adds_up, horizons = target.kind.adds_up, {}
    for hours in _HOURS_AHEAD:
        live, replayed = as_issued.due(target, hours, prediction.issued - _SPAN, prediction.issued)
        horizons[hours] = {
            "live": [band_row(point, unit) for point in live],
            "replayed": [band_row(point, unit) for point in replayed],
            "members": _members(scores, head_name(hours), linked=linked),
        }
    # An amount is of an hour, and is set against the forecasts for that very hour.
    latest, step = (prediction.issued % SLOTS_PER_HOUR, SLOTS_PER_HOUR) if adds_up else (0, 3)
    return {
        "measured": measured(prediction, target, np.arange(latest, _SPAN + 1, step)[::-1], unit),
        "horizons": horizons,
        "basis": scores.basis,
        "scores": show_scores(scores.best, target, quantities),
        "totals": _totals(scores, target, quantities) if adds_up else None,
    }


def _totals(scores: TargetScores, target: Series, quantities: Quantities) -> dict[str, Any] | None:
    """Describe how the days' totals have done. A day has one outcome, so live scores come late."""
    live, replayed = (
        record["tomorrow"].count if "tomorrow" in record else 0
        for record in (scores.live, scores.replayed)
    )
    if not live and not replayed:
        return None
    is_live = live >= min(replayed, 24 * _ENOUGH_LIVE_DAYS)
    best = scores.live if is_live else scores.replayed
    days = {day: best[day] for day in DAYS if day in best}
    return {
        **scale_of_totals([days["tomorrow"].width], quantities.daily_unit(target)),
        "basis": "live" if is_live else "replayed",
        # A day is forecast anew every hour.
        "days": round(days["tomorrow"].count / 24),
        "scores": show_scores(days, target, quantities),
    }


def _members(scores: TargetScores, head: str, *, linked: bool) -> dict[str, float | None]:
    """Return each member's share in per cent, through both blends while a provider speaks."""
    outer = scores.linked_members.get(head, {}) if linked else {}
    weights = {name: member.weight for name, member in outer.items()}
    own = weights.pop("sensors", 0 if outer else 1)
    weights |= {name: own * member.weight for name, member in scores.members.get(head, {}).items()}
    shares: defaultdict[str, float] = defaultdict(float)
    for name, weight in weights.items():
        shares[KIN.get(name, name)] += weight
    return {name: percent(share) for name, share in shares.items()}
