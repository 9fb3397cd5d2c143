"""The thermal model: air, mass, and a heater or cooler that lags behind its thermostat.

    d air / dt = exchange (mass - air) + quick_exchange (surfaces - air)
                 + loss (surroundings - air) + output + surprise
    d mass / dt = (air - mass) / mass_hours, and likewise for the surfaces
    d output / dt = (power * demand(setpoint - air) - output) / lag_hours

Only the air is measured. The rest is found by running the model through the last hours while
holding it to the readings. Arrays are by (variant, case): variants differ in their traits, and
cases in their conditions.
"""

from typing import NamedTuple, Self

import numpy as np

from ..gap_statistics import filled
from ..nowcast.features.schedule import OFF
from ..series.slots import Floats
from .conditions import SIGNS, STEPS_PER_DAY, STEPS_PER_HOUR, Conditions
from .traits import Trait

RUN_UP = 8 * STEPS_PER_HOUR
"""The steps through which the model is held to the readings."""
MASS_MEMORY = 2 * STEPS_PER_DAY
"""The steps before those, whose readings tell how warm the mass is."""

_PARTS = _AIR, _MASS, _SURFACES, _OUTPUT, _SURPRISE, _FORCING, _SUPPLY = range(7)
"""Of the state. The last two are what a step takes in."""
_NEIGHBOURS = 19
"""The temperature of the rooms next door."""
_MILD = 5
"""The temperature outdoors at which the heating has its nominal power."""
_TRUST = 0.7
"""The share of its miss by which a reading moves the modelled air. Readings are rounded."""
_SURPRISE_KEPT = float(np.exp(-1 / (3 * STEPS_PER_HOUR)))
_SURFACE_RATE = 0.2
"""Furniture and surfaces follow the air within about an hour."""
_FASTEST = 0.45
"""The largest share of a gap that closes in one step, beyond which steps would overshoot."""


class _Rates(NamedTuple):
    """The shares of their gaps that close in one step."""

    exchange: Floats
    quick_exchange: Floats
    mass: Floats
    lag: Floats
    loss: Floats

    @classmethod
    def of(cls, own: Floats) -> Self:
        exchanges = np.exp(own[[Trait.LOG_EXCHANGE, Trait.LOG_QUICK_EXCHANGE]]) / STEPS_PER_HOUR
        exchange, quick = np.minimum(exchanges, _FASTEST)
        hours = np.exp(own[[Trait.LOG_MASS_HOURS, Trait.LOG_LAG_HOURS, Trait.LOG_COOLING_HOURS]])
        mass, lag, cooling = -np.expm1(-1 / (hours * STEPS_PER_HOUR))
        capacity = 1 + exchange / mass + quick / _SURFACE_RATE
        return cls(exchange, quick, mass, lag, np.minimum(capacity * cooling, _FASTEST))


def simulate(traits: Floats, earlier: Floats, conditions: Conditions) -> Floats:
    """Return the air's temperature by (step from the issue on, variant, case).

    `traits` are by (variant, trait). `conditions` are by (step, case) and start `RUN_UP` steps
    before the issue, at which each case needs a reading. `earlier` has the readings of the
    `MASS_MEMORY` steps before that.
    """
    own = traits.T[..., None]
    rates = _Rates.of(own)
    forcing, transition = rates.loss * _surroundings(own, conditions), _transition(rates)
    surprise_rate = np.minimum(np.exp(own[Trait.LOG_SURPRISE]) / STEPS_PER_HOUR, _FASTEST / 2)
    plants = [
        _Plant(mode, own, rates, conditions)
        for mode in range(len(SIGNS))
        if (np.abs(conditions.setpoints[..., mode]) < OFF / 2).any()
        or (conditions.running[..., mode] > 0).any()
    ]

    readings = conditions.temperature[: RUN_UP + 1]
    trust, measured = _TRUST * np.isfinite(readings).astype(traits.dtype), filled(readings)
    first = readings[np.isfinite(readings).argmax(0), np.arange(readings.shape[1])]
    state = np.zeros((len(traits), len(_PARTS), len(first)), traits.dtype)
    state[:, _AIR] = state[:, _SURFACES] = first
    state[:, _MASS] = _mass(earlier, first, rates.mass)
    path = np.empty_like(forcing)
    for step, forced in enumerate(forcing):
        air = state[:, _AIR]
        if step <= RUN_UP:
            correction = trust[step] * (measured[step] - air)
            air += correction
            state[:, _SURPRISE] += surprise_rate * correction
        path[step], state[:, _FORCING] = air, forced
        for plant in plants:
            state[:, _SUPPLY] += plant.supply(step, path[step])
        state = transition @ state
    return path[RUN_UP:]


