"""Random numbers and signals for simulation."""

import numpy as np

from custom_components.weatherglass.engine.series.slots import Floats


class Draws(np.random.Generator):
    """A seeded generator with a few more distributions."""

    def __init__(self, *seed: int) -> None:
        """Seed it."""
        super().__init__(np.random.PCG64(seed))

    def chance(self, probability: float) -> bool:
        """Return true with this probability."""
        return self.random() < probability

    def size(self, smallest: float, largest: float) -> float:
        """Draw uniformly on a log scale."""
        return smallest * (largest / smallest) ** self.random()

    def wander(self, length: int, memory: float) -> Floats:
        """Return noise of unit variance that forgets its past in `memory` slots."""
        noise = lagged(self.normal(size=2 * length), memory)[length:]
        return noise * np.sqrt(1 / np.tanh(0.5 / memory))


def lagged(values: Floats, slots: float) -> Floats:
    """Return the first-order response to values without gaps."""
    size = 1 << (2 * len(values)).bit_length()
    kernel = -np.expm1(-1 / slots) * np.exp(-np.arange(len(values)) / slots)
    spectrum = np.fft.rfft(values - values[0], size) * np.fft.rfft(kernel, size)
    return values[0] + np.fft.irfft(spectrum, size)[: len(values)]


def bridged(values: Floats) -> Floats:
    """Return values with straight lines across the gaps; there must be a value."""
    known = np.flatnonzero(np.isfinite(values))
    return np.interp(np.arange(len(values)), known, values[known])
