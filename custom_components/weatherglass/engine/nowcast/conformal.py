"""Keep bands honest by adaptive conformal inference (Gibbs and Candès, 2021)."""

import numpy as np

from ..gappy import filled
from ..series.quantities import Floats
from ..state import Stateful
from .heads import LEVELS, MEDIAN, SHAPE, SIDES
from .ledger import EVIDENCE, NEIGHBOURS

_TAIL = np.minimum(LEVELS, 1 - LEVELS)
_WIDEST = 2.0
_EAGER_SAMPLES = 200

# The far tails are missed too rarely to learn alone, so they follow the levels beside them.
_places = np.arange(len(LEVELS))
_NEARBY = (SIDES[:, None] * SIDES > 0) * 0.35 ** np.abs(_places[:, None] - _places)
_NEARBY = _NEARBY / (_TAIL @ _NEARBY + (_places == MEDIAN))


class Conformal(Stateful):
    """A stretch for each quantile's distance from the median, by (target, head, level).

    `log stretch += rate * (missed - tail)`, so each tail is missed as often as it should be.
    """

    STATE = ("log_stretch", "counts")

    def __init__(self, *, rate: float) -> None:
        """Start unstretched. The first outcomes move the bands three times as fast."""
        self._rate = rate
        self.log_stretch = np.zeros((*SHAPE, len(LEVELS)))
        self.counts = np.zeros(SHAPE)

    def stretch(self, spread: Floats) -> Floats:
        """Calibrate distances from the median, by (issue, target, head, level)."""
        return np.sort(spread * np.exp(self.log_stretch), -1)

    def learn(self, missed: Floats) -> None:
        """Take misses from 0 to 1, or NaN for no outcome, by (target, head, sample, level)."""
        surplus = filled(missed - _TAIL).sum(2) @ _NEARBY
        rate = self._rate * (1 + 2 / (1 + self.counts / _EAGER_SAMPLES))
        self.log_stretch += NEIGHBOURS @ (surplus * (rate * EVIDENCE)[..., None])
        self.log_stretch.clip(-_WIDEST / 2, _WIDEST, out=self.log_stretch)
        self.counts += np.isfinite(missed[..., MEDIAN]).sum(2)
