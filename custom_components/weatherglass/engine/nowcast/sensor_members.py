"""The members that forecast from the place's own sensors."""

from collections.abc import Iterable

import numpy as np

from ..series.slots import Floats, Ints
from .blend import BlendInput, BlendSpec, gather
from .features import Features
from .heads import FIRST_DAY, IS_LEAD
from .prior import Guess

_MOST_INFORMANTS = 8
"""The series that inform each target. The regressions' size grows as the square of this."""
_OVERRIDE = 0.35
"""How much of a thermostat's modelled answer to an unusual setpoint is believed untaught."""
SPEC = BlendSpec(
    members={
        "persistence": 0.01,
        "climatology": 0.01,
        "setpoint": 0.05,
        "prior": 0.5,
        "learned": 0.01,
        "adapted": 0.42,
    },
    regressions=2,
    ridge=15,
    blend_rate=0.05,
)


def blend_input(features: Features, guess: Guess, setpoint: Floats, override: Floats) -> BlendInput:
    """Gather the members. `learned` regresses from nothing, and `adapted` from the prior."""
    median = guess.median[..., FIRST_DAY]
    unchanged = np.zeros_like(median) * features.now[..., None]
    prior, climatology = median + unchanged, features.usual[..., FIRST_DAY] + unchanged
    persistence = np.where(IS_LEAD[FIRST_DAY], unchanged, np.nan)
    return BlendInput(
        members=np.stack([persistence, climatology, setpoint, prior], -1),
        anchors=np.stack([unchanged, prior + _OVERRIDE * override], -1),
        inputs=_inputs(features, median, setpoint, override),
        spread=guess.spread[:, :, FIRST_DAY],
    )


def input_count(features: Features) -> int:
    """Return how many inputs the regressions of a place with such features have."""
    nothing = np.zeros_like(features.scale[..., FIRST_DAY])
    return int(_inputs(features, nothing, nothing, nothing).shape[-1])


def _inputs(features: Features, median: Floats, setpoint: Floats, override: Floats) -> Floats:
    """Return what the regressions read. An input's size sets how soon it overcomes the ridge."""
    issues, targets, _ = median.shape
    others_medians = median[:, _informants(range(targets), targets)].swapaxes(2, 3)
    trends = features.trends[:, _informants(features.targets, features.trends.shape[1])]
    return gather(
        median.shape,
        np.array([0.3]),
        np.stack([setpoint - median, override, 1.5 * median], -1),
        np.arcsinh(features.terms[:, :, FIRST_DAY]),
        0.7 * np.arcsinh(others_medians),
        0.5 * np.arcsinh(features.heating[:, None, FIRST_DAY]),
        trends.reshape(issues, targets, 1, -1),
    )


def _informants(rows: Iterable[int], count: int) -> Ints:
    """Return, for each of some rows among so many, itself and then the first of the others."""
    ranked = [[row, *(other for other in range(count) if other != row)] for row in rows]
    return np.array(ranked)[:, :_MOST_INFORMANTS]
