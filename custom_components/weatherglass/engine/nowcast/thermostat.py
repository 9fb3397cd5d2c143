"""The room's thermal model at work in the nowcast: as a member, and where habits do not apply."""

from dataclasses import dataclass

import numpy as np

from ..air.conditions import STEP_SLOTS, STEPS_PER_DAY, Conditions, as_numbers
from ..air.physics import humidity_after
from ..air.room import Room
from ..air.warm_ups import WarmUps
from ..gap_statistics import filled
from ..questions.plans import Plan, following
from ..series.air import SETPOINTS
from ..series.slots import Flags, Floats, Ints
from ..series.window import Window
from ..state import Stateful
from .departures import Departure, humidity_with
from .features import Features
from .features.schedule import OFF, Schedule
from .heads import DAY_LEADS, LEADS, LOW, with_summaries
from .holds import HeldCourse, Hold, hold_at
from .lessons import LESSON_SLOTS
from .second_thoughts import SecondThoughts

STEPS = 2 * STEPS_PER_DAY
_OUTLOOK_STEPS = 10 * STEPS_PER_DAY
_MIDDLES = 1 + STEP_SLOTS * np.arange(STEPS)
_LEAD_STEPS = LEADS // STEP_SLOTS


@dataclass(frozen=True)
class Outset:
    """What the model starts from, at those of some issues that have a reading and a thermostat."""

    window: Window
    live: Ints
    """Their positions among the issues."""
    conditions: Conditions
    habitual: Floats
    """By (step, live issue, mode): the setpoints that the networks are told to expect."""
    usual: Floats
    """The same, had nothing been changed by hand."""
    holds: list[Hold | None]

    def scenarios(self, case: int, ends: Ints) -> Floats:
        """Return setpoints by (step, end, mode), with the present ones kept up to each end."""
        kept = np.arange(STEPS)[:, None, None] < ends[:, None]
        present, habitual = self.conditions.setpoints[-1, case], self.habitual[:, case]
        resumed = np.where(_lasting(present, habitual)[:, None], self.usual[:, case], habitual)
        return np.where(kept, present, resumed[:, None])


