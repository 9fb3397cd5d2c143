"""A watch for the unexpected: a reading has left what was forecast."""

from .expectations import Expectations
from .reference import Surprise
from .watcher import Direction, Sensitivity, SurpriseResult, SurpriseWatch, SurpriseWatcher

__all__ = [
    "Direction",
    "Expectations",
    "Sensitivity",
    "Surprise",
    "SurpriseResult",
    "SurpriseWatch",
    "SurpriseWatcher",
]
