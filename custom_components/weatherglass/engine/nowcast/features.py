"""What the learners see: scale-free descriptions of the past, with zero for anything missing."""

from dataclasses import dataclass
from typing import Self

from ..series.grid import Window
from ..series.quantities import Floats, Ints, Site
from .analogues import Analogues, Kernel
from .context import TRENDS, describe_issue, describe_series
from .horizon import describe_heads, describe_heating, list_terms
from .lattice import Lattice
from .past import OWN, Past
from .scale import Scale
from .schedule import Schedule


@dataclass(frozen=True)
class Features:
    """Arrays by (issue, target, ...). They depend on the window alone, never on a learner."""

    lattice: Lattice
    scale: Floats
    """By head: the unit in which changes are predicted."""
    usual: Floats
    """By head: the usual change between these two times of day, in that unit."""
    context: Floats
    """By feature: what all heads share."""
    heads: Floats
    """By (head, feature)."""
    terms: Floats
    """By (head, term): changes that a forecast may be proportional to."""
    heating: Floats
    """With no target axis, by (feature, head)."""
    trends: Floats
    """With no target axis, by feature."""
    schedule: Schedule

    @property
    def now(self) -> Floats:
        """Return the reading, or NaN where there is none and so no forecast."""
        return self.lattice.now

    @classmethod
    def of(cls, window: Window, issued: Ints, site: Site) -> Self:
        """Describe each issue slot from the readings up to it."""
        local = site.local(issued)
        past = Past.of(window, issued)
        scale = Scale.of(past, indoor=site.indoor)
        analogues = Analogues.of(past, scale.unit, local)
        schedule = Schedule.of(window, issued, site)
        terms = list_terms(past, scale, analogues, schedule)
        series, heating = describe_series(past, scale, analogues), describe_heating(schedule)
        return cls(
            lattice=Lattice.of(past, scale.step[OWN]),
            scale=scale.by_head[OWN],
            usual=analogues.change[OWN][:, :, Kernel.WEEKS] / scale.by_head[OWN],
            context=describe_issue(series, past, schedule, issued, local, site),
            heads=describe_heads(past, scale, analogues, heating, terms, issued, local, site),
            terms=terms,
            heating=heating,
            trends=series[0][..., TRENDS].reshape(len(issued), -1),
            schedule=schedule,
        )
