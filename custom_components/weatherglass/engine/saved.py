"""The parts in which a place is stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .history import History

DECISIONS, HISTORY, RECORD, MODEL = "decisions", "history.", "record", "model"
"""History's parts are named by month, such as `history.2027-01`."""

type Data = dict[str, Any]
type Parts = Mapping[str, Data]


def changed_months(history: History) -> dict[str, Data]:
    """Take the months that have changed since they were last taken, as parts."""
    return {HISTORY + month: packed for month, packed in history.take_changes().items()}


@dataclass(frozen=True)
class Edit[T]:
    """A change of the past that has been worked out, and has not happened yet."""

    history: History
    """As it will be."""
    parts: Parts
    """What has to be stored, all or nothing, for it to have happened."""
    outcome: T
