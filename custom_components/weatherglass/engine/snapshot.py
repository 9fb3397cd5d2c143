"""A step's result as plain values, ready for the event loop."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Self

from .air.derived import Quantity
from .curves import Point, points
from .nowcast.heads import HORIZONS
from .outlook import Outlook
from .prediction import Prediction
from .questions.low_and_high import extremes_within
from .questions.watch import WatchResult
from .scoring.scorecard import Scorecard
from .series.doubt import Doubt
from .series.kinds import Series
from .series.slots import SLOTS_PER_DAY, Site, time_of
from .totals import DayTotals


class Status(StrEnum):
    """How far a place's forecasts can be relied on."""

    LEARNING = "learning"
    READY = "ready"
    STALE = "stale"


@dataclass(frozen=True)
class QuantityForecast:
    """What is expected of one quantity."""

    now: float
    horizons: Mapping[int, Point]
    """By minutes ahead."""
    hourly: Sequence[Point]
    """On whole local hours: for 24 hours or, for a rate or a meter, 48."""
    extremes: Mapping[str, Point]
    """The `low` and the `high` of 24 hours, for a target that is a level."""

    @classmethod
    def of(
        cls,
        prediction: Prediction,
        quantity: Quantity,
        confidence: float,
        start: datetime,
        site: Site,
    ) -> Self:
        """Read a prediction made at `start`."""
        window = SLOTS_PER_DAY * (2 if quantity.is_amount else 1)
        curve = prediction.curve(quantity, confidence, window)
        knots = curve.tolist()
        return cls(
            now=knots[0][0],
            horizons={
                minutes: Point(start + timedelta(minutes=minutes), *knots[head + 1])
                for minutes, head in HORIZONS.items()
            },
            hourly=points(quantity, curve, prediction.issued, site, window),
            extremes=extremes_within(prediction, quantity, confidence, SLOTS_PER_DAY),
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
    totals: Mapping[Series, DayTotals] = field(default_factory=dict)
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
