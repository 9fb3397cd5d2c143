"""The numbers that tell one room from another, and what is believed of them beforehand."""

from collections.abc import Mapping
from enum import IntEnum, auto
from math import log

import numpy as np

from ..series.slots import Floats


class Trait(IntEnum):
    """The columns of an array of traits. Those that must be positive are kept as logarithms."""

    LOG_COOLING_HOURS = 0
    """The time constant with which air and mass together follow the outside."""
    LOG_EXCHANGE = auto()
    """How fast the air follows the mass, per hour."""
    LOG_MASS_HOURS = auto()
    """The time constant with which the mass follows the air."""
    LOG_LAG_HOURS = auto()
    """That with which a radiator or a floor follows the thermostat."""
    LOG_HEATING_LIFT = auto()
    LOG_COOLING_LIFT = auto()
    """How far full power would move the room in the end, in °C."""
    HEATING_OFFSET = auto()
    COOLING_OFFSET = auto()
    """How far above the setpoint this sensor reads at half power."""
    LOG_THROTTLE = auto()
    """The °C over which the thermostat goes from half power to nearly full."""
    COMPENSATION = auto()
    """The logarithm of the factor on the heating's power when it is 10 °C colder outside."""
    LOGIT_ON_OFF = auto()
    """How far "running" means full power."""
    LOGIT_SHELTER = auto()
    """The share of the loss that goes to other heated rooms, and not outside."""
    GAINS = auto()
    """How much people and appliances warm it in the end, in °C. The next five are alike."""
    GAINS_AT_NIGHT = auto()
    GAINS_IN_THE_MORNING = auto()
    LOG_SUN = auto()
    MORNING_SUN = auto()
    GUESS_ERROR = auto()
    """How much warmer it is outside than is guessed without a sensor or a provider."""
    LOG_SURPRISE = auto()
    """How much of an unexplained change is taken for a flow of heat that goes on, per hour."""
    LOG_QUICK_EXCHANGE = auto()
    """How fast the air follows furniture and surfaces, which take about an hour to follow it."""


type Belief = Mapping[Trait, tuple[float, float]]
"""A mean and a standard deviation for each trait."""

ROOM: Belief = {
    Trait.LOG_COOLING_HOURS: (log(60), 0.7),
    Trait.LOG_EXCHANGE: (log(0.4), 0.8),
    Trait.LOG_MASS_HOURS: (log(10), 0.6),
    Trait.LOG_LAG_HOURS: (log(0.5), 1.0),
    Trait.LOG_HEATING_LIFT: (log(25), 0.9),
    Trait.LOG_COOLING_LIFT: (log(15), 1.2),
    Trait.HEATING_OFFSET: (0, 1.0),
    Trait.COOLING_OFFSET: (0, 1.0),
    Trait.LOG_THROTTLE: (log(0.4), 0.8),
    Trait.COMPENSATION: (0, 0.25),
    Trait.LOGIT_ON_OFF: (0, 2.0),
    Trait.LOGIT_SHELTER: (-1.7, 1.2),
    Trait.GAINS: (2, 1.5),
    Trait.GAINS_AT_NIGHT: (0, 1.5),
    Trait.GAINS_IN_THE_MORNING: (0, 1.5),
    Trait.LOG_SUN: (log(4), 0.9),
    Trait.MORNING_SUN: (0, 4.0),
    Trait.GUESS_ERROR: (0, 4.0),
    Trait.LOG_SURPRISE: (log(0.3), 1.0),
    Trait.LOG_QUICK_EXCHANGE: (log(0.3), 1.0),
}
TANK: Belief = {
    **ROOM,
    Trait.LOG_EXCHANGE: (log(0.05), 1.0),
    Trait.LOG_MASS_HOURS: (log(3), 0.6),
    Trait.LOG_LAG_HOURS: (log(0.2), 1.0),
    Trait.LOG_HEATING_LIFT: (log(500), 1.2),
    Trait.HEATING_OFFSET: (-1, 3.0),
    Trait.LOG_THROTTLE: (log(1), 0.8),
    Trait.LOGIT_SHELTER: (2, 1.2),
    # Water that is drawn at habitual times counts as a negative gain.
    Trait.GAINS: (0, 30.0),
    Trait.GAINS_AT_NIGHT: (0, 30.0),
    Trait.GAINS_IN_THE_MORNING: (0, 30.0),
    Trait.LOG_SURPRISE: (log(0.05), 1.0),
    Trait.LOG_QUICK_EXCHANGE: (log(0.05), 1.0),
}


def as_arrays(belief: Belief) -> tuple[Floats, Floats]:
    """Return the means and the standard deviations, by trait."""
    means, deviations = np.array([belief[trait] for trait in Trait], float).T
    return means, deviations
