"""The series and heads that a learner serves."""

from dataclasses import dataclass

from ..series.slots import Floats


@dataclass(frozen=True, kw_only=True)
class HeadSet:
    """The same heads for each of several series."""

    series: int
    evidence: Floats
    """By head: what one outcome counts for; under 1 where successive forecasts overlap."""
    sharing: Floats
    """By (head that learns, head that had the outcome): how much of the lesson applies."""

    @property
    def shape(self) -> tuple[int, int]:
        """Return the numbers of series and of heads."""
        return self.series, len(self.evidence)
