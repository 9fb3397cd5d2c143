"""The terms in which a quantity is described: its range, its pace, and the usual mistakes."""

from dataclasses import dataclass
import math

from .doubt import Cause
from .quantities import DAY, Floats

_LEAP_GROWTH = 0.4
_LONGEST_DRIFT = 16


@dataclass(frozen=True)
class Mistake:
    """A way to be wrong that moves with the weather: `gain * truth + offset` is sent."""

    cause: Cause
    gain: float
    offset: float = 0
    settles: int = 14 * DAY
    """After this many slots of ordinary values, the likeness is put down to chance."""

    @property
    def flattens(self) -> bool:
        """Tell whether it sends a small fraction of the truth."""
        return self.cause == Cause.WRONG_SCALE and self.gain < 1

    @property
    def magnifies(self) -> bool:
        """Tell whether it sends a large multiple of the truth."""
        return self.cause == Cause.WRONG_SCALE and self.gain > 1

    def undone[T: (float, Floats)](self, value: T) -> T:
        """Return the truth that would have been sent as this value."""
        return (value - self.offset) / self.gain


SCALES = tuple(Mistake(Cause.WRONG_SCALE, gain) for gain in (0.1, 0.01, 10, 100))
TEMPERATURE_UNITS = (
    Mistake(Cause.WRONG_UNIT, 1.8, 32),  # °F taken for °C
    Mistake(Cause.WRONG_UNIT, 1 / 1.8, -32 / 1.8),  # °C taken for °F, or converted twice
    Mistake(Cause.WRONG_UNIT, 1, 273.15),  # K
)
PRESSURE_UNITS = tuple(
    Mistake(Cause.WRONG_UNIT, 1 / hectopascals)
    for hectopascals in (0.01, 10, 1000, 33.8639, 1.33322, 68.9476)  # Pa, kPa, bar, inHg, mmHg, psi
)


@dataclass(frozen=True, kw_only=True)
class Limits:
    """What a sensor can really report. The paces grow with the wait for the report, in slots."""

    lowest: float
    highest: float
    ordinary: tuple[float, float] = (-math.inf, math.inf)
    """The range of weather and of rooms, as against a sauna or a freeze-dryer."""
    drift: float = math.inf
    """The largest change that needs no explanation."""
    jump: float = math.inf
    """The largest change that is believed at once."""
    jump_growth: float = 0.3
    """The power of the wait by which `jump` grows."""
    fall: float = math.inf
    rise: float = math.inf
    """The largest changes that are believed when a second report bears them out."""
    jumps_by_habit: bool = False
    """Whether some places, such as a bathroom, see real jumps every day."""
    fault_codes: tuple[float, ...] = ()
    """Possible values that failing sensors send, often repeatedly."""
    mistakes: tuple[Mistake, ...] = ()
    ceiling: float = math.inf
    saturated: float = math.inf
    """From here up a sensor may rest for days without being frozen."""

    def is_ordinary(self, value: float) -> bool:
        """Tell whether weather or a room can have this value."""
        return self.ordinary[0] <= value <= self.ordinary[1]

    def cause_if_impossible(self, value: float) -> Cause | None:
        """Say what a value looks like if the quantity can never have it."""
        if self.lowest <= value <= self.highest:
            return None
        # Only for a quantity that stays far from zero does one value give its unit away.
        if self.lowest > 0:
            for mistake in self.mistakes:
                if self.is_ordinary(mistake.undone(value)):
                    return mistake.cause
        return Cause.IMPOSSIBLE

    def largest_drift(self, wait: int) -> float:
        """Return `drift` after a wait. It stops growing, or a gap would excuse any fault code."""
        return self.drift * math.sqrt(min(1 + wait, _LONGEST_DRIFT))

    def largest_jump(self, wait: int) -> float:
        """Return `jump` after a wait."""
        return self.jump * math.pow(1 + wait, self.jump_growth)

    def can_move(self, start: float, end: float, wait: int) -> bool:
        """Tell whether the quantity can make this change at all."""
        growth = math.pow(1 + max(wait, 1), _LEAP_GROWTH)
        # What is hotter than any weather can lose that heat as fast as a door opens.
        return (
            min(start, self.ordinary[1]) - self.fall * growth <= end <= start + self.rise * growth
        )
