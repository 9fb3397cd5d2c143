"""The setpoint member: a thermostat closes its gap by `1 - exp(-h/τ)`."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from ..air.physics import humidity_after
from ..gappy import filled
from ..series.quantities import HOUR, Channel, Floats, Ints
from ..state import Stateful
from .features import Features
from .heads import LEADS, LOW, MATURITY, with_extremes
from .lessons import Lesson, hourly_ledger
from .schedule import OFF

# A plain number does not say whether it heats or cools, so that is learned too.
_HEATS, _COOLS, _HOURS, _OFFSET = np.array(
    [
        (*mode, hours, offset)
        for mode, hours, offset in product(
            ((1, 0), (0, 1), (1, 1)), (0.4, 1, 2.5, 6, 20), (-3, -2, -1, -0.5, 0, 0.5, 1, 2)
        )
    ]
).T
_CLOSED = -np.expm1(-np.diff(LEADS, prepend=0)[:, None] / HOUR / _HOURS)
_TO_STEPS = np.eye(len(LEADS)) - np.eye(len(LEADS), k=1)
_HALF_LIFE = 14 * 24
_SHARPNESS = 40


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

    def __init__(self) -> None:
        """Start with every response equally likely."""
        self.errors = np.zeros(len(_HOURS))
        self.ledger = hourly_ledger(1, readings=len(_HOURS))

    @property
    def response(self) -> Response | None:
        """Return the learned response, once there is one."""
        if not self.errors.any():
            return None
        trust = self._trust()
        return Response(float(np.exp(trust @ np.log(_HOURS))), float(trust @ _OFFSET))

    def forecast(
        self, features: Features, free: Floats, keep: Ints | None
    ) -> tuple[Floats, Floats]:
        """Follow the scaled changes `free` until a setpoint acts; NaN where all are off.

        Return also how much of that is owed to the present setpoint being an unusual one.
        """
        changes, schedule = np.full((2, *free.shape), np.nan), features.schedule
        running = (np.abs(schedule.ahead) < OFF / 2).any((1, 2))
        if not running.any():
            return changes[0], filled(changes[1])

        free = (free * features.scale)[..., :LOW]
        lasting = np.logical_and.accumulate(schedule.ahead == schedule.earlier[..., :1], -1)
        setpoints = np.stack([schedule.ahead, np.where(lasting, schedule.usual, schedule.ahead)])
        paths = _simulate(free[:, Channel.TEMPERATURE], setpoints)
        paths[:, ~running] = np.nan
        temperature, humidity = features.now[:, :1], features.now[:, 1:2]
        if keep is not None:
            readings = with_extremes(paths[0]) + temperature[..., None]
            self.ledger.write(keep // HOUR, readings=readings.swapaxes(1, 2)[:, None])

        warming, unpulled = (
            self._trust() @ np.ascontiguousarray(paths),
            free[:, Channel.TEMPERATURE],
        )
        expected = (humidity + free[:, Channel.HUMIDITY]).clip(0, 100)
        moist = humidity_after(temperature + unpulled, expected, warming - unpulled) - humidity
        changes[:, :, Channel.TEMPERATURE] = with_extremes(warming)
        changes[:, :, Channel.HUMIDITY] = with_extremes(moist)
        changes /= features.scale
        return changes[0], filled(changes[0] - changes[1])

    def learn(self, lesson: Lesson) -> None:
        """Score every response on a lesson's temperatures."""
        readings = self.ledger.read(lesson.hours)["readings"]
        misses = np.abs(readings[0] - lesson.truth[0, ..., None])[:LOW]
        kept = 0.5 ** (np.isfinite(misses[-1, :, 0]).sum() / _HALF_LIFE)
        self.errors = kept * self.errors + (filled(misses).sum(1) / MATURITY[:LOW, None]).sum(0)

    def _trust(self) -> Floats:
        trust = np.exp(-_SHARPNESS * (self.errors - self.errors.min()) / (self.errors.min() + 0.1))
        return trust / trust.sum()


def _simulate(free: Floats, setpoints: Floats) -> Floats:
    """Take (schedule, issue, heating or cooling, lead) to (schedule, issue, response, lead)."""
    heat_to, cool_to = setpoints.transpose(2, 3, 0, 1)[..., None]
    told = heat_to != cool_to
    floors = np.where(told | (_HEATS > 0), heat_to + _OFFSET, -np.inf)
    ceilings = np.where(told | (_COOLS > 0), cool_to + _OFFSET, np.inf)
    drifts = (free[:, None] @ _TO_STEPS).transpose(2, 1, 0)[..., None]
    # Flat rows of one shape make the loop's small operations several times cheaper.
    table = np.empty((4, *floors.shape), np.float32)
    table[0], table[1], table[2], table[3] = _CLOSED[:, None, None], floors, ceilings, drifts
    path, paths = np.zeros(floors[0].size, np.float32), []
    for closed, floor, ceiling, drift in zip(*table.reshape(4, len(LEADS), -1), strict=True):
        gap = np.minimum(np.maximum(path, floor), ceiling) - path
        drifted = np.minimum(np.maximum(path + drift, floor), ceiling)
        np.putmask(drifted, gap, path + closed * gap)
        paths.append(path := drifted)
    return np.array(paths).T.reshape(*floors.shape[1:], -1)
