"""What the track record view draws."""

from collections import defaultdict
from typing import Any

import numpy as np

from ...engine import SLOTS_PER_DAY, AsIssued, Prediction, Quantity, Series, TargetScores, head_name
from ..quantities import Quantities
from ..responses import percent, show_scores
from .chart_rows import band_row, measured

_HOURS_AHEAD = (3, 12, 24)
_SPAN = 3 * SLOTS_PER_DAY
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
    horizons = {}
    for hours in _HOURS_AHEAD:
        live, replayed = as_issued.due(target, hours, prediction.issued - _SPAN, prediction.issued)
        horizons[hours] = {
            "live": [band_row(point, unit) for point in live],
            "replayed": [band_row(point, unit) for point in replayed],
            "members": _members(scores, head_name(hours), linked=linked),
        }
    return {
        "measured": measured(prediction, target, np.arange(_SPAN, -1, -3), unit),
        "horizons": horizons,
        "basis": scores.basis,
        "scores": show_scores(scores.best, target, quantities),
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
