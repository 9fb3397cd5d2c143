"""What the track record view draws."""

from collections import defaultdict
from typing import Any

import numpy as np

from ...engine.place import Place
from ...engine.prediction import Prediction
from ...engine.scoring.scorecard import TargetScores
from ...engine.scoring.track_record import SCORED, TrackRecord
from ...engine.series.quantities import DAY, HOUR, SLOT_MINUTES, Channel, time_of
from ...engine.snapshot import Point
from ..responses import percent, show_scores
from ..units import Unit
from .series import band_row, measured

_HOURS_AHEAD = (3, 12, 24)
_SPAN = 3 * DAY
KIN = {
    "adapted": "learned",
    "provider_shifted": "provider",
    "provider_corrected": "provider",
}
"""Members that differ only in their method are shown as one."""


def show_record(
    place: Place, prediction: Prediction, scores: TargetScores, target: Channel, unit: Unit
) -> dict[str, Any]:
    """Describe the last three days as forecast and as measured, and the scores so far."""
    linked = bool(np.isfinite(prediction.forecasts.provider[0, target]).any())
    horizons = {}
    for hours in _HOURS_AHEAD:
        live, replayed = (
            _said(record, target, hours, prediction.issued)
            for record in (place.record, place.model.replayed)
        )
        horizons[hours] = {
            "live": [band_row(point, unit) for point in live.values()],
            # A rebuild replays hours that were also forecast live, and what was shown then counts.
            "replayed": [band_row(p, unit) for slot, p in replayed.items() if slot not in live],
            "members": _members(scores, _head(hours), linked=linked),
        }
    return {
        "measured": measured(prediction, target, np.arange(_SPAN, -1, -3), unit),
        "horizons": horizons,
        "basis": scores.basis,
        "scores": show_scores(scores.best, unit),
    }


def _head(hours: int) -> str:
    return f"{hours * HOUR * SLOT_MINUTES}min"


def _said(record: TrackRecord, target: Channel, hours: int, now: int) -> dict[int, Point]:
    """Return the forecasts that have come due, by the slot that they were for."""
    valid = record.issued + hours * HOUR
    bands = record.said[:, target, list(SCORED).index(_head(hours)), :3]
    shown = (now - _SPAN <= valid) & (valid <= now) & np.isfinite(bands).all(1)
    rows = zip(valid[shown].tolist(), bands[shown].tolist(), strict=True)
    return {slot: Point(time_of(slot), *band) for slot, band in rows}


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
