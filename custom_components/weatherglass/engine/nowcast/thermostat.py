"""The setpoint member: a thermostat closes its gap by `1 - exp(-h/τ)`."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..air.physics import humidity_after
from ..gap_statistics import filled
from ..series.quantities import SLOTS_PER_HOUR, Flags, Floats, Ints
from ..state import Stateful
from .features import Features
from .features.schedule import OFF, Schedule
from .heads import DAY_LEADS, LOW, with_summaries
from .lessons import Lesson, hourly_ledger


class _Candidate(NamedTuple):
    """One way in which a room might answer its thermostat."""

    heats: bool
    cools: bool
    """A setpoint that is a plain number does not say which it does, so that is learned too."""
    hours: float
    offset: float


_CANDIDATES = [
    _Candidate(heats, cools, hours, offset)
    for heats, cools in ((True, False), (False, True), (True, True))
    for hours in (0.4, 1, 2.5, 6, 20)
    for offset in (-3, -2, -1, -0.5, 0, 0.5, 1, 2)
]
_HEATS, _COOLS, _HOURS, _OFFSETS = map(np.array, zip(*_CANDIDATES, strict=True))
_CLOSED = -np.expm1(-np.diff(DAY_LEADS, prepend=0)[:, None] / SLOTS_PER_HOUR / _HOURS)
"""By (lead, candidate): the share of a gap that is closed since the lead before."""
_LEADS = slice(0, LOW)
_HALF_LIFE = 14 * 24
_SHARPNESS = 40
"""A candidate that has erred 1 / `_SHARPNESS` more than the best is trusted `e` times less."""


@dataclass(frozen=True)
class Response:
    """How the room answers its thermostat."""

    hours: float
    """τ: the time in which it closes 63 % of a gap."""
    offset: float
    """How much warmer than the setpoint this sensor settles, in °C."""


class Thermostat(Stateful):
    """Tries a grid of time constants and offsets, and follows those that have erred least."""

    STATE = ("errors", "ledger")

    def __init__(self, temperature: int, humidity: int | None) -> None:
        """Start with every response equally likely, for the targets that are the room's air."""
        self._temperature, self._humidity = temperature, humidity
        self.errors = np.zeros(len(_CANDIDATES))
        self.ledger = hourly_ledger(1, _LEADS, rough=True, warming=len(_CANDIDATES))

    @property
    def response(self) -> Response | None:
        """Return the learned response, once there is one."""
        if not self.errors.any():
            return None
        trust = self._trust()
        return Response(float(np.exp(trust @ np.log(_HOURS))), float(trust @ _OFFSETS))

    def forecast(
        self, features: Features, free: Floats, keep: Ints | None
    ) -> tuple[Floats, Floats]:
        """Follow the first day's scaled changes `free` until a setpoint acts; NaN if all are off.

        Return also how much of that is owed to the present setpoint being an unusual one.
        """
        schedule = features.moment.schedule
        running = _is_running(schedule)
        if not running.any():
            return no_setpoint(free)

        scale = features.scale[..., : free.shape[-1]]
        free = (free * scale)[..., _LEADS]
        setpoints = np.stack([schedule.ahead, _without_override(schedule)])[..., _LEADS]
        paths = _simulate(free[:, self._temperature], setpoints)
        paths[:, ~running] = np.nan
        if keep is not None:
            self.ledger.write(keep // SLOTS_PER_HOUR, warming=paths[0][:, None])

        as_set, as_usual = (
            with_summaries(self._effects(features.now, free, warming)) / scale
            for warming in np.vecdot(paths, self._trust())
        )
        return as_set, filled(as_set - as_usual)

    def learn(self, lesson: Lesson) -> None:
        """Score every candidate on a lesson's temperatures. Nearer leads count for more."""
        lesson = lesson.of_heads(_LEADS)
        (warming,) = self.ledger.read(lesson.hours)["warming"]
        misses = np.abs(warming - lesson.change[self._temperature, ..., None])
        whole_days = np.isfinite(misses[-1, :, 0]).sum()
        new = (filled(misses).sum(1) / DAY_LEADS[:, None]).sum(0)
        self.errors = 0.5 ** (whole_days / _HALF_LIFE) * self.errors + new

    def _effects(self, now: Floats, free: Floats, warming: Floats) -> Floats:
        """Return changes by (issue, target, lead). Heating adds no water, so it dries the air."""
        changes = np.full(free.shape, np.nan)
        changes[:, self._temperature] = warming
        if self._humidity is not None:
            temperature, humidity = now[:, [self._temperature]], now[:, [self._humidity]]
            unheated = temperature + free[:, self._temperature]
            unheated_humidity = (humidity + free[:, self._humidity]).clip(0, 100)
            added = warming - free[:, self._temperature]
            dried = humidity_after(unheated, unheated_humidity, added)
            changes[:, self._humidity] = dried - humidity
        return changes

    def _trust(self) -> Floats:
        """Return a weight for each candidate."""
        best = self.errors.min()
        trust = np.exp(-_SHARPNESS * (self.errors - best) / (best + 0.1))
        return trust / trust.sum()


def no_setpoint(free: Floats) -> tuple[Floats, Floats]:
    """Return what `Thermostat.forecast` does while nothing runs: no forecast and no override."""
    return np.full(free.shape, np.nan), np.zeros(free.shape)


def _is_running(schedule: Schedule) -> Flags:
    """Tell, by issue, whether any setpoint is on during the first day."""
    return np.asarray((np.abs(schedule.ahead[..., _LEADS]) < OFF / 2).any((1, 2)))


def _without_override(schedule: Schedule) -> Floats:
    """Return the setpoints ahead, with the usual ones for as long as the present one lasts."""
    lasting = np.logical_and.accumulate(schedule.ahead == schedule.earlier[..., :1], -1)
    return np.where(lasting, schedule.usual, schedule.ahead)


def _simulate(free: Floats, setpoints: Floats) -> Floats:
    """Return the warming from now on, by (schedule, issue, lead, candidate).

    `free` is the warming with no thermostat, by (issue, lead). `setpoints` are relative to the
    present temperature, by (schedule, issue, heating or cooling, lead).
    """
    heat_to, cool_to = setpoints[:, :, 0, :, None], setpoints[:, :, 1, :, None]
    mode_is_known = heat_to != cool_to
    floors = np.where(mode_is_known | _HEATS, heat_to + _OFFSETS, -np.inf)
    ceilings = np.where(mode_is_known | _COOLS, cool_to + _OFFSETS, np.inf)
    drifts = np.diff(free, prepend=0)[..., None]

    paths = np.empty_like(floors)
    warming = np.zeros_like(floors[:, :, 0])
    for lead, closed in enumerate(_CLOSED):
        floor, ceiling = floors[:, :, lead], ceilings[:, :, lead]
        gap = warming.clip(floor, ceiling) - warming
        # Between the setpoints the room drifts, until one of them stops it.
        drifted = (warming + drifts[:, lead]).clip(floor, ceiling)
        paths[:, :, lead] = warming = np.where(gap == 0, drifted, warming + closed * gap)
    return paths
