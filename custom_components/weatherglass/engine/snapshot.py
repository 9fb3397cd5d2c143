"""A step's result as plain values, ready for the event loop."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple, Self

import numpy as np

from .air.derived import Quantity
from .nowcast.heads import DAY_LEADS, HIGH, HORIZONS, LOW
from .outlook import Outlook
from .prediction import KNOTS, Prediction, resample
from .questions.watch import WatchResult
from .scoring.scorecard import Scorecard
from .series.doubt import Doubt
from .series.kinds import Series
from .series.quantities import (
    SLOT_MINUTES,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    Ints,
    Site,
    time_of,
)

_NEIGHBOURS = np.minimum(np.arange(LOW)[:, None] + np.arange(3), LOW)
"""By lead: its knot, and the knots on either side."""


class Status(StrEnum):
    """How far a place's forecasts can be relied on."""

    LEARNING = "learning"
    READY = "ready"
    STALE = "stale"


class Point(NamedTuple):
    """A median and its band, at a time."""

    time: datetime
    value: float
    lower: float
    upper: float


@dataclass(frozen=True)
class QuantityForecast:
    """The next 24 hours of one quantity."""

    now: float
    horizons: Mapping[int, Point]
    """By minutes ahead."""
    hourly: Sequence[Point]
    """On whole local hours."""
    extremes: Mapping[str, Point]
    """The `low` and the `high`, for targets."""

    @classmethod
    def of(
        cls,
        prediction: Prediction,
        quantity: Quantity,
        confidence: float,
        start: datetime,
        hours: Ints,
    ) -> Self:
        """Read a prediction made at `start`; `hours` are whole local hours, as slots ahead."""
        curve = prediction.curve(quantity, confidence)
        knots = curve.tolist()
        extremes = {}
        if (target := quantity.target) is not None:
            bands = prediction.bands(target, confidence)
            # Smoothing finds the middle of a flat bottom, where a coarse sensor ties for hours.
            smooth = curve[_NEIGHBOURS, 0] @ (0.2, 0.6, 0.2)
            for name, head, lead in (
                ("low", LOW, smooth.argmin()),
                ("high", HIGH, smooth.argmax()),
            ):
                at = time_of(prediction.issued + int(KNOTS[lead + 1]))
                extremes[name] = Point(at, *bands[head].tolist())
        return cls(
            now=knots[0][0],
            horizons={
                minutes: Point(start + timedelta(minutes=minutes), *knots[head + 1])
                for minutes, head in HORIZONS.items()
            },
            hourly=points(curve, prediction.issued, hours),
            extremes=extremes,
        )


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """Everything that entities show. A quantity whose sensor is stale is left out."""

    slot: int
    issued_at: datetime
    status: Status
    stale: tuple[Series, ...]
    progress: int = 0
    """Toward `READY`, in per cent."""
    prediction: Prediction | None = None
    forecasts: Mapping[Quantity, QuantityForecast] = field(default_factory=dict)
    watches: Mapping[str, WatchResult] = field(default_factory=dict)
    held: Collection[Series] = ()
    """The series that have a value, inputs included."""
    doubts: Mapping[Series, Doubt] = field(default_factory=dict)
    provider_doubt: Doubt | None = None
    unread_walls: Mapping[str, Doubt | None] = field(default_factory=dict)
    """The watches whose wall has no reading, with the doubt if it is sending one."""
    sky: Sequence[str] = ()
    """Outdoors: a rough condition now, then for each point of `hourly`."""
    scorecard: Scorecard | None = None
    outlook: Outlook | None = None
    edition: int = 0
    """Goes up when the forecasts change out of turn, as when a rebuilt model takes over."""

    @property
    def has_news(self) -> bool:
        """Tell whether a watch has something that has not been announced."""
        return any(watch.news for watch in self.watches.values())

    @classmethod
    def blank(
        cls, slot: int, targets: tuple[Series, ...], watches: Mapping[str, WatchResult]
    ) -> Self:
        """Return a snapshot with no forecast."""
        issued_at = time_of(slot)
        return cls(
            slot=slot, issued_at=issued_at, status=Status.STALE, stale=targets, watches=watches
        )


def clock_slots(issued: int, site: Site, minutes: int = 60) -> Ints:
    """Return the slots ahead, within a day, at which the local clock shows a round time."""
    period = minutes // SLOT_MINUTES
    past = int(site.local(np.array([issued]))[0]) % SLOTS_PER_HOUR % period
    return np.arange(period - past, SLOTS_PER_DAY + 1, period)


def points(curve: Floats, issued: int, ahead: Ints) -> list[Point]:
    """Read a curve at these slots ahead."""
    times = map(time_of, (issued + ahead).tolist())
    return list(map(Point._make, zip(times, *resample(curve, ahead).T.tolist(), strict=True)))


def provider_at(prediction: Prediction, target: Series, ahead: Ints) -> Floats:
    """Read what the provider says at these slots ahead, or NaN."""
    return np.interp(ahead, DAY_LEADS, prediction.provider(target)[:LOW])
