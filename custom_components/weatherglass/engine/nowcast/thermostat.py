"""The setpoint member: a thermostat closes its gap by `1 - exp(-h/τ)`."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from ..physics import humidity_after
from ..quantities import HOUR, Channel, Floats, Ints
from ..state import Stateful
from .features import Features
from .gappy import filled
from .heads import LEADS, LOW, MATURITY, with_extremes
from .ledger import Ledger, Lesson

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
        self.ledger = Ledger(1, len(_HOURS))

    @property
    def response(self) -> Response | None:
        """Return the learned response, once there is one."""
        if not self.errors.any():
            return None
        trust = self._trust()
        return Response(float(np.exp(trust @ np.log(_HOURS))), float(trust @ _OFFSET))

    def forecast(self, features: Features, free: Floats, keep: Ints | None) -> Floats:
        """Follow the scaled changes `free` until a setpoint acts; NaN where all are off."""
        changes = np.full(free.shape, np.nan)
        heat_to, cool_to = features.schedule.ahead.swapaxes(0, 1)
        running = ((heat_to > -100) | (cool_to < 100)).any(-1)
        if not running.any():
            return changes

        free = free * features.scale
        drifts = np.diff(free[:, Channel.TEMPERATURE, :LOW], prepend=0)
        paths = np.empty((len(free), len(_HOURS), len(LEADS)))
        path = np.zeros(paths.shape[:2])
        told = (heat_to != cool_to).T[..., None]
        floors = np.where(told | (_HEATS > 0), heat_to.T[..., None] + _OFFSET, -np.inf)
        ceilings = np.where(told | (_COOLS > 0), cool_to.T[..., None] + _OFFSET, np.inf)
        for lead, (closed, floor, ceiling) in enumerate(
            zip(_CLOSED, floors, ceilings, strict=True)
        ):
            gap = np.minimum(np.maximum(path, floor), ceiling) - path
            drifted = np.minimum(np.maximum(path + drifts[:, lead, None], floor), ceiling)
            paths[..., lead] = path = np.where(gap == 0, drifted, path + closed * gap)
        paths[~running] = np.nan
        if keep is not None:
            readings = with_extremes(paths) + features.now[:, Channel.TEMPERATURE, None, None]
            self.ledger.write(keep, readings.swapaxes(1, 2)[:, None])

        warming = (self._trust()[:, None] * paths).sum(1)
        temperature, humidity = features.now[:, :1], features.now[:, 1:2]
        expected = (humidity + free[:, Channel.HUMIDITY, :LOW]).clip(0, 100)
        unpulled = free[:, Channel.TEMPERATURE, :LOW]
        moist = humidity_after(temperature + unpulled, expected, warming - unpulled) - humidity
        changes[:, Channel.TEMPERATURE, :LOW], changes[:, Channel.HUMIDITY, :LOW] = warming, moist
        return changes / features.scale

    def learn(self, lesson: Lesson) -> None:
        """Score every response on a lesson's temperatures."""
        misses = np.abs(self.ledger.read(lesson)[0] - lesson.truth[0, ..., None])[:LOW]
        kept = 0.5 ** (np.isfinite(misses[-1, :, 0]).sum() / _HALF_LIFE)
        self.errors = kept * self.errors + (filled(misses).sum(1) / MATURITY[:LOW, None]).sum(0)

    def _trust(self) -> Floats:
        trust = np.exp(-_SHARPNESS * (self.errors - self.errors.min()) / (self.errors.min() + 0.1))
        return trust / trust.sum()
