"""What a user may call a column, and what an export calls its rows."""

from collections.abc import Mapping
from dataclasses import dataclass
import re
from typing import Self

from ..engine.series.air import ACTION, AIR_AND_INPUTS, SETPOINTS
from ..engine.series.kinds import Series
from ..engine.series.rows import Origin
from .errors import quoted
from .file_units import FileUnit, unit_for
from .series_headings import series_headed

SETPOINT, TIME, DATE, IGNORE = "setpoint", "time", "date", "ignore"
_OF_AIR = {series.key: series for series in AIR_AND_INPUTS} | {SETPOINT: SETPOINTS[0]}
KINDS = (*_OF_AIR, TIME, DATE, IGNORE)

ROW_KIND = "kind"
ROW_KINDS = {Origin.STATISTIC: "hourly_mean", Origin.REPLACED: "replaced"}

type Others = Mapping[Series, str | None] | None
"""The series to read besides air and a thermostat, with their sensors' units; None for any."""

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
    def parse(cls, text: str, others: Others) -> Self:
        """Read `humidity`, `temperature (°F)` or perhaps `energy (Wh)`, or raise `ValueError`."""
        if (headed := series_headed(text.strip())) and is_wanted(headed[0], others):
            series, unit = headed
            return cls(series.key, unit, series)
        written, by_key = _WRITTEN.fullmatch(text.strip()), {one.key: one for one in others or ()}
        if written and (own := by_key.get(written[1].lower())):
            return cls(own.key, unit_for(own, written[2]) if written[2] else None, own)
        if not written or (kind := written[1].lower()) not in (_OF_AIR if written[2] else KINDS):
            raise ValueError(
                f"{quoted(text)} is no kind of column; use {', '.join([*by_key, *KINDS])}"
            )
        return cls(kind, unit_for(_OF_AIR[kind], written[2]) if written[2] else None)


def is_wanted(series: Series, others: Others) -> bool:
    """Tell whether to read a series that a heading names outright."""
    return others is None or series in others or series == ACTION


def label_key(label: str) -> str:
    """Return a heading or an entity ID in a form that forgives letter case and spacing."""
    return " ".join(label.casefold().split())
