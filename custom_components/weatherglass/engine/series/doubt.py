"""Why a value that could be true is not believed."""

from dataclasses import dataclass
from enum import StrEnum


class Cause(StrEnum):
    """What a refused value looks like."""

    IMPOSSIBLE = "impossible"
    """Outside all that the quantity can be, such as -127 °C."""
    FAULT_CODE = "fault_code"
    """What failing sensors and restarting gateways send, such as exactly 0."""
    WRONG_SCALE = "wrong_scale"
    """The likely value, times or divided by a power of ten."""
    WRONG_UNIT = "wrong_unit"
    """The likely value in another unit, or converted twice."""
    JUMP = "jump"
    """Further from the likely value than the quantity can move."""


@dataclass(frozen=True)
class Doubt:
    """A source that is sending, and is not believed."""

    cause: Cause
    value: float
    """The latest refused value, in the engine's unit."""
    since: int
    """The slot of the first refused one."""
    field: str | None = None
    """For a provider: the name of the quantity that gave it away."""
