"""One place: its history, its track record, the model that serves it, and its watches."""

from collections.abc import Callable, Collection, Mapping
import copy
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from .air.derived import Quantity
from .history import History
from .model import Model, Settings, Weights
from .prediction import Prediction
from .presenter import Presenter
from .questions.watch import Watch, Watches
from .scoring.track_record import TrackRecord
from .series.quantities import DAY, HOUR, time_of
from .series.rows import Rows
from .snapshot import Snapshot
from .state import DamagedError

_STOPGAP_HISTORY = 2 * DAY
"""What a model learns from when it only has to serve until a rebuilt one takes over."""


@dataclass(frozen=True, kw_only=True)
class Extras:
    """What a step needs besides its rows."""

    now: datetime
    open_slot: Callable[[], Rows] = Rows
    """Gives the rows of the slot that has not ended yet."""
    derived: Collection[Quantity] = ()
    """The derived quantities that somebody is listening to."""
    walls: Mapping[str, float] = field(default_factory=dict)
    """By watch, for those that have a wall sensor: its temperature, or NaN."""


class Place:
    """Its methods must not run at the same time."""

    def __init__(self, settings: Settings, weights: Weights, watches: Mapping[str, Watch]) -> None:
        """Start with nothing known."""
        self.settings = settings
        self.history = History()
        self.record = TrackRecord(settings.confidence)
        self.watches = Watches(watches)
        self.revision = 0
        """Goes up whenever the past is changed."""
        self.backfilled: set[str] = set()
        """The roles of the sources whose past has been fetched."""
        self._sources: dict[str, str] = {}
        self._weights = weights
        self.model = Model(settings, weights, None)
        self._presenter = Presenter(settings)

    def dump(self) -> dict[str, Any]:
        """Return the stored form of all but history's months and the model."""
        return {
            "revision": self.revision,
            "forgotten": [list(span) for span in self.history.forgotten],
            "backfilled": sorted(self.backfilled),
            "sources": self._sources,
            "track_record": self.record.dump(),
            "watches": self.watches.dump(),
        }

    def restore(self, stored: Mapping[str, Any]) -> None:
        """Take the stored form, or raise `DamagedError`."""
        try:
            self.history.forgotten = [
                (int(after), int(until)) for after, until in stored["forgotten"]
            ]
            self.revision = int(stored["revision"])
            self.backfilled = set(map(str, stored["backfilled"]))
            self._sources = {role: str(name) for role, name in stored["sources"].items()}
            self.record.restore(stored["track_record"])
            self.watches.restore(stored["watches"])
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise DamagedError(repr(error)) from error

    def resume(self, checkpoint: Mapping[str, Any]) -> None:
        """Serve from a checkpoint, if it is sound and was made from this history and set-up."""
        model = Model(self.settings, self._weights, self.revision)
        self.model = model.resumed(checkpoint) or self.model

    def adopt(self, sources: Mapping[str, str]) -> Mapping[str, str]:
        """Note the sources' names by role, and return those from before."""
        before, self._sources = self._sources, dict(sources)
        return before

    def forget(self, after: int, until: int) -> None:
        """Delete the rows with `after < slot <= until`."""
        self.history.forget(after, until)
        self.revision += 1

    def add_import(self, rows: Rows) -> int:
        """Add what the place did not measure itself, and return how many reports that was."""
        added = self.history.add_import(rows.between(0, self.model.last))
        self.age()
        self.revision += bool(added)
        return added

    def age(self) -> None:
        """Thin old history, unless last month is empty: the clock may just be far ahead."""
        now = self.model.last
        if next(self.history.between(now - 60 * DAY, now - 30 * DAY), None):
            self.history.age(now)

    def rewind(self, slot: int) -> bool:
        """Tell whether the place can go on from `slot`, and go back to it if need be.

        If something was reported just after it, the clock is behind now. If not, it was ahead.
        """
        if slot < self.model.last:
            if next(self.history.between(slot, slot + HOUR), None):
                return False
            self.model = Model(self.settings, self._weights, None)
        self.record.rewind(slot)
        return True

    def catch_up(self, until: int) -> bool:
        """Replay some history into the serving model, and tell whether it has reached `until`."""
        since = until - _STOPGAP_HISTORY if self.model.revision is None else 0
        self._presenter.start_over()
        return self.model.last >= until or self.model.replay_some(self.history, until, since=since)

    def successor(self) -> Model | None:
        """Return an untaught model, if the serving one has not learned history as it is now."""
        if self.model.revision == self.revision:
            return None
        return Model(self.settings, self._weights, self.revision)

    def train(self, successor: Model) -> bool:
        """Replay some history into a second model, which takes over once it has caught up.

        Tell whether that has happened, or history has changed again.
        """
        if successor.revision != self.revision or successor.last > self.model.last:
            return True
        if not successor.replay_some(self.history, self.model.last):
            return False
        self.model = successor
        self._presenter.start_over()
        return True

    def step(self, rows: Rows, until: int, extras: Extras) -> Snapshot:
        """Take live rows, and forecast from `until`."""
        self.history.append(rows.between(self.model.last, until))
        self.model.advance(rows, until, self.record)
        prediction, issued_at = Prediction.of(self.model.forecaster), time_of(until)
        if early := self._preview(prediction, extras.open_slot):
            prediction, issued_at = early, extras.now
        return self._presenter.snapshot(
            prediction,
            issued_at,
            model=self.model,
            record=self.record,
            watches=self.watches.assess(prediction, extras.walls),
            derived=extras.derived,
        )

    def _preview(self, prediction: Prediction, open_slot: Callable[[], Rows]) -> Prediction | None:
        """Forecast from the unfinished slot, without learning, if that brings a target back."""
        if not (stale := prediction.lacks(self.settings.targets)) or not (rows := open_slot()):
            return None
        forecaster = copy.deepcopy(self.model.forecaster)
        forecaster.advance(rows, forecaster.last + 1, TrackRecord(self.settings.confidence))
        early = Prediction.of(forecaster)
        return early if len(early.lacks(self.settings.targets)) < len(stale) else None
