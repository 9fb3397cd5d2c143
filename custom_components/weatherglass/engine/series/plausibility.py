"""What a sensor of some kind can really report. Waits are in slots since the report before."""

import math

from .doubt import Cause
from .kinds import Kind

_LEAP_GROWTH = 0.4
_LONGEST_DRIFT = 16


def is_possible(kind: Kind, value: float) -> bool:
    """Tell whether a sound sensor can read this value."""
    return kind.lowest - kind.undershoot <= value <= kind.highest + kind.overshoot


def is_ordinary(kind: Kind, value: float) -> bool:
    """Tell whether weather or a room can have this value."""
    return kind.ordinary[0] <= value <= kind.ordinary[1]


def cause_if_impossible(kind: Kind, value: float) -> Cause | None:
    """Say what a value looks like if the quantity can never have it."""
    if is_possible(kind, value):
        return None
    # Only for a quantity that stays far from zero does one value give its unit away.
    if kind.lowest > 0:
        for mistake in kind.mistakes:
            if is_ordinary(kind, mistake.undone(value)):
                return mistake.cause
    return Cause.IMPOSSIBLE


def largest_drift(kind: Kind, wait: int) -> float:
    """Return `drift` after a wait. It stops growing, or a gap would excuse any fault code."""
    return kind.drift * math.sqrt(min(1 + wait, _LONGEST_DRIFT))


def largest_jump(kind: Kind, wait: int) -> float:
    """Return `jump` after a wait."""
    return kind.jump * math.pow(1 + wait, kind.jump_growth)


def can_move(kind: Kind, start: float, end: float, wait: int) -> bool:
    """Tell whether the quantity can make this change at all."""
    growth = math.pow(1 + max(wait, 1), _LEAP_GROWTH)
    # What is hotter than any weather can lose that heat as fast as a door opens.
    return min(start, kind.ordinary[1]) - kind.fall * growth <= end <= start + kind.rise * growth
