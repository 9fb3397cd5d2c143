"""The forecaster: numpy only, in each kind's own unit and in UTC, with no clock and no I/O.

The Home Assistant side imports from here alone: `Place`, what goes into it, and what comes out.
"""

from .air.derived import MOISTURE, OF_AIR, Quantity, quantities_from
from .air.sea_level import sea_level_factor
from .air.sky import nights, sun_is_up
from .air.warm_ups import WarmUpScore
from .curves import Point, points, provider_at
from .history import FULL_DETAIL
from .history.importing import Imported, LeftOut
from .model import Settings, Weights
from .nowcast.heads import HORIZONS
from .nowcast.prior import PRIOR_FILES, Prior
from .nowcast.timeline import STALE_AFTER
from .nowcast.tuning import Tuning
from .outlook import DayOutlook, Outlook, OutlookScore, OutlookWeights, TargetOutlook
from .packing import pack, unpack
from .place import Inputs, Link, Place
from .prediction import Prediction
from .questions.low_and_high import extremes_within
from .questions.occasions import News, Tally
from .questions.plans import PlannedSetpoint
from .questions.risk import Event, Risk, assess
from .questions.surprise import Direction, Sensitivity, Surprise, SurpriseResult, SurpriseWatch
from .questions.watch import Watch, WatchResult
from .saved import DECISIONS, HISTORY, MODEL, RECORD, Data, Edit, Parts
from .scoring.as_issued import AsIssued, head_name
from .scoring.scorecard import FullScorecard, Member, TargetScores
from .scoring.track_record import DAYS, Score
from .series.air import (
    ACTION,
    AIR,
    AIR_AND_INPUTS,
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
    SETPOINTS,
    THERMOSTAT,
)
from .series.doubt import Cause, Doubt
from .series.kinds import KINDS, Kind, Role, Series, Summary
from .series.plausibility import cause_if_impossible
from .series.rows import PROVIDER_DAYS, PROVIDER_FIELDS, Origin, Rows
from .series.slots import (
    SLOT_MINUTES,
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    Ints,
    Site,
    slot_of,
    time_of,
)
from .snapshot import QuantityForecast, Snapshot, Status
from .state import DamagedError
from .totals import DayTotals, Total
from .week import week_of

__all__ = [
    "ACTION",
    "AIR",
    "AIR_AND_INPUTS",
    "AIR_HUMIDITY",
    "AIR_PRESSURE",
    "AIR_TEMPERATURE",
    "DAYS",
    "DECISIONS",
    "FULL_DETAIL",
    "HISTORY",
    "HORIZONS",
    "KINDS",
    "MODEL",
    "MOISTURE",
    "OF_AIR",
    "PRIOR_FILES",
    "PROVIDER_DAYS",
    "PROVIDER_FIELDS",
    "RECORD",
    "SETPOINTS",
    "SLOTS_PER_DAY",
    "SLOTS_PER_HOUR",
    "SLOT_MINUTES",
    "SLOT_SECONDS",
    "STALE_AFTER",
    "THERMOSTAT",
    "AsIssued",
    "Cause",
    "DamagedError",
    "Data",
    "DayOutlook",
    "DayTotals",
    "Direction",
    "Doubt",
    "Edit",
    "Event",
    "Floats",
    "FullScorecard",
    "Imported",
    "Inputs",
    "Ints",
    "Kind",
    "LeftOut",
    "Link",
    "Member",
    "News",
    "Origin",
    "Outlook",
    "OutlookScore",
    "OutlookWeights",
    "Parts",
    "Place",
    "PlannedSetpoint",
    "Point",
    "Prediction",
    "Prior",
    "Quantity",
    "QuantityForecast",
    "Risk",
    "Role",
    "Rows",
    "Score",
    "Sensitivity",
    "Series",
    "Settings",
    "Site",
    "Snapshot",
    "Status",
    "Summary",
    "Surprise",
    "SurpriseResult",
    "SurpriseWatch",
    "Tally",
    "TargetOutlook",
    "TargetScores",
    "Total",
    "Tuning",
    "WarmUpScore",
    "Watch",
    "WatchResult",
    "Weights",
    "assess",
    "cause_if_impossible",
    "extremes_within",
    "head_name",
    "nights",
    "pack",
    "points",
    "provider_at",
    "quantities_from",
    "sea_level_factor",
    "slot_of",
    "sun_is_up",
    "time_of",
    "unpack",
    "week_of",
]
