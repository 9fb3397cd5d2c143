"""What a user may call a column, and what an export calls its rows."""

from dataclasses import dataclass
import re
from typing import Self

from ..engine.series.quantities import SETPOINTS, Channel
from ..engine.series.rows import Origin
from .errors import quoted
from .units import Unit, unit_for

SETPOINT, TIME, DATE, IGNORE = "setpoint", "time", "date", "ignore"
CHANNELS = {channel.key: (channel,) for channel in Channel} | {SETPOINT: SETPOINTS}
KINDS = (*CHANNELS, TIME, DATE, IGNORE)

ROW_KIND = "kind"
ROW_KINDS = {Origin.STATISTIC: "hourly_mean", Origin.REPLACED: "replaced"}

_WRITTEN = re.compile(r"(\w+)\s*(?:\((.+)\))?")


@dataclass(frozen=True)
class Stated:
    """What the user says that a column is."""

    kind: str
    unit: Unit | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `humidity` or `temperature (°F)`, or raise `ValueError`."""
        written = _WRITTEN.fullmatch(text.strip())
        if not written or (kind := written[1].lower()) not in (CHANNELS if written[2] else KINDS):
            raise ValueError(f"{quoted(text)} is no kind of column; use {', '.join(KINDS)}")
        return cls(kind, unit_for(CHANNELS[kind][0], written[2]) if written[2] else None)


def label_key(label: str) -> str:
    """Return a heading or an entity ID in a form that forgives letter case and spacing."""
    return " ".join(label.casefold().split())
