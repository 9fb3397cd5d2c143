"""Learn how far breaks of habit have really moved this room.

Some rooms have another source of heat, and some thermostats say off while they heat. There the
blends' forecast turns out better than the revised one, and some of the revision is taken back.
"""

from dataclasses import replace

import numpy as np

from ..learning import Ridge
from ..series.slots import SLOTS_PER_HOUR, Floats
from ..state import Stateful
from .heads import LOW, MEDIAN, SCORES
from .lessons import Lesson, head_set, hourly_ledger

_LEADS = slice(0, LOW)
_MOST = 1.5
"""In °C. However idle earlier breaks were, a room that is really left alone will cool."""
_RIDGE = 0.05
_HALF_LIFE = 5 * 24
"""In hours of breaks."""
_BY_LEVEL = (1 - (SCORES / 1.64) ** 2).clip(0)
"""The ends of a 90 % band stay, so that it still covers both forecasts."""


class SecondThoughts(Stateful):
    """One regression, for all leads, of the revised forecast's error on the revision."""

    STATE = ("regression", "ledger")

    def __init__(self) -> None:
        """Start by taking nothing back."""
        pooled = replace(head_set(1, _LEADS), sharing=np.full((LOW, LOW), 1 / LOW))
        self.regression = Ridge(pooled, 1, 1, ridge=_RIDGE, half_life=_HALF_LIFE)
        self.ledger = hourly_ledger(1, _LEADS, revised=None, way_back=None)

    def temper(self, ordinary: Floats, revised: Floats, keep: int | None) -> Floats:
        """Take quantiles by (head, level). With `keep`, the issue slot, they are learned from."""
        way_back = _MOST * np.tanh((ordinary - revised) / _MOST)
        if keep is not None:
            medians = {"revised": revised[_LEADS, MEDIAN], "way_back": way_back[_LEADS, MEDIAN]}
            self.ledger.write(np.array([keep // SLOTS_PER_HOUR]), **medians)
        share = self.regression.coefficients.mean().clip(0, 1)
        return np.sort(revised + share * _BY_LEVEL * way_back)

    def learn(self, lesson: Lesson) -> None:
        """Take a lesson about the room's temperature alone."""
        lesson = lesson.of_heads(_LEADS)
        issued = self.ledger.read(lesson.hours)
        errors = lesson.change - issued["revised"]
        self.regression.learn(
            issued["way_back"][..., None], errors[..., None], np.ones_like(errors)
        )
