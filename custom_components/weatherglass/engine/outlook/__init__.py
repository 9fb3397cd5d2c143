"""Daily means, 1 to 180 days ahead: climatology plus an anomaly that fades."""

from .daily_forecaster import DailyForecaster
from .held_setpoint import with_held_setpoint
from .results import Basis, DayOutlook, Outlook, OutlookScore, TargetOutlook
from .weights import OutlookWeights

__all__ = [
    "Basis",
    "DailyForecaster",
    "DayOutlook",
    "Outlook",
    "OutlookScore",
    "OutlookWeights",
    "TargetOutlook",
    "with_held_setpoint",
]
