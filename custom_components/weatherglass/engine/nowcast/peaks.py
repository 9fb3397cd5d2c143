"""Let a load's own past have a say in its band.

The network has seen few real houses, and expects their peaks in every house. How high this one's
go, and at which hours, is better read from its last weeks.
"""

from statistics import NormalDist

import numpy as np

from ..gap_statistics import filled
from ..series.slots import SLOTS_PER_HOUR, Floats
from .features import Family, Features
from .features.profile import TAIL_LEVELS
from .heads import IS_LEAD, MATURITY, SCORES, SIDES

_SHARE = 0.25 * IS_LEAD * -np.expm1(-MATURITY / (1.5 * SLOTS_PER_HOUR))
"""By head. In the first hours, the present reading says more than earlier days do."""
_DAYS_TO_TRUST = 5
_TAIL_SCORES = [NormalDist().inv_cdf(level) for level in TAIL_LEVELS]
_TO_LEVELS = np.array([np.interp(SCORES, _TAIL_SCORES, row) for row in np.eye(len(TAIL_LEVELS))])


def with_own_peaks(features: Features, median: Floats, spread: Floats) -> Floats:
    """Move each load's spread towards that of its earlier days. The arrays are those of `Guess`."""
    if (profile := features.profile) is None:
        return spread
    result = spread.copy()
    for place, row in enumerate(features.inputs[Family.GENERAL].rows):
        kind, target = features.moment.series[row].kind, features.targets.index(row)
        if not kind.adds_up or kind.solar:
            continue
        seen = profile.tails[:, place] @ _TO_LEVELS / features.scale[:, target, :, None]
        own = SIDES * np.maximum(SIDES * (seen - median[:, target, :, None]), 0)
        days = np.isfinite(profile.days[:, place]).sum(-1)
        share = _SHARE * days / (days + _DAYS_TO_TRUST)
        result[:, target] += share[..., None] * filled(own - spread[:, target])
    return result
