"""Forecasts as they were issued, kept until their day has ended."""

from dataclasses import dataclass, fields
from enum import IntEnum

import numpy as np

from ..series.quantities import TARGETS, Floats
from ..state import Stateful
from .horizons import HORIZONS

_STARTS = np.cumsum(HORIZONS) - HORIZONS


class Member(IntEnum):
    """The forecasts that are blended."""

    CLIMATOLOGY = 0
    DAMPED_PERSISTENCE = 1
    NETWORK = 2
    REGRESSION = 3
    PROVIDER = 4


@dataclass(frozen=True, kw_only=True)
class Issue:
    """A forecast by (target, head). All but `normal` and `scale` are standardised anomalies."""

    normal: Floats
    scale: Floats
    persistence: Floats
    ungated: Floats
    log_variance: Floats
    """The network's, before `spread` scales it to this place."""
    value: Floats
    spread: Floats
    lower: Floats
    upper: Floats
    members: Floats
    """By (member, target, head); NaN for a member that had nothing to say."""


_PLAIN = [field.name for field in fields(Issue) if field.name != "members"]


class Ledger(Stateful):
    """A ring of `h` places for each horizon `h`: a day's issue replaces the one that is due."""

    STATE = ("entries",)

    def __init__(self) -> None:
        """Start with nothing issued."""
        shape = (len(_PLAIN) + len(Member), len(TARGETS), HORIZONS.sum())
        self.entries = np.full(shape, np.nan, np.float32)

    def record(self, day: int, issue: Issue) -> None:
        """Keep the forecast issued at the end of `day`."""
        plain = [getattr(issue, name) for name in _PLAIN]
        self.entries[..., _STARTS + day % HORIZONS] = np.concatenate([plain, issue.members])

    def shift(self, shifts: Floats) -> None:
        """Move each target's pending forecasts to a new level."""
        self.entries[_PLAIN.index("normal")] += shifts[:, None]

    def at(self, day: int) -> Issue:
        """Return the forecasts for `day`, or, once `record` has had that day, those made on it."""
        entries = self.entries[..., _STARTS + day % HORIZONS].astype(float)
        return Issue(**dict(zip(_PLAIN, entries, strict=False)), members=entries[len(_PLAIN) :])
