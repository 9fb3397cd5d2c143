"""The grid of five-minute slots, and the site whose clock it is read by."""

from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.floating[Any]]
type Ints = NDArray[np.integer[Any]]
type Flags = NDArray[np.bool_]

# Time is counted in slots: slot n is the five minutes that end at n * 300 seconds after 1970.
SLOT_SECONDS = 300
SLOT_MINUTES = 5
SLOTS_PER_HOUR = 12
SLOTS_PER_DAY = 24 * SLOTS_PER_HOUR
_QUARTER = SLOTS_PER_HOUR // 4


@dataclass(frozen=True, kw_only=True)
class Site:
    """Where a place is."""

    latitude: float
    longitude: float
    time_zone: tzinfo
    indoor: bool
    shared_devices: tuple[tuple[str, ...], ...] = ()
    """The keys of each group of series that one device reports."""
    may_have_thermostat: bool = True
    """False if none is linked, so that the end of an old one's setpoints is not taken for off."""

    def local(self, slots: Ints) -> Ints:
        """Shift slots by the UTC offset, so that `// SLOTS_PER_DAY` counts local days."""
        quarters = (slots // _QUARTER).tolist()
        return slots + np.array([_utc_offset(self.time_zone, quarter) for quarter in quarters], int)


@lru_cache(maxsize=4096)
def _utc_offset(zone: tzinfo, quarter: int) -> int:
    """Return the offset in slots. Clocks only ever change on a quarter of an hour."""
    offset = time_of(quarter * _QUARTER).astimezone(zone).utcoffset()
    return int(offset.total_seconds()) // SLOT_SECONDS if offset else 0


def slot_of(timestamp: float) -> int:
    """Return the first slot at which something that happened at `timestamp` is known."""
    return math.ceil(timestamp / SLOT_SECONDS)


@lru_cache(maxsize=1024)
def time_of(slot: int) -> datetime:
    """Return the moment at which a slot ends."""
    return datetime.fromtimestamp(slot * SLOT_SECONDS, UTC)


def is_weekend(local_slots: Ints) -> Flags:
    """Tell Saturdays and Sundays; day 0 was a Thursday."""
    return (local_slots // SLOTS_PER_DAY + 3) % 7 >= 5
