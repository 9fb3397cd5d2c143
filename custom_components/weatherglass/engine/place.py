"""One place: its history, its track record, the model that serves it, and its watches.

It is the engine's only door. What it hands out never changes, so any thread may read it.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
import copy
from dataclasses import dataclass, field
from datetime import datetime

import numpy as np

from .air.derived import Quantity
from .forecaster import Forecaster
from .history import Decisions, History, edits, wrong_clock
from .history.importing import Imported, add_import
from .model import Model, Settings, Weights
from .nowcast.timeline import PAST_HOURS
from .outlook import Outlook
from .prediction import Prediction
from .presenter import Presenter
from .questions.plans import Plan
from .questions.start_time import FARTHEST, StartTime
from .questions.surprise import SurpriseWatch
from .questions.watch import Watch
from .questions.watches import Watches
from .saved import DECISIONS, HISTORY, MODEL, RECORD, Data, Edit, Parts, changed_months
from .scoring.as_issued import AsIssued
from .scoring.scorecard import FullScorecard, Scorecard
from .scoring.track_record import TrackRecord
from .series.kinds import Series
from .series.rows import Mark, Rows, keys_in
from .series.screening import NEVER
from .series.slots import SLOTS_PER_DAY, time_of
from .snapshot import Snapshot
from .state import DamagedError

_STOPGAP_HISTORY = 2 * SLOTS_PER_DAY
"""What a model learns from when it only has to serve until a rebuilt one takes over."""


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """What has come in since the last step. The functions are called in the step's thread."""

    now: datetime
    ended: Callable[[], Rows] = Rows
    """Gives the rows of the slots that have ended."""
    open_slot: Callable[[], Rows] = Rows
    """Gives the rows of the slot that has not ended yet."""
    walls: Mapping[str, Callable[[], Rows]] = field(default_factory=dict)
    """By watch: gives the reports of its wall's thermometer."""
    derived: Collection[Quantity] = ()
    """The derived quantities that somebody is listening to."""


@dataclass(frozen=True)
class Link:
    """A source of a place."""

    names: tuple[str, ...]
    """One that shares a name with the last in its role is the same source."""
    series: tuple[Series, ...]


