"""A standing question whether a series has left its forecast, and its occasions."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
import math
from typing import Any

import numpy as np

from ...series.kinds import Series
from ...series.slots import SLOTS_PER_HOUR
from ..occasions import CALM, LONGEST_UNSEEN, News, Occasion, Sight, Tally
from ..risk import Risk
from ..watch import WatchResult
from .alarm_limits import Limits
from .close_calls import CloseCalls
from .recent_past import Past
from .reference import Reference, Surprise

_ORDINARY = 0.5
"""Below this score, nothing new is happening."""


class Direction(StrEnum):
    """Which way a watch looks."""

    UP = "up"
    DOWN = "down"
    BOTH = "both"


class Sensitivity(StrEnum):
    """About how often ordinary life surprises a watch."""

    WEEKLY = "weekly"
    MONTHLY = "monthly"


_SIGNS = {Direction.UP: (1,), Direction.DOWN: (-1,), Direction.BOTH: (1, -1)}
_DAYS_APART = {Sensitivity.WEEKLY: 7, Sensitivity.MONTHLY: 30}


@dataclass(frozen=True, kw_only=True)
class SurpriseWatch:
    """A forecast series, and what counts as unexpected of it."""

    series: Series
    direction: Direction
    sensitivity: Sensitivity

    def limits(self, past: Past) -> Limits | None:
        """Calibrate on the place's past, if there is enough of it."""
        return Limits.of(past, _SIGNS[self.direction], _DAYS_APART[self.sensitivity])


@dataclass(frozen=True, kw_only=True)
class SurpriseResult(WatchResult):
    """Its risk is certain while a surprise lasts and nil otherwise; its tally stays empty."""

    surprise: Surprise | None
    """None while there is none, or no reading."""
    learning: bool
    """Whether it has no risk because the place has too little past."""
    new_normal: bool
    """Whether the last surprise ended without the reading having been seen to come back."""
    occasions: int
    """How many surprises it has announced."""


class SurpriseWatcher:
    """Follows one watch from step to step. Times are slots, with 0 for never."""

    def __init__(self, watch: SurpriseWatch) -> None:
        """Start with a clean record."""
        self.watch = watch
        self.tally = Tally()
        self.untold: list[News] = []
        """Kept, and stored, until it has been announced."""
        self._sight = Sight()
        self._open: Reference | None = None
        self._close_calls = CloseCalls(_DAYS_APART[watch.sensitivity])
        self._last_seen = 0
        self._occasions = 0
        self._new_normal = False
        self._limits: Limits | None = None
        self._limits_from: object = None

    def look(self, past: Past | None, slot: int, *, doubted: bool = False) -> SurpriseResult:
        """Take a step's past, or None. `doubted` says that the sensor is sending, but nonsense."""
        reading = float(past.readings(np.array(slot))) if past else math.nan
        sees = not math.isnan(reading)
        self.untold += self._sight.update(slot, sees=sees, doubted=doubted)
        risk = surprise = None
        if past and sees:
            self._calibrate(past)
            self._update_occasion(past, reading)
            surprise = self._open.compare(past, reading) if self._open else None
            if self._limits or surprise:
                risk = Risk(
                    probability=float(surprise is not None),
                    happening=surprise is not None,
                    expected_at=surprise.since if surprise else None,
                    extreme=self._open.furthest if self._open else reading,
                    onsets=(),
                )
        return SurpriseResult(
            risk=risk,
            raised=self._open.announced if self._open else 0,
            tally=Tally(),
            news=tuple(self.untold),
            surprise=surprise,
            learning=sees and risk is None,
            new_normal=self._new_normal,
            occasions=self._occasions,
        )

    def _calibrate(self, past: Past) -> None:
        """Do so once a day, and when a rebuilt model or another sensor has changed the past."""
        source = past.first, past.expectations, past.level_from
        if source != self._limits_from:
            self._limits, self._limits_from = self.watch.limits(past), source

    def _update_occasion(self, past: Past, reading: float) -> None:
        elapsed, self._last_seen = past.now - self._last_seen, past.now
        score, check, expected = self._limits.strongest(past) if self._limits else (0, None, 0)
        bar = self._close_calls.bar(past.now)
        if self._open and self._is_over(self._open, past, reading, score / bar, elapsed):
            self.untold.append(News.ENDED)
            self._close_calls.add(past.now, self._open.peak)
            self._open = None
        if not self._open and check and score > bar:
            self.untold.append(News.STARTED)
            self._open, self._new_normal = Reference.frozen(past, check, expected), False
            self._occasions += 1
        if self._open:
            self._open.peak = max(self._open.peak, score)

    def _is_over(
        self, reference: Reference, past: Past, reading: float, score: float, elapsed: int
    ) -> bool:
        # A look into the unfinished slot can be followed by one a slot earlier. That is no clock.
        if elapsed < -1:
            reference.shift(elapsed)
        is_back = reference.is_back(past, reading)
        if elapsed > LONGEST_UNSEEN:
            self._new_normal = not is_back
            return True
        if score >= _ORDINARY or not (is_back or reference.has_lapsed(past)):
            reference.quiet = 0
            return False
        # An outage is no evidence that the door has been shut.
        reference.quiet += max(elapsed, 0) if elapsed <= SLOTS_PER_HOUR // 4 else 1
        if reference.quiet < CALM:
            return False
        self._new_normal = not is_back
        return True

    @property
    def _setting(self) -> str:
        """Name what scores depend on, since those of another setting mean nothing here."""
        return f"{self.watch.direction} {self.watch.sensitivity}"

    def dump(self) -> dict[str, Any]:
        """Return the stored form. Either type of watch can read enough of the other's."""
        announced = self._open.announced if self._open else 0
        return {
            "event": {"series": self.watch.series.key},
            "occasion": self._open and asdict(Occasion(announced, announced, started=True)),
            "reference": self._open and asdict(self._open),
            "close_calls": {self._setting: self._close_calls.kept},
            "last_seen": self._last_seen,
            "occasions": self._occasions,
            "new_normal": self._new_normal,
            "untold": [news.value for news in self.untold],
            **asdict(self._sight),
        }

    def restore(self, stored: Mapping[str, Any]) -> None:
        """Take the stored form, as far as it is about the watch as it is set now."""
        self._sight = Sight.restored(stored)
        self.untold = [News(news) for news in stored["untold"]]
        if stored["event"] == {"series": self.watch.series.key}:
            self._last_seen, self._occasions = int(stored["last_seen"]), int(stored["occasions"])
            self._new_normal = bool(stored["new_normal"])
            calls = stored["close_calls"].get(self._setting, ())
            self._close_calls = CloseCalls(_DAYS_APART[self.watch.sensitivity], calls)
            reference = stored["reference"] and Reference.restored(stored["reference"])
            if reference and reference.sign in _SIGNS[self.watch.direction]:
                self._open = reference
        if stored["occasion"] and not self._open:
            # Whoever acted on the old question's occasion is waiting to hear that it is over.
            self.untold.append(Occasion(**stored["occasion"]).closing)
