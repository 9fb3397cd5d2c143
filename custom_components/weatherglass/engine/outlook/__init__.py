"""Daily means, 1 to 180 days ahead: climatology plus an anomaly that fades."""

from .outlooker import Outlooker
from .results import Basis, DayOutlook, Outlook, OutlookScore, TargetOutlook
from .weights import OutlookWeights

__all__ = [
    "Basis",
    "DayOutlook",
    "Outlook",
    "OutlookScore",
    "OutlookWeights",
    "Outlooker",
    "TargetOutlook",
]
