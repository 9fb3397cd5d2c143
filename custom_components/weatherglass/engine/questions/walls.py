"""A wall's thermometer. It is screened like any sensor, but only its present value is kept."""

from collections.abc import Mapping
import math
from typing import Any

from ..series.doubt import Cause, Doubt
from ..series.kinds import TEMPERATURE
from ..series.rows import Rows
from ..series.screening import Screen
from ..series.slots import SLOTS_PER_DAY
from ..state import DamagedError

_FURTHEST_FROM_AIR = 40
"""In °C. This catches what is wrong from the first report on, when there is no jump to see."""


class Wall:
    """One wall's temperature."""

    def __init__(self, name: str) -> None:
        """Start with no reading from the thermometer of this name."""
        self._name = name
        self._screen = Screen(TEMPERATURE)
        self._last_report = 0
        self._seen_until = 0
        """Reports up to this slot were taken before the place was last loaded."""

    def take(self, rows: Rows, slot: int) -> None:
        """Take the reports that have come since the last step."""
        if self._last_report > slot + 1:  # The clock has been set back.
            self._screen, self._last_report, self._seen_until = Screen(TEMPERATURE), 0, 0
        new = rows.between(self._seen_until, slot + SLOTS_PER_DAY).reports
        for reported, value in new[["slot", "value"]].tolist():
            self._screen.report(reported, value, averaged=False)
            self._last_report = reported

    def read(self, slot: int, air: float) -> tuple[float, Doubt | None]:
        """Return the temperature, or NaN; and why a sensor that is sending is not believed."""
        if slot > self._screen.expires:
            return math.nan, self._screen.doubt
        if abs(self._screen.value - air) >= _FURTHEST_FROM_AIR:
            return math.nan, Doubt(Cause.IMPOSSIBLE, self._screen.value, self._last_report)
        return self._screen.value, None

    def confirm(self, slot: int) -> None:
        """Believe the value that is in doubt."""
        self._screen.confirm(slot)

    def dump(self) -> dict[str, Any]:
        """Return the stored form."""
        return {"name": self._name, "screen": self._screen.dump(), "last": self._last_report}

    def restore(self, stored: Mapping[str, Any]) -> None:
        """Take the stored form, if it is of this thermometer. Like the model, it is a cache."""
        if stored["name"] != self._name:
            return
        try:
            self._screen.restore(stored["screen"])
        except DamagedError:
            self._screen = Screen(TEMPERATURE)
        else:
            self._last_report = int(stored["last"])
            # What was a gap may have been the restart itself, so only a reading counts as seen.
            had_reading = self._screen.expires >= self._last_report
            self._seen_until = self._last_report if had_reading else 0