class Place:
    """Its methods must not run at the same time."""

    def __init__(
        self, settings: Settings, weights: Weights, watches: Mapping[str, Watch | SurpriseWatch]
    ) -> None:
        """Start with nothing known."""
        self._settings = settings
        self._weights = weights
        self._history = History(settings.series)
        self._stored_decisions: Decisions | None = None
        self._record = TrackRecord(settings.confidence)
        self._watches = Watches(watches)
        self._model = Model(settings, weights, None)
        self._successor: Model | None = None
        self._presenter = Presenter(settings)

    # Storage

    def restore(self, part: str, data: Data) -> None:
        """Take a stored part, the model last, or raise `DamagedError`."""
        try:
            if part == DECISIONS:
                self._history.decisions = self._stored_decisions = Decisions.restored(data)
            elif part == RECORD:
                self._record.restore(data["track_record"])
                self._watches.restore(data["watches"])
            elif part == MODEL:
                model = Model(self._settings, self._weights, self._history.decisions.revision)
                self._model = model.resumed(data) or self._model
            else:
                self._history.restore_month(part.removeprefix(HISTORY), data)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise DamagedError(repr(error)) from error

    def take_unsaved(self, *, record: bool, model: bool) -> Parts:
        """Return what has changed in the decisions and in history, and the other parts if asked."""
        parts = {}
        if self._history.decisions != (self._stored_decisions or Decisions()):
            self._stored_decisions = self._history.decisions
            parts[DECISIONS] = self._stored_decisions.dump()
        parts |= changed_months(self._history)
        if record:
            parts[RECORD] = {"track_record": self._record.dump(), "watches": self._watches.dump()}
        if model and self.is_up_to_date():
            parts[MODEL] = self._model.checkpoint()
        return parts

    def age_some(self) -> bool:
        """Thin a month of old history, and tell whether all is done."""
        now = self._model.last
        # With nothing from last month, the clock may just be far ahead.
        trusted = (
            self._history.last_until(now - 30 * SLOTS_PER_DAY) or 0
        ) > now - 60 * SLOTS_PER_DAY
        return not (trusted and self._history.age_a_month(now))

    # Starting, and starting again after a jump of the clock

    def set_clock(self, now: int, *, trusted: bool = False) -> bool:
        """Go on from this slot, unless the clock is behind, and tell whether it is not."""
        history = self._history
        if not trusted and wrong_clock.is_behind(
            history, now, int(self._record.issued.max(initial=0))
        ):
            return False
        if self._stored_decisions is None and history.months():
            # With the decisions lost, any gap in history may be something that was forgotten.
            history.decide(forgotten=((-1, now),))
        wrong_clock.disown_future(history, now)
        if now < self._model.last:
            self._model, self._successor = Model(self._settings, self._weights, None), None
        self._record.rewind(now)
        return True

    def link(self, links: Mapping[str, Link], now: int) -> set[str]:
        """Note the sources by role, and return the roles whose source has yet to report here."""
        history, known = self._history, self._history.decisions.sources
        new = {role for role in links if set(known.get(role, ())).isdisjoint(links[role].names)}
        for role in new & known.keys():
            for series in links[role].series:
                edits.add_mark(history, now + 1, series.key, Mark.NEW_SENSOR)
        history.decide(
            sources={**known, **{role: link.names for role, link in links.items()}},
            backfilled=history.decisions.backfilled - new,
        )
        last = history.last_until(now) or 0
        swapped = {key for slot, key, _ in history.decisions.marks if slot > last}
        return new | {role for role in links if any(s.key in swapped for s in links[role].series)}

    def gap(self) -> tuple[int | None, frozenset[str]]:
        """Return the last slot that has a row, and the roles whose past is known up to there."""
        return self._history.last_until(NEVER), self._history.decisions.backfilled

    def fill_gap(self, recorded: Iterable[Rows] | None, live: Callable[[], Rows], now: int) -> None:
        """Add what was reported since the last row. `recorded` is None if the recorder failed."""
        history = self._history
        last = history.last_until(now)
        if recorded is not None:
            history.refill(Rows.join(recorded))
        elif last is not None:
            history.decide(unfilled=min(last - 1, history.decisions.unfilled or NEVER))
        # An earlier report is in history already, or was stamped by a clock that was behind.
        history.refill(live().between(last or now - SLOTS_PER_DAY, now))

    def catch_up(self, now: int) -> bool:
        """Replay some history into the serving model, and tell whether it has reached `now`."""
        since = now - _STOPGAP_HISTORY if self._model.revision is None else 0
        self._presenter.start_over()
        return self._model.last >= now or self._model.replay_some(self._history, now, since=since)

    def inputs_in_force(self) -> tuple[set[Series], bool]:
        """Return the series whose value still holds, and whether a provider's forecast does."""
        forecaster = self._model.forecaster
        ahead = forecaster.timeline.view(forecaster.last)[:, PAST_HOURS:]
        return forecaster.grid.held, bool(np.isfinite(ahead).any())

    # Every five minutes

    def step(self, until: int, inputs: Inputs) -> Snapshot:
        """Take live rows, and forecast from the slot `until`."""
        rows = inputs.ended().between(self._model.last, until)
        self._history.append(rows)
        marks = self._history.decisions.marks_between(self._model.last, until)
        if marks:
            rows = Rows.join([rows, marks])
            self._presenter.start_over()
        self._model.advance(rows, until, self._record)
        forecaster, issued_at = self._model.forecaster, time_of(until)
        prediction = Prediction.of(forecaster)
        if preview := self._preview(prediction, inputs.open_slot):
            forecaster, prediction, issued_at = preview, Prediction.of(preview), inputs.now
        walls = {key: reports() for key, reports in inputs.walls.items()}
        watches, unread_walls = self._watches.look(
            prediction, forecaster.grid.doubts, walls, self._model.expectations
        )
        return self._presenter.snapshot(
            prediction,
            issued_at,
            forecaster=forecaster,
            model=self._model,
            record=self._record,
            watches=watches,
            unread_walls=unread_walls,
            derived=inputs.derived,
        )

    def step_blindly(self, slot: int) -> Snapshot:
        """Take a step at which there can be no forecast, as when the clock is wrong."""
        return Snapshot.blank(slot, self._settings.targets, self._watches.look_blindly(slot))

    def mark_told(self) -> None:
        """Note that the last step's news has been announced."""
        for watcher in self._watches.watchers.values():
            watcher.untold = []

    def confirm(self, series: Series) -> None:
        """Believe a series' reading that is in doubt."""
        edits.add_mark(self._history, self._model.last + 1, series.key, Mark.CONFIRMED)

    def confirm_wall(self, watch: str) -> None:
        """Believe the reading in doubt of a watch's wall."""
        self._watches.walls[watch].confirm(self._model.last + 1)

    def _preview(self, prediction: Prediction, open_slot: Callable[[], Rows]) -> Forecaster | None:
        """Look into the unfinished slot, without learning, if a target may be back or changed."""
        slot, targets = prediction.issued, self._settings.targets
        marks = self._history.decisions.marks_between(slot, slot + 1)
        stale = prediction.lacks(targets)
        if not (marks or stale) or not (rows := Rows.join([open_slot(), marks])):
            return None
        forecaster = copy.deepcopy(self._model.forecaster)
        forecaster.advance(rows, slot + 1, TrackRecord(self._settings.confidence))
        return forecaster if marks or forecaster.grid.held.intersection(stale) else None

    # Changing the past: plan an edit, store its parts, apply it, and relearn

    def plan_forgetting(self, after: int, until: int) -> Edit[int]:
        """Work out the deletion of the rows with `after < slot <= until`, and count them."""
        history = self._history.copy()
        return _edit(history, edits.forget(history, after, until), changed=True)

    def plan_import(self, series: Iterable[Series], months: Iterable[Rows]) -> Edit[Imported]:
        """Work out the addition of a file's reports."""
        history = self._history.copy()
        history.admit(series)
        outcome = add_import(history, months, self._model.last)
        return _edit(history, outcome, changed=outcome.added > 0)

    def missing_past(self, roles: Collection[str]) -> dict[str, int | None]:
        """Return, by role, the slot after which the recorder is needed; None for all its past."""
        decisions = self._history.decisions
        missing = {} if decisions.unfilled is None else dict.fromkeys(roles, decisions.unfilled)
        return missing | {role: None for role in roles if role not in decisions.backfilled}

    def plan_backfill(self, recorded: Mapping[str, Iterable[Rows]]) -> Edit[None]:
        """Work out the addition of what the recorder has for `missing_past`, by role."""
        history, changed = self._history.copy(), False
        backfilled = history.decisions.backfilled
        for role, parts in recorded.items():
            rows = Rows.join(parts)
            if role in backfilled:
                changed |= history.refill(rows)
                continue
            for key in keys_in(rows.reports):
                changed |= edits.add_past(history, key, rows)
        history.decide(backfilled=backfilled.union(recorded), unfilled=None)
        return _edit(history, None, changed=changed)

    def apply(self, edit: Edit[object]) -> None:
        """Make an edit happen. Since it was planned, nothing else may have changed the place."""
        self._history, self._stored_decisions = edit.history, edit.history.decisions

    def is_up_to_date(self) -> bool:
        """Tell whether the serving model has learned history as it is now."""
        return self._model.revision == self._history.decisions.revision

    def relearn_some(self) -> bool:
        """Replay some history into a second model, and tell whether that has taken over."""
        revision = self._history.decisions.revision
        if self._successor is None or self._successor.revision != revision:
            self._successor = Model(self._settings, self._weights, revision)
        if not self._successor.replay_some(self._history, self._model.last):
            return False
        self._model, self._successor = self._successor, None
        self._presenter.start_over()
        return True

    # Questions that a snapshot does not answer

    def outlook(self, confidence: float) -> Outlook | None:
        """Return the last step's outlook at another confidence."""
        return self._presenter.outlook(self._model, confidence)

    def what_if(self, plan: Plan) -> Prediction | None:
        """Forecast with these setpoints; None if no thermostat has ever been seen to be on."""
        forecaster = self._model.forecaster
        return Prediction.of(forecaster, plan) if forecaster.has_thermostat else None

    def start_time(self, temperature: float, slot: int, confidence: float) -> StartTime | None:
        """Tell when to start to have a temperature by a slot, or None if there is no answer yet."""
        now = self._model.last
        slot = min(max(slot, now), now + FARTHEST)
        return self._model.forecaster.start_time(temperature, slot, confidence)

    def scorecard(self) -> FullScorecard:
        """Return all scores as they stand."""
        model = self._model
        nowcast = Scorecard.of(
            self._settings.targets, self._record, model.replayed, model.forecaster.nowcast
        )
        tallies = {
            key: copy.copy(w.tally)
            for key, w in self._watches.watchers.items()
            if isinstance(w.watch, Watch)
        }
        return FullScorecard(nowcast, model.daily.scorecard(), tallies)

    def as_issued(self) -> AsIssued:
        """Return the hourly forecasts of the last two weeks."""
        return AsIssued(copy.copy(self._record), copy.copy(self._model.replayed))

    def span(self) -> tuple[int, int] | None:
        """Return the first and the last slot of history."""
        first, last = self._history.first_after(-1), self._history.last_until(NEVER)
        return None if first is None or last is None else (first, last)

    def export(self) -> tuple[tuple[Series, ...], Iterator[Rows]]:
        """Return history's series, and all its rows as they are now, a month at a time."""
        history = self._history.copy()
        return tuple(history.series.values()), map(history.read, history.months())


def _edit[T](history: History, outcome: T, *, changed: bool) -> Edit[T]:
    history.decide(revision=history.decisions.revision + changed)
    return Edit(history, {DECISIONS: history.decisions.dump(), **changed_months(history)}, outcome)