def warming_per_hour(traits: Floats) -> Floats:
    """Return, by mode, the °C an hour that full power adds to the air or takes from it."""
    lifts = np.exp(traits[[Trait.LOG_HEATING_LIFT, Trait.LOG_COOLING_LIFT]])
    return np.asarray(lifts * _Rates.of(traits).loss * STEPS_PER_HOUR)


class _Plant:
    """A heater or a cooler with its thermostat."""

    def __init__(self, mode: int, own: Floats, rates: _Rates, conditions: Conditions) -> None:
        sign = int(SIGNS[mode])
        power = rates.loss * np.exp(own[Trait.LOG_HEATING_LIFT + mode]) * rates.lag
        # A throttle narrower than one step's warming would chatter.
        self._steepness = sign / (np.exp(own[Trait.LOG_THROTTLE]) + power / 2)
        self._aims = conditions.setpoints[:, None, :, mode] + own[Trait.HEATING_OFFSET + mode]
        if sign > 0:
            colder = (_MILD - conditions.outdoors[:, None]).clip(-20, 20) / 10
            power = power * np.exp(own[Trait.COMPENSATION] * colder)
        self._middle = self._swing = np.broadcast_to(sign * power / 2, self._aims.shape)

        running = conditions.running[:, None, :, mode]
        if (reported := np.isfinite(running)).any():
            on_off = _share(own[Trait.LOGIT_ON_OFF])
            self._middle = self._middle * np.where(reported, running * (1 + on_off), 1)
            self._swing = self._swing * np.where(reported, running * (1 - on_off), 1)

    def supply(self, step: int, air: Floats) -> Floats:
        """Return what a step adds to the output."""
        demand = np.tanh((self._aims[step] - air) * self._steepness)
        return self._middle[step] + self._swing[step] * demand


def _transition(rates: _Rates) -> Floats:
    """Return, by variant, the matrix that takes the parts of the state one step on."""
    air, mass, surfaces, output, surprise, forcing, supply = np.eye(len(_PARTS))
    output = (1 - rates.lag) * output + supply
    surprise = _SURPRISE_KEPT * surprise
    exchanged = rates.exchange * (mass - air) + rates.quick_exchange * (surfaces - air)
    air = (1 - rates.loss) * air + exchanged + forcing + output + surprise
    mass = mass + rates.mass * (air - mass)
    surfaces = surfaces + _SURFACE_RATE * (air - surfaces)
    rows = np.broadcast_arrays(air, mass, surfaces, output, surprise, 0, 0)
    return np.stack(rows, 1, dtype=rates.loss.dtype)


def _surroundings(own: Floats, conditions: Conditions) -> Floats:
    """Return where the room would end up with no heating, by (step, variant, case)."""
    shelter = _share(own[Trait.LOGIT_SHELTER])
    night, morning = np.cos(conditions.angle), np.sin(conditions.angle)
    terms = [
        (shelter * _NEIGHBOURS + own[Trait.GAINS], np.ones_like(night)),
        (1 - shelter, conditions.outdoors),
        (own[Trait.GUESS_ERROR], conditions.guessed),
        (own[Trait.GAINS_AT_NIGHT], night),
        (own[Trait.GAINS_IN_THE_MORNING], morning),
        (np.exp(own[Trait.LOG_SUN]), conditions.sun),
        (own[Trait.MORNING_SUN], conditions.sun * morning),
    ]
    factors, values = zip(*terms, strict=True)
    return np.concatenate(factors, 1) @ np.stack(values, 1)


def _mass(earlier: Floats, otherwise: Floats, rate: Floats) -> Floats:
    """Return the mass's temperature: a mean of the earlier readings, of which recent count more."""
    weights = (1 - rate) ** np.arange(len(earlier))[::-1]
    little = 1e-3
    total = weights @ filled(earlier) + little * otherwise
    return np.asarray(total / (weights @ np.isfinite(earlier).astype(float) + little))


def _share(logit: Floats) -> Floats:
    return 1 / (1 + np.exp(-logit))
