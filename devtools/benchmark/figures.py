"""Measured figures and their budgets."""

from collections.abc import Callable
from dataclasses import dataclass
import time


@dataclass(frozen=True)
class Figure:
    """One row of the report."""

    name: str
    value: float
    unit: str
    budget: float | None = None

    @property
    def holds(self) -> bool:
        """Tell whether it is within its budget."""
        return self.budget is None or self.value <= self.budget

    def __str__(self) -> str:
        """Return the row."""
        budget = "" if self.budget is None else f"at most {self.budget:.4g}"
        row = f"{self.name:58}{self.value:10.4g} {self.unit:7}{budget}"
        return row if self.holds else f"{row}  MISSED"


def seconds(job: Callable[[], object]) -> float:
    """Time a job."""
    start = time.perf_counter()
    job()
    return time.perf_counter() - start
