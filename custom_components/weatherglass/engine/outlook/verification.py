"""Score each head's forecasts as they were issued."""

from collections.abc import Sequence

import numpy as np

from ..series.kinds import Series
from ..series.slots import Flags, Floats
from ..state import Stateful
from .anomaly_forecast import AnomalyForecast, Member
from .horizons import EVIDENCE, HEADS, HORIZONS
from .results import OutlookScore

VERIFIED_CONFIDENCE = 0.9
_LEAST_OUTCOMES = 15
_STANDARD_ERRORS = 2
_EFFECTIVE_SHARE = 5 / 9
"""What n outcomes with quadratic weights are worth, as a share of n."""


class Verification(Stateful):
    """Sums over every outcome so far, in °C, % and hPa."""

    STATE = ("sums", "gains", "member_errors", "member_counts")

    def __init__(self) -> None:
        """Start with no outcome."""
        self.sums = np.zeros((4, *HEADS))
        """Of the error, its size, hits and band widths."""
        self.gains = np.zeros((2, *HEADS))
        """Weighted means of the gain on climatology and of its square."""
        self.member_errors = np.zeros((len(Member), *HEADS))
        self.member_counts = np.zeros((len(Member), *HEADS), int)

    def learn(self, issued: AnomalyForecast, outcome: Floats) -> None:
        """Take the outcomes of a day."""
        errors = np.abs(np.moveaxis(issued.members, -1, 0) - outcome) * issued.scale
        scored = np.isfinite(errors)
        self.member_errors += np.where(scored, errors, 0)
        self.member_counts += scored
        known, count = scored[Member.CLIMATOLOGY], self.member_counts[Member.CLIMATOLOGY]
        error = (issued.value - outcome) * issued.scale
        hit = (issued.lower <= outcome) & (outcome <= issued.upper)
        width = (issued.upper - issued.lower) * issued.scale
        self.sums += np.where(known, [error, abs(error), hit, width], 0)
        # A young climatology is easy to beat, so the nth outcome has the weight n(n + 1).
        gain = errors[Member.CLIMATOLOGY] - np.abs(error)
        self.gains += np.where(known, [gain, gain**2] - self.gains, 0) * 3 / (count + 2)

    @property
    def beats_climatology(self) -> Flags:
        """Tell the heads whose gain on climatology exceeds two standard errors."""
        gain, square = self.gains
        independent = self.member_counts[Member.CLIMATOLOGY] * EVIDENCE * _EFFECTIVE_SHARE
        clear = gain**2 * independent > _STANDARD_ERRORS**2 * (square - gain**2)
        return (independent >= _LEAST_OUTCOMES) & (gain > 0) & clear

    def scores(self, targets: Sequence[Series], weights: Floats) -> tuple[OutlookScore, ...]:
        """Return the heads that have an outcome; `weights` is by (target, head, member)."""
        heads = np.argwhere(self.member_counts[Member.CLIMATOLOGY]).tolist()
        return tuple(
            self._score(targets[target], target, head, weights[target, head])
            for target, head in heads
        )

    def _score(self, series: Series, target: int, head: int, weights: Floats) -> OutlookScore:
        counts = self.member_counts[:, target, head]
        count = int(counts[Member.CLIMATOLOGY])
        bias, mae, coverage, width = (self.sums[:, target, head] / count).tolist()
        errors = (self.member_errors[:, target, head] / np.maximum(counts, 1)).tolist()
        skills = [1 - mae / error if error else None for error in errors]
        scored = {member.name.lower(): member for member in Member if counts[member]}
        return OutlookScore(
            target=series,
            horizon_days=int(HORIZONS[head]),
            count=count,
            independent_count=count * float(EVIDENCE[head]),
            mae=mae,
            bias=bias,
            skill_vs_climatology=skills[Member.CLIMATOLOGY],
            skill_vs_damped_persistence=skills[Member.DAMPED_PERSISTENCE],
            coverage=coverage,
            band_width=width,
            beats_climatology=bool(self.beats_climatology[target, head]),
            member_mae={name: errors[member] for name, member in scored.items()},
            member_weight={name: float(weights[member]) for name, member in scored.items()},
        )
