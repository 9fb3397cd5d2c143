"""Features of a thermostat's setpoints. All are zero where there is none."""

import numpy as np

from ...gap_statistics import filled, mean
from ...series.slots import Floats
from ..heads import HEADS, lagging, with_summaries
from .blocks import Block, column, columns, joined
from .schedule import EARLIER, MODES, OFF, Schedule

_REACH = 8
"""Degrees beyond which a setpoint is as good as off, or on for good."""
_QUICKLY, _SLOWLY = lagging(1), lagging(4)
_MOVES = [1, 2, 4]
"""Places in `EARLIER`."""

OVERRIDES = ("quick.more", "quick.less", "slow.more", "slow.less")


def at_issue(schedule: Schedule) -> list[Block]:
    """Describe where the setpoints stand and have stood, by (issue, 1)."""
    gaps = schedule.earlier.clip(-_REACH, _REACH)
    running = np.abs(schedule.earlier[..., :1]) < OFF / 2

    def while_running(values: Floats) -> Floats:
        return (np.arcsinh(values) * running).reshape(len(gaps), 1, -1)

    moves = [f"{mode}.{slots}" for mode in MODES for slots in EARLIER[_MOVES]]
    return [
        columns("setpoint.gap", MODES, while_running(gaps[..., :1])),
        columns("setpoint.slots_ago", moves, while_running(gaps[..., _MOVES] - gaps[..., :1])),
        columns("setpoint.mean_gap", MODES, while_running(mean(gaps)[..., None])),
        columns("setpoint.running", MODES, while_running(np.ones_like(gaps[..., :1]))),
    ]


def ahead(schedule: Schedule) -> Block:
    """Describe how the setpoints will move and how hard they will pull, by (issue, 1, head)."""
    gaps = schedule.ahead.clip(-_REACH, _REACH)
    shifts = gaps - schedule.earlier[..., :1].clip(-_REACH, _REACH)
    pull = np.maximum(gaps[:, :1], 0) + np.minimum(gaps[:, 1:], 0)

    def by_mode(name: str, values: Floats) -> Block:
        return columns(name, MODES, values.swapaxes(1, 2)[:, None])

    return joined(
        (len(gaps), 1, len(HEADS)),
        by_mode("setpoint.shift", with_summaries(shifts)),
        by_mode("setpoint.quick_shift", shifts @ _QUICKLY),
        by_mode("setpoint.slow_shift", shifts @ _SLOWLY),
        column("setpoint.pull", pull @ _QUICKLY),
    )


def overrides(schedule: Schedule, expected: Floats) -> Floats:
    """Return the warming that unusual setpoints would add, by (issue, 1, head, override).

    `expected` is the usual warming, by (issue, 1, lead). A heater or cooler that runs more acts
    sooner than one that runs less, so those are kept apart.
    """
    raised = (schedule.ahead - np.maximum(schedule.usual, expected)).clip(0, _REACH / 2)
    lowered = (schedule.ahead - np.minimum(schedule.usual, expected)).clip(-_REACH / 2, 0)
    more_and_less = raised + lowered[:, ::-1]
    warming = np.concatenate([more_and_less @ _QUICKLY, more_and_less @ _SLOWLY], 1)
    return filled(warming).swapaxes(1, 2)[:, None]
