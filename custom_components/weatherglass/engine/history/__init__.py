"""Everything that a place has reported, by month: the user's data, from which models are built."""

from .decisions import Decisions
from .history import FULL_DETAIL, History
from .months import Packed

__all__ = ["FULL_DETAIL", "Decisions", "History", "Packed"]
