"""What a rate or a meter adds up to today and tomorrow.

A total is the sum of the day's clock hours: those that were measured, and the means of those to
come. It is in the kind's unit times an hour, which for a meter is just its unit.
"""

from .day_totals import DayTotals, Total, Totals
from .in_outlook import with_totals

__all__ = ["DayTotals", "Total", "Totals", "with_totals"]
