"""Setpoints that somebody has in mind, to ask what would happen."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..air.conditions import STEP_SLOTS, as_numbers
from ..series.slots import Flags, Floats


@dataclass(frozen=True)
class PlannedSetpoint:
    """It holds from its slot until the next one of the plan, or else to the forecast's end."""

    slot: int
    temperature: float | None
    """None for off."""


type Plan = Sequence[PlannedSetpoint]


def following(plan: Plan, now: int, expected: Floats, modes: Flags) -> Floats:
    """Lay a plan over the setpoints that are expected, by (step, case, mode).

    `modes` says whether a temperature is one to heat to, and whether it is one to cool to.
    """
    setpoints, middles = expected.copy(), now + 1 + STEP_SLOTS * np.arange(len(expected))
    for planned in sorted(plan, key=lambda planned: planned.slot):
        temperature = np.nan if planned.temperature is None else planned.temperature
        setpoints[middles >= planned.slot] = as_numbers(np.where(modes, temperature, np.nan))
    return setpoints
