"""Weigh the members by how they have done here."""

import numpy as np

from ..series.quantities import Floats
from ..state import Stateful
from .horizons import EVIDENCE, HEADS, retention
from .ledger import Issue, Member

_FIRST_WEIGHTS = {
    Member.CLIMATOLOGY: 0.02,
    Member.DAMPED_PERSISTENCE: 0.08,
    Member.NETWORK: 0.15,
    Member.REGRESSION: 0.75,
    Member.PROVIDER: 1.0,
}
_RATE = 0.2
_HALF_LIFE = 3 * 365
_LARGEST_LEAD = 4.0


class Blend(Stateful):
    """Exponentiated gradient on absolute error (Kivinen and Warmuth, 1997), for each head.

    A member's lead is bounded, so that one which has fallen behind can come back.
    """

    STATE = ("leads",)

    def __init__(self) -> None:
        """Start from fixed weights."""
        self._first = np.array([_FIRST_WEIGHTS[member] for member in Member])[:, None, None]
        self.leads = np.zeros((len(Member), *HEADS))

    def weights(self, members: Floats) -> Floats:
        """Return weights by (member, target, head), with 0 for a member that is NaN."""
        weights = self._first * np.exp(self.leads) * np.isfinite(members)
        weights[Member.CLIMATOLOGY] += weights.sum(0) == 0
        return weights / weights.sum(0)

    def forecast(self, members: Floats) -> Floats:
        """Return the weighted mean of the members."""
        return np.nansum(self.weights(members) * members, 0)

    def learn(self, issue: Issue, outcome: Floats) -> None:
        """Reward the members that lay on the outcome's side of the blend."""
        pull = np.sign(outcome - issue.value) * (issue.members - issue.value) / issue.spread
        known = np.isfinite(pull)
        gain = _RATE * EVIDENCE * np.where(known, pull, 0).clip(-3, 3)
        leads = retention(known, _HALF_LIFE) * self.leads + gain
        self.leads = leads.clip(-_LARGEST_LEAD, _LARGEST_LEAD)
