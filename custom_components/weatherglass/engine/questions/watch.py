"""A standing question about a risk: an alarm that does not flap, and its record."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from ..prediction import Prediction
from ..series.quantities import HOUR
from .risk import Event, Risk, assess

_RELEASE = 0.5
"""The alarm ends below this share of the probability that raised it."""
_CALM = HOUR // 2
_EVENT_GAP = 2 * HOUR


@dataclass(frozen=True, kw_only=True)
class Watch:
    """An event, and the probability at which to raise the alarm."""

    event: Event
    probability: float


@dataclass(frozen=True, kw_only=True)
class WatchRecord:
    """A watch's state and totals. Times are slots, with 0 for never. The fields are stored."""

    raised: int = 0
    """When the present alarm began."""
    last_likely: int = 0
    last_happening: int = 0
    caught: int = 0
    missed: int = 0
    false_alarms: int = 0
    total_warning: int = 0

    def after(self, watch: Watch, risk: Risk, slot: int) -> Self:
        """Return the record once this slot's risk is known."""
        record = self
        if risk.happening:
            # An event that was already under way when the watch began is nobody's miss.
            if self.last_likely and slot - self.last_happening > _EVENT_GAP:
                warning = min(slot - self.raised, watch.event.window) if self.raised else 0
                record = replace(
                    record,
                    caught=self.caught + (warning > 0),
                    missed=self.missed + (warning <= 0),
                    total_warning=self.total_warning + max(warning, 0),
                )
            record = replace(record, last_happening=slot)
        if risk.probability >= watch.probability * (_RELEASE if self.raised else 1):
            return replace(record, raised=self.raised or slot, last_likely=slot)
        if self.raised and not 0 <= slot - self.last_likely < _CALM:
            false_alarm = self.last_happening < self.raised
            return replace(record, raised=0, false_alarms=self.false_alarms + false_alarm)
        return replace(record, last_likely=self.last_likely or slot)


class Watches:
    """A place's watches and their records, by key."""

    def __init__(self, watches: Mapping[str, Watch]) -> None:
        """Start with clean records."""
        self._watches = watches
        self.records = dict.fromkeys(watches, WatchRecord())

    def assess(
        self, prediction: Prediction, walls: Mapping[str, float]
    ) -> dict[str, tuple[Risk, WatchRecord]]:
        """Update every watch that has its readings, and return those."""
        assessed = {}
        for key, watch in self._watches.items():
            if risk := assess(prediction, watch.event, walls.get(key)):
                self.records[key] = self.records[key].after(watch, risk, prediction.issued)
                assessed[key] = risk, self.records[key]
        return assessed

    def dump(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            key: {"event": asdict(watch.event), "record": asdict(self.records[key])}
            for key, watch in self._watches.items()
        }

    def restore(self, stored: Mapping[str, Any]) -> None:
        """Take the records of the watches that still look out for the same event."""
        for key, watch in self._watches.items():
            if key in stored and stored[key]["event"] == asdict(watch.event):
                record = stored[key]["record"]
                self.records[key] = WatchRecord(**{name: int(record[name]) for name in record})
