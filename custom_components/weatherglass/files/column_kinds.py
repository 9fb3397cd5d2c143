"""What a user may call a column, and what an export calls its rows."""

from dataclasses import dataclass
import re
from typing import Self

from ..engine.series.air import AIR_AND_INPUTS, SETPOINTS
from ..engine.series.kinds import Series
from ..engine.series.rows import Origin
from .errors import quoted
from .series_headings import series_headed
from .units import FileUnit, unit_for

SETPOINT, TIME, DATE, IGNORE = "setpoint", "time", "date", "ignore"
_OF_AIR = {series.key: series for series in AIR_AND_INPUTS} | {SETPOINT: SETPOINTS[0]}
KINDS = (*_OF_AIR, TIME, DATE, IGNORE)

ROW_KIND = "kind"
ROW_KINDS = {Origin.STATISTIC: "hourly_mean", Origin.REPLACED: "replaced"}

_WRITTEN = re.compile(r"(\w+)\s*(?:\((.+)\))?")


@dataclass(frozen=True)
class Stated:
    """What the user says that a column is."""

    kind: str
    unit: FileUnit | None = None
    series: Series | None = None
    """If it is not of air."""

    @property
    def is_reading(self) -> bool:
        """Tell whether the column is to be read as a series."""
        return self.kind in _OF_AIR or self.series is not None

    @classmethod
    def parse(cls, text: str, *, any_kind: bool) -> Self:
        """Read `humidity`, `temperature (°F)` or perhaps `energy (Wh)`, or raise `ValueError`."""
        if any_kind and (headed := series_headed(text.strip())):
            series, unit = headed
            return cls(series.key, unit, series)
        written = _WRITTEN.fullmatch(text.strip())
        if not written or (kind := written[1].lower()) not in (_OF_AIR if written[2] else KINDS):
            raise ValueError(f"{quoted(text)} is no kind of column; use {', '.join(KINDS)}")
        return cls(kind, unit_for(_OF_AIR[kind], written[2]) if written[2] else None)


def label_key(label: str) -> str:
    """Return a heading or an entity ID in a form that forgives letter case and spacing."""
    return " ".join(label.casefold().split())
