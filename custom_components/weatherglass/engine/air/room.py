"""What is learned of the room or the tank that a thermostat controls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..nowcast.features.schedule import OFF
from ..series.air import SETPOINTS
from ..series.kinds import KINDS, TEMPERATURE, Series, first_of
from ..series.slots import Floats, Ints, Site
from ..series.window import Window
from ..state import Stateful
from . import room_fit
from .conditions import STEP_SLOTS, STEPS_PER_DAY, STEPS_PER_HOUR, Conditions
from .heat_balance import MASS_MEMORY, RUN_UP, simulate, warming_per_hour
from .traits import ROOM, TANK, Trait, as_arrays

_LOOK_BACK = 5 * STEPS_PER_DAY
_UNSEEN_DOUBT = 0.3
"""The share by which the model may be off, of a change beyond the temperatures that it has seen."""
_MISS_TO_DEVIATION = 1.3
_TRIALS_TO_KNOW = 10
"""About two days."""


@dataclass(frozen=True)
class Response:
    """How the room answers its thermostat and the weather."""

    hours: float
    """The time in which, left alone, it closes 63 % of the gap to its surroundings."""
    offset: float
    """How much warmer than the setpoint this sensor reads at half power, in °C."""
    lag_hours: float
    """The time in which the heating or cooling reaches 63 % of its power."""
    power: float
    """What full power adds to the air or takes from it, in °C an hour."""


class Room(Stateful):
    """The traits that fit the last six weeks, and how sure they are."""

    STATE = ("traits", "doubts", "misses", "seen", "trials", "modes")

    def __init__(self, site: Site, row: int, *, is_tank: bool) -> None:
        """Start from a typical room or tank, whose temperature is in this row of a window."""
        self.site, self.row, self.is_tank = site, row, is_tank
        self._prior = as_arrays(TANK if is_tank else ROOM)
        self._usual_miss = 1.5 if is_tank else 0.25
        self.traits, self.doubts = self._prior[0], np.diag(self._prior[1])
        self.misses = self._usual_miss * np.sqrt(room_fit.CHECKED / STEPS_PER_HOUR)
        self.seen = np.full(2, np.nan)
        """The range of its temperatures, but for the rarest."""
        self.trials = 0
        self.modes = np.zeros(len(SETPOINTS), bool)
        """Whether it heated and whether it cooled, when it was last on at a lesson."""

    @classmethod
    def among(cls, series: Sequence[Series], site: Site) -> Self | None:
        """Take a place's temperature, or else its first water temperature, if it has setpoints."""
        air, water = first_of(series, TEMPERATURE), first_of(series, KINDS["water_temperature"])
        row = water if air is None else air
        if row is None or set(SETPOINTS).isdisjoint(series):
            return None
        return cls(site, row, is_tank=air is None)

    @property
    def is_known(self) -> bool:
        """Tell whether the traits rest on enough of its own past."""
        return self.trials >= _TRIALS_TO_KNOW

    @property
    def response(self) -> Response | None:
        """Describe the mode that was last in use, once the room is known."""
        if not self.is_known:
            return None
        mode = int(self.modes.argmax())
        return Response(
            hours=float(np.exp(self.traits[Trait.LOG_COOLING_HOURS])),
            offset=float(self.traits[Trait.HEATING_OFFSET + mode]),
            lag_hours=float(np.exp(self.traits[Trait.LOG_LAG_HOURS])),
            power=float(warming_per_hour(self.traits)[mode]),
        )

    def learn(self, window: Window, slot: int, view: Floats) -> None:
        """Fit the weeks up to a slot, at which `view` is the provider's timeline.

        The search goes on from the last traits, but they are no evidence: only the readings are.
        While the thermostat has been off for all those weeks, what was learned stays.
        """
        steps = range(-room_fit.DAYS * STEPS_PER_DAY, 1)
        columns = window.index(slot + STEP_SLOTS * np.array(steps))
        if all(np.isnan(window.values_of(series)[columns]).all() for series in SETPOINTS):
            return
        past = Conditions.around(slot, steps, window, self.row, self.site, view)
        is_on = np.abs(past.setpoints) < OFF / 2
        if not is_on.any():
            return
        self.modes = is_on[np.flatnonzero(is_on.any(1))[-1]]
        # Before a thermostat's first setpoint, there is no telling off from not linked.
        usable = np.logical_or.accumulate(is_on.any(1)) & ~window.averaged[self.row, columns]
        trials = room_fit.Trials.of(past, usable, slot // STEP_SLOTS)
        if len(trials.weights):
            fit = room_fit.improved(self.traits, self._prior, trials, self._usual_miss)
            self.traits, self.doubts, self.misses = fit.traits, fit.doubts, fit.misses
            self.seen = np.nanquantile(past.temperature[usable], (0.02, 0.98))
            self.trials = max(self.trials, len(trials.weights))

    def conditions(self, window: Window, issued: Ints, views: Floats, steps: int) -> Conditions:
        """Return, by (step, issue), what `paths` and `forecast` need for so many steps ahead."""
        span = range(-_LOOK_BACK, steps + 1)
        cases = [
            Conditions.around(slot, span, window, self.row, self.site, view)
            for slot, view in zip(issued.tolist(), views, strict=True)
        ]
        return Conditions.side_by_side(cases)[_LOOK_BACK - RUN_UP - MASS_MEMORY :]

    def paths(self, conditions: Conditions, setpoints: Floats) -> Floats:
        """Return the temperature by (step from 0, case), under setpoints by (step, case, mode).

        `conditions` have as many cases, or one for all.
        """
        return self._simulate(self.traits[None], conditions, setpoints)[:, 0]

    def forecast(self, conditions: Conditions, setpoints: Floats) -> tuple[Floats, Floats]:
        """Return what `paths` does, and the standard deviation of its error.

        It adds up the trials' misses, the doubt about each trait, that about the weather, and that
        about temperatures never seen. So a room that was never left to cool gets a wide band.
        """
        variants = self.traits + np.vstack([0 * self.traits, self.doubts, -self.doubts])
        paths = self._simulate(variants, conditions, setpoints)
        path = paths[:, 0]
        of_traits = ((paths[:, 1:] - path[:, None]) ** 2).sum(1) / 2
        colder = replace(conditions, outdoors=conditions.outdoors - conditions.doubt)
        of_weather = (self.paths(colder, setpoints) - path) ** 2
        misses = np.interp(np.arange(len(path)), room_fit.CHECKED, self.misses)[:, None]
        lowest, highest = np.fmin(self.seen[0], path[0]), np.fmax(self.seen[1], path[0])
        unseen = path - path.clip(lowest, highest)
        of_form = (_MISS_TO_DEVIATION * misses) ** 2 + (_UNSEEN_DOUBT * unseen) ** 2
        return path, (np.sqrt(of_traits + of_weather + of_form))

    def _simulate(self, traits: Floats, conditions: Conditions, setpoints: Floats) -> Floats:
        steps, cases, _ = setpoints.shape
        issue = MASS_MEMORY + RUN_UP
        conditions = conditions[: issue + steps + 1, np.arange(cases) % conditions.sun.shape[1]]
        conditions.setpoints[issue:-1] = setpoints
        return simulate(traits, conditions.temperature[:MASS_MEMORY], conditions[MASS_MEMORY:])
