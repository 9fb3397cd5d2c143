"""The settings that shape what a model learns."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Tuning:
    """A change to any of these rebuilds the model."""

    memory_days: float = 90.0
    """The half-life of an outcome in the regressions."""
    blend_rate: float = 1.0
    """How fast weight moves to the better members, as a multiple of the usual rate."""
    band_rate: float = 1.0
    """How fast bands widen and narrow after misses, as a multiple of the usual rate."""
