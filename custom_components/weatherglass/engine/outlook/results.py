"""What the outlook hands out: plain values in °C, % and hPa."""

from collections.abc import Mapping
from dataclasses import dataclass
import datetime as dt
from enum import StrEnum

from ..series.kinds import Series


class Basis(StrEnum):
    """Where the seasonal cycle comes from."""

    TYPICAL_SEASONS = "typical_seasons"
    """Similar places, set to this place's level."""
    PART_OF_A_YEAR = "part_of_a_year"
    """This place for the seasons it has seen, and similar places for the rest."""
    OWN_SEASONS = "own_seasons"


@dataclass(frozen=True, kw_only=True, slots=True)
class DayOutlook:
    """The mean of one local day."""

    date: dt.date
    horizon_days: int
    value: float
    lower: float
    upper: float
    normal: float
    anomaly: float
    low: float
    high: float
    """The day's expected extremes."""
    heating_degree_days: float | None
    growing_degree_days: float | None
    """Expected values, for temperature alone."""
    beats_climatology: bool
    """Whether this place's scores show that, at this horizon."""
    uses_provider: bool


@dataclass(frozen=True, kw_only=True, slots=True)
class TargetOutlook:
    """One target's days, and what they rest on."""

    days: tuple[DayOutlook, ...]
    departure: float | None
    """The mean of the last 24 hours less the normal, if there are enough readings."""
    basis: Basis
    days_recorded: int
    last_recorded: dt.date
    tau_days: float


@dataclass(frozen=True, kw_only=True, slots=True)
class Outlook:
    """The outlook made at the midnight that ends the day `issued`; horizon 1 is the next day."""

    issued: dt.date
    confidence: float
    targets: Mapping[Series, TargetOutlook]


@dataclass(frozen=True, kw_only=True, slots=True)
class OutlookScore:
    """How one head has done. A skill is `1 - mae / the other's mae`, or None if that is 0."""

    target: Series
    horizon_days: int
    count: int
    independent_count: float
    """With overlapping outcomes counted once."""
    mae: float
    bias: float
    skill_vs_climatology: float | None
    skill_vs_damped_persistence: float | None
    coverage: float
    band_width: float
    """Both of the 90 % band."""
    beats_climatology: bool
    member_mae: Mapping[str, float]
    member_weight: Mapping[str, float]
