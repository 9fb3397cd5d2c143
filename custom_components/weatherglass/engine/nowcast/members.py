"""The members that forecast from the place's own sensors."""

import numpy as np

from ..quantities import Floats
from .blend import Opinions, Recipe
from .features import Features
from .gappy import filled
from .heads import LOW
from .prior import Guess

K: dict[str, float] = dict(terms=1.0, parts=0, ctx=1, med=1.5, other=0.7, shared=0.5, bias=0.3)
RECIPE = Recipe(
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
    band_eagerness=2,
)


def opinions(features: Features, guess: Guess, setpoint: Floats) -> Opinions:
    """Gather the members. `learned` regresses from nothing, and `adapted` from the prior."""
    present = np.where(np.isfinite(features.now), 0, np.nan).astype(np.float32)[..., None]
    prior = guess.median + present
    nothing = np.zeros_like(prior) + present
    persistence = nothing.copy()
    persistence[..., LOW:] = np.nan
    inputs = [
        np.ones_like(prior)[..., None] * K["bias"],
        filled(setpoint - prior)[..., None],
        guess.median[..., None] * K["med"],
    ]
    if K["terms"]:
        inputs.append(np.arcsinh(features.terms) * K["terms"])
    if K["parts"]:
        inputs.append(guess.parts * K["parts"])
    if K["other"]:
        inputs.append(
            np.arcsinh(guess.median).transpose(0, 2, 1)[:, None].repeat(3, 1) * K["other"]
        )
    if K["ctx"]:
        idx = [25 + 85 + 25 * s + c for s in range(5) for c in (3, 6, 11, 16)]
        off = features.context.shape[-1] - 3 - 11 - 17 - 120
        idx = [off + 24 * s + c for s in range(5) for c in (3, 6, 11, 16)]
        inputs.append(features.context[:, :, None, idx].repeat(27, 2) * K["ctx"])
    if K["shared"]:
        inputs.append(features.heads[..., 36:51] * K["shared"])
    return Opinions(
        given=np.stack([persistence, features.usual + present, setpoint, prior], -1),
        anchors=np.stack([nothing, prior], -1),
        inputs=np.concatenate(inputs, -1, dtype=np.float32),
        spread=guess.spread,
    )