class Thermostat(Stateful):
    """A room, its warm-ups, and the setpoints that are expected."""

    STATE = ("room", "warm_ups", "second_thoughts")

    def __init__(self, room: Room, target: int, humidity: int | None) -> None:
        """Take the room's place among the targets, and that of its air's humidity."""
        self.room, self.warm_ups, self.second_thoughts = room, WarmUps(), SecondThoughts()
        self.target, self.humidity = target, None if room.is_tank else humidity

    def learn(self, window: Window, slot: int, view: Floats) -> None:
        """Take a lesson. `view` is the provider's timeline at its slot."""
        since = range(slot - LESSON_SLOTS + 1, slot + 1)
        self.warm_ups.learn(self.room, window, since, view)
        self.room.learn(window, slot, view)

    def outset(self, window: Window, issued: Ints, views: Floats) -> Outset | None:
        """Gather what is known at each issue, or return None if there is nothing to model."""
        room, columns = self.room, window.index(issued)
        setpoints = np.stack([window.values_of(series) for series in SETPOINTS])
        is_on = np.isfinite(setpoints).any(0)
        is_linked = room.modes.any() | (is_on.any() & (is_on.argmax() <= columns))
        live = np.flatnonzero(is_linked & np.isfinite(window.values[room.row, columns]))
        if not len(live):
            return None
        issued, readings = issued[live], window.values[room.row, columns[live], None, None]
        schedule = Schedule.of(window, room.row, setpoints, issued, room.site, leads=_MIDDLES)
        habitual, usual = (
            _absolute(relative, readings) for relative in (schedule.ahead, schedule.usual)
        )
        conditions = room.conditions(window, issued, views[live], STEPS)
        next_changes = _lasting(conditions.setpoints[-1], habitual).sum(0)
        holds = [
            hold_at(slot, window, room.site, next_changes[case])
            for case, slot in enumerate(issued.tolist())
        ]
        return Outset(window, live, conditions, habitual, usual, holds)

    def member(self, outset: Outset, features: Features, free: Floats) -> tuple[Floats, Floats]:
        """Return the first day's scaled changes, or NaN, to go beside the prior's in `free`.

        Return also how much of them is owed to the present setpoint being an unusual one.
        """
        live, scale = outset.live, features.scale[..., : free.shape[-1]]
        setpoints = np.concatenate([outset.habitual, outset.usual], 1)[:STEPS_PER_DAY]
        paths = self.room.paths(outset.conditions, setpoints)
        warming = (paths[DAY_LEADS // STEP_SLOTS] - paths[0]).T.reshape(2, len(live), -1)
        unpulled = (free * scale)[live, :, :LOW]
        as_set, as_usual = (
            with_summaries(self._effects(features.now[live], unpulled, one)) / scale[live]
            for one in warming
        )
        member, override = no_setpoint(free)
        member[live], override[live] = as_set, filled(as_set - as_usual)
        return member, override

    def revised(
        self, changes: Floats, now: Floats, outset: Outset, plan: Plan, keep: Ints | None
    ) -> Floats:
        """Revise quantiles by (issue, target, head, level) where setpoints leave the habits."""
        room, humidity, result = self.target, self.humidity, changes.copy()
        for case, issue in enumerate(outset.live):
            if (departure := self._departure(outset, case, plan)) is None:
                continue
            own, readings = changes[issue], now[issue]
            revised = departure.temperature(own[room])
            if not plan:
                slot = None if keep is None else int(keep[issue])
                revised = self.second_thoughts.temper(own[room], revised, slot)
            result[issue, room] = revised
            if humidity is not None:
                before, after = readings[room] + own[room], readings[room] + revised
                result[issue, humidity] = humidity_with(
                    own[humidity], readings[humidity], before, after
                )
        return result

    def _departure(self, outset: Outset, case: int, plan: Plan) -> Departure | None:
        """Model a live issue whose setpoints break the habits, or follow a plan from now on."""
        hold = outset.holds[case]
        if hold is None and not plan:
            return None
        setpoints, counts, likeliest = outset.habitual[:, case, None], np.array([1]), 0
        if hold:
            ends, counts = np.unique(hold.ends.clip(max=STEPS), return_counts=True)
            setpoints = outset.scenarios(case, ends)
            likeliest = int(np.searchsorted(ends, min(hold.likeliest, STEPS)))
        if plan:
            setpoints = following(plan, outset.window.last, setpoints, self.modes(outset.window))
        conditions = outset.conditions[:, np.array([case])]
        references = np.stack([outset.habitual[:, case], outset.usual[:, case]], 1)
        paths, deviations = self.room.forecast(conditions, np.hstack([references, setpoints]))
        changes = (paths[_LEAD_STEPS] - paths[0]).T
        return Departure(
            habitual=changes[0],
            usual=changes[1] if hold and hold.is_clear else changes[0],
            changes=changes[2:],
            deviations=deviations[_LEAD_STEPS, 2:].T,
            counts=counts,
            likeliest=likeliest,
        )

    def held_course(self, window: Window, view: Floats) -> HeldCourse | None:
        """Follow the setpoint of a window's last slot for ten days, if it breaks the habits."""
        now = np.array([window.last])
        outset = self.outset(window, now, view[None])
        if outset is None or (hold := outset.holds[0]) is None:
            return None
        conditions = self.room.conditions(window, now, view[None], _OUTLOOK_STEPS)
        forecast = self.room.forecast(conditions, conditions.setpoints[-_OUTLOOK_STEPS:])
        temperatures, deviations = (by_step[:, 0].repeat(STEP_SLOTS) for by_step in forecast)
        return HeldCourse(window.series[self.room.row], hold, temperatures, deviations)

    def modes(self, window: Window) -> Flags:
        """Tell whether it heats and whether it cools: now, or else when it was last on."""
        setpoints = np.stack([window.values_of(series) for series in SETPOINTS], -1)
        is_on = np.isfinite(setpoints)
        when = np.flatnonzero(is_on.any(1))
        return np.asarray(is_on[when[-1]]) if len(when) else self.room.modes

    def _effects(self, now: Floats, free: Floats, warming: Floats) -> Floats:
        """Return changes by (issue, target, lead). Heating adds no water, so it dries the air."""
        changes = np.full(free.shape, np.nan)
        changes[:, self.target] = warming
        if self.humidity is not None:
            temperature, humidity = now[:, [self.target]], now[:, [self.humidity]]
            unheated = temperature + free[:, self.target]
            unheated_humidity = (humidity + free[:, self.humidity]).clip(0, 100)
            added = warming - free[:, self.target]
            dried = humidity_after(unheated, unheated_humidity, added)
            changes[:, self.humidity] = dried - humidity
        return changes


def no_setpoint(free: Floats) -> tuple[Floats, Floats]:
    """Return what `Thermostat.member` does with no thermostat: no forecast and no override."""
    return np.full(free.shape, np.nan), np.zeros(free.shape)


def _lasting(present: Floats, ahead: Floats) -> Flags:
    """Tell, by step, whether setpoints are still the present ones. The last axis is of modes."""
    return np.logical_and.accumulate(np.isclose(ahead, present, atol=0.01).all(-1))


def _absolute(relative: Floats, readings: Floats) -> Floats:
    """Take a schedule's setpoints to plain ones by (step, issue, mode)."""
    setpoints = (relative + readings).astype(float).round(2).transpose(2, 0, 1)
    return as_numbers(np.where(np.abs(setpoints) < OFF * 0.9, setpoints, np.nan))
