"""Tell one frost from the next, so that each is announced once and counted once.

An occasion is expected, and then either starts and ends, or is called off.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from ..series.slots import SLOTS_PER_HOUR
from .risk import Risk

UNLIKELY = 0.5
"""Below this share of a watch's probability, what was expected has become unlikely."""
CALM = SLOTS_PER_HOUR // 2
"""How long something must have been unlikely before that is acted on."""
_HOPELESS = 0.1
"""Below this share, an occasion is called off without waiting for its time to pass."""
_SAME_OCCASION = 8 * SLOTS_PER_HOUR
"""An event that comes this much later than expected is another one, such as the next night's."""
_PAUSE = 2 * SLOTS_PER_HOUR
"""Crossings that are less far apart are one occasion."""
LONGEST_UNSEEN = 12 * SLOTS_PER_HOUR
"""After a longer outage, what is happening cannot be taken for what was happening before."""
_BLIND_AFTER = SLOTS_PER_HOUR // 2
"""A shorter dropout is not announced."""


class News(StrEnum):
    """What a watch announces."""

    EXPECTED = "expected"
    STARTED = "started"
    ENDED = "ended"
    CALLED_OFF = "called_off"
    BLIND = "blind"
    SEES_AGAIN = "sees_again"


@dataclass
class Sight:
    """Whether a watch has its readings. The fields are stored."""

    unseen_since: int = 0
    blind: bool = False

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> Self:
        """Take the fields from a watch's stored form."""
        return cls(int(stored["unseen_since"]), bool(stored["blind"]))

    def update(self, slot: int, *, sees: bool, doubted: bool) -> list[News]:
        """Take a step. `doubted` says that a sensor is sending, but nonsense."""
        was_blind = self.blind
        if sees:
            self.unseen_since, self.blind = 0, False
            return [News.SEES_AGAIN] if was_blind else []
        self.unseen_since = min(self.unseen_since or slot, slot)
        self.blind = was_blind or doubted or slot - self.unseen_since >= _BLIND_AFTER
        return [News.BLIND] if self.blind and not was_blind else []


@dataclass
class Tally:
    """How a watch has done. The fields are stored."""

    caught: int = 0
    missed: int = 0
    false_alarms: int = 0
    total_warning: int = 0
    """In slots, over those caught."""


@dataclass
class Occasion:
    """The occasion that a watch has announced last, while it is open. The fields are stored."""

    announced: int
    due: int
    """The slot at which it is now expected to start."""
    started: bool = False
    quiet: int = 0
    """For how many slots in sight it has been unlikely or, once started, absent."""

    @property
    def closing(self) -> News:
        """Return the news that closes it."""
        return News.ENDED if self.started else News.CALLED_OFF

    def is_over(self, risk: Risk, slot: int, elapsed: int, probability: float) -> bool:
        """Follow the risk, `elapsed` slots after the last look, for a watch of this probability."""
        if elapsed > LONGEST_UNSEEN and (self.started or slot > self.due + _SAME_OCCASION):
            return True
        # An outage is no evidence that the frost has stopped.
        in_sight = elapsed if elapsed <= SLOTS_PER_HOUR else 1
        if risk.happening:
            self.quiet = 0
            return False
        if self.started:
            self.quiet += in_sight
            return self.quiet > _PAUSE

        chance, onset = risk.until(self.due + _SAME_OCCASION)
        if onset is not None and chance >= UNLIKELY * probability:
            self.due, self.quiet = onset, 0
            return False
        self.quiet += in_sight
        # To call a frost off at noon and announce it again at dusk would be two warnings of one.
        return self.quiet >= CALM and (slot > self.due or chance < _HOPELESS * probability)
