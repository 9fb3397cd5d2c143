"""Tell an inverter's sleep from its failure."""

import math

import numpy as np

from ..air.physics import sun_height
from ..state import Stateful
from .rows import Table
from .slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Flags, Site

# As sines of the sun's elevation. Panels give next to nothing below the first, and even under
# heavy cloud they have woken the inverter by the second.
_DUSK = 0.15
_BROAD_DAYLIGHT = 0.35
_SILENT_AFTER = SLOTS_PER_HOUR
_DEAD_AFTER = 3 * SLOTS_PER_DAY


class Night(Stateful):
    """Follows a solar sensor, which may be unavailable or silent from dusk until well past dawn."""

    STATE = ("heard", "unavailable", "asleep")

    def __init__(self, site: Site) -> None:
        """Start with nothing heard."""
        self._site = site
        self.heard = 0
        """The slot of the last number."""
        self.unavailable = False
        self.asleep = False

    def advance(self, reports: Table, first: int, last: int) -> Flags:
        """Take the sensor's reports of these slots, and tell in which of them it is asleep."""
        latest = dict(reports[["slot", "value"]].tolist())
        slots = np.arange(first, last + 1)
        asleep = []
        for slot, sun in zip(slots.tolist(), sun_height(slots, self._site).tolist(), strict=True):
            if slot in latest:
                self.unavailable = math.isnan(latest[slot])
                self.heard = self.heard if self.unavailable else slot
            silence = slot - self.heard
            is_quiet = (self.unavailable or silence > _SILENT_AFTER) and silence <= _DEAD_AFTER
            self.asleep = is_quiet and sun < (_BROAD_DAYLIGHT if self.asleep else _DUSK)
            asleep.append(self.asleep)
        return np.array(asleep, bool)
