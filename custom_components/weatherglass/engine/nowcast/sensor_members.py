"""The members that forecast from the place's own sensors."""

import numpy as np

from ..series.quantities import Floats
from .blend import BlendInput, BlendSpec
from .features import Features
from .heads import LOW, gather
from .prior import Guess

_OVERRIDE = 0.7
"""How much of a thermostat's modelled answer to an unusual setpoint is believed untaught."""
SPEC = BlendSpec(
    members={
        "persistence": 0.04,
        "climatology": 0.02,
        "setpoint": 0.05,
        "prior": 0.4,
        "learned": 0.04,
        "adapted": 0.45,
    },
    regressions=2,
    inputs=68,
    ridge=15,
    blend_rate=0.05,
    band_rate=0.0005,
)


def blend_input(features: Features, guess: Guess, setpoint: Floats, override: Floats) -> BlendInput:
    """Gather the members. `learned` regresses from nothing, and `adapted` from the prior."""
    unchanged = np.zeros_like(guess.median) * features.now[..., None]
    prior, persistence = guess.median + unchanged, unchanged.copy()
    persistence[..., LOW:] = np.nan
    # An input's size sets how soon it overcomes the ridge.
    own = np.full(prior.shape, 0.3), setpoint - prior, override, 1.5 * guess.median
    inputs = gather(
        *(part[:, :, None] for part in own),
        np.arcsinh(features.terms).swapaxes(2, 3),
        0.7 * np.arcsinh(guess.median)[:, None],
        0.5 * np.arcsinh(features.heating)[:, None],
        features.trends[:, None, :, None],
    )
    return BlendInput(
        members=np.stack([persistence, features.usual + unchanged, setpoint, prior], -1),
        anchors=np.stack([unchanged, prior + _OVERRIDE * override], -1),
        inputs=inputs,
        spread=guess.spread,
    )
