"""Measured figures and their budgets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import median
import time

ROUNDS = 6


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


def median_seconds(jobs: Mapping[str, Callable[[], object]]) -> dict[str, float]:
    """Return each job's median time. They take turns, since a machine's speed drifts."""
    rounds = [{name: seconds(job) for name, job in jobs.items()} for _ in range(ROUNDS)]
    return {name: median(times[name] for times in rounds) for name in jobs}


def process_memory(field: str) -> int:
    """Return this process's present (`VmRSS`) or peak (`VmHWM`) memory in bytes, on Linux."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return 1024 * int(status[field].split()[0])
