"""Cooling stalls at the freezing point, while dew and soil give off their latent heat."""

import numpy as np

from ..series.quantities import Channel
from .features import Features
from .heads import MEDIAN
from .prior import Guess

_STALL, _CENTRE, _WIDTH = 0.8, -0.9, 1.6
"""In °C: how much less far the air cools, and the temperatures over which it loses that."""


def stalled(guess: Guess, features: Features) -> Guess:
    """Raise the quantiles of temperature that lie beyond a fall through freezing.

    The network works in scale-free changes, and without this it overstates the odds of frost.
    """
    target = Channel.TEMPERATURE
    now, scale = features.now[:, target, None, None], features.scale[:, target, :, None]
    ahead = now + (guess.median[:, target, :, None] + guess.spread[:, target]) * scale
    passed = np.tanh((now - _CENTRE) / _WIDTH) - np.tanh((ahead - _CENTRE) / _WIDTH)
    rise = _STALL / 2 * np.fmax(passed, 0) / scale
    median, spread = guess.median.copy(), guess.spread.copy()
    median[:, target] += rise[..., MEDIAN]
    spread[:, target] += rise - rise[..., MEDIAN, None]
    return Guess(median, spread)
