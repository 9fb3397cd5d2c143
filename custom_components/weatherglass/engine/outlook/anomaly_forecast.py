"""What the outlook issues each day, and keeps until each head's day has ended."""

from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Self

from ..learning import Ledger
from ..series.slots import Floats, Ints
from .air_rows import AIR_KINDS
from .horizons import HORIZONS


class Member(IntEnum):
    """The forecasts that are blended."""

    CLIMATOLOGY = 0
    DAMPED_PERSISTENCE = 1
    NETWORK = 2
    REGRESSION = 3
    PROVIDER = 4


@dataclass(frozen=True, kw_only=True)
class AnomalyForecast:
    """By (target, head, ...). All but `normal` and `scale` are standardised anomalies."""

    normal: Floats
    scale: Floats
    persistence: Floats
    ungated: Floats
    log_variance: Floats
    """The network's, before `spread` scales it to this place."""
    value: Floats
    spread: Floats
    lower: Floats
    upper: Floats
    members: Floats
    """By member; NaN for one that had no forecast."""

    @classmethod
    def ledger(cls) -> Ledger:
        """Return an empty ledger for these forecasts, whose times are the days of issue."""
        plain = dict.fromkeys(field.name for field in fields(cls))
        return Ledger(len(AIR_KINDS), HORIZONS, {**plain, "members": len(Member)})

    @classmethod
    def read(cls, ledger: Ledger, days: Ints) -> Self:
        """Return what each head issued on its one of these days."""
        return cls(**{name: column[:, :, 0] for name, column in ledger.read(days[:, None]).items()})
