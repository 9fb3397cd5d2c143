"""Recent forecasts as they were issued, to lay over what happened."""

from dataclasses import dataclass

import numpy as np

from ..curves import Point
from ..series.kinds import Series
from ..series.slots import SLOT_MINUTES, SLOTS_PER_HOUR, time_of
from .track_record import TrackRecord


@dataclass(frozen=True)
class AsIssued:
    """Copies of the two track records."""

    live: TrackRecord
    replayed: TrackRecord

    def due(
        self, target: Series, hours: int, after: int, until: int
    ) -> tuple[list[Point], list[Point]]:
        """Return the live and the replayed forecasts, so many hours ahead, for a span of slots."""
        live, replayed = (
            _due(record, target, hours, after, until) for record in (self.live, self.replayed)
        )
        # A rebuild replays hours that were also forecast live, and what was shown then counts.
        return list(live.values()), [point for slot, point in replayed.items() if slot not in live]


def head_name(hours: int) -> str:
    """Return the name under which a horizon is scored."""
    return f"{hours * SLOTS_PER_HOUR * SLOT_MINUTES}min"


def _due(
    record: TrackRecord, target: Series, hours: int, after: int, until: int
) -> dict[int, Point]:
    valid = record.issued + hours * SLOTS_PER_HOUR
    bands = record.bands(target, head_name(hours))
    shown = (after <= valid) & (valid <= until) & np.isfinite(bands).all(1)
    rows = zip(valid[shown].tolist(), bands[shown].tolist(), strict=True)
    return {slot: Point(time_of(slot), *band) for slot, band in rows}
