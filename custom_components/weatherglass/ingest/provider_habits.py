"""How weather integrations differ in what their daily rows mean."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Self

from homeassistant.util import dt as dt_util

_CLEAR_LEAD = 2.5
"""In °C: how much better the other night must fit the lows before they are moved to it."""


@dataclass(frozen=True, kw_only=True)
class Habits:
    """What an integration means by its rows."""

    low_follows: bool = False
    """A daily row's low is that of the night after the day, and not of its morning."""
    settled: bool = False
    """That is known, so no forecast can overrule it."""
    stamps_issue_time: bool = False
    """Daily rows carry the clock time at which they were issued."""
    halves_are_bounds: bool = False
    """Twice-daily rows hold the ends of a range, and not the expected temperature."""

    def day_of(self, start: datetime) -> date:
        """Return the day that a daily row means; some providers stamp it at midnight UTC."""
        utc = dt_util.as_utc(start)
        by_utc = utc.time() == time() and start.hour > 12 and not self.stamps_issue_time
        return utc.date() if by_utc else start.date()

    def given(
        self,
        lows: Mapping[date, float],
        mornings: Mapping[date, float],
        whole_days: Mapping[date, float],
    ) -> Self:
        """Return these habits, with the low on the other night if a finer forecast shows it there.

        `lows` are those of the daily rows. The others are the finer forecast's lowest, in the
        night that ends on a date and between its midnights.
        """
        lead = 0.0
        for day, morning in mornings.items():
            own, earlier = lows.get(day), lows.get(day - timedelta(1))
            if own is not None and earlier is not None:
                # The lowest of a calendar day may come in its evening.
                own_miss = min(abs(own - morning), abs(own - whole_days.get(day, morning)))
                lead += own_miss - abs(earlier - morning)
        if self.settled or abs(lead) < _CLEAR_LEAD:
            return self
        return replace(self, low_follows=lead > 0)


_CALENDAR_DAY = Habits(settled=True)
_NIGHT_AFTER = Habits(low_follows=True, settled=True)
HABITS: Mapping[str, Habits] = {
    "accuweather": Habits(low_follows=True),
    "environment_canada": replace(_NIGHT_AFTER, stamps_issue_time=True),
    "google_weather": _NIGHT_AFTER,
    "met": _CALENDAR_DAY,
    "met_eireann": _CALENDAR_DAY,
    "meteo_lt": _CALENDAR_DAY,
    "metoffice": Habits(low_follows=True, halves_are_bounds=True),
    "open_meteo": _CALENDAR_DAY,
    "smhi": _CALENDAR_DAY,
    "tomorrowio": Habits(low_follows=True),
    "xiaomi_weather": _NIGHT_AFTER,
}
"""By integration. Any other starts with the low in the morning."""
