"""The usual ways in which a sensor is wrong and still moves with the weather."""

from dataclasses import dataclass

from .doubt import Cause
from .slots import SLOTS_PER_DAY, Floats


@dataclass(frozen=True)
class Mistake:
    """A way to be wrong that moves with the weather: `gain * truth + offset` is sent."""

    cause: Cause
    gain: float
    offset: float = 0
    settles: int = 14 * SLOTS_PER_DAY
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
