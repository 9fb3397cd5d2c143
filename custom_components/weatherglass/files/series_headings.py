"""The headings that name a series outright: `energy (kWh)`, `number`, `car: energy (Wh)`.

A series' key is what stands before the colon, or else the name of its kind.
"""

import re

from ..engine.series.air import ACTION, AIR_AND_INPUTS
from ..engine.series.kinds import KINDS, Series
from .file_units import FileUnit, engine_unit, unit_key, units_of

_HEADING = re.compile(r"(?:(?P<key>\S+): )?(?P<kind>\w+)(?: \((?P<unit>.+)\))?")
_KEYS_OF_AIR = {series.key for series in AIR_AND_INPUTS} | {"setpoint"}


def heading_of(series: Series) -> str:
    """Return the heading under which a series is exported."""
    key, kind = series.key, series.kind
    name = key if key == kind.name or key in _KEYS_OF_AIR else f"{key}: {kind.name}"
    return f"{name} ({kind.unit})" if kind.unit else name


def series_headed(text: str) -> tuple[Series, FileUnit] | None:
    """Read such a heading, unless it is of air, which is known by its words.

    Nothing is forgiven, so that the side columns of a weather station stay side columns.
    """
    if text in (ACTION.key, "heating"):
        return ACTION, engine_unit(ACTION.kind)
    if not (heading := _HEADING.fullmatch(text)) or not (kind := KINDS.get(heading["kind"])):
        return None
    key, unit = heading["key"] or kind.name, units_of(kind).get(unit_key(heading["unit"] or ""))
    return (
        (Series(key, kind), unit)
        if unit and key not in _KEYS_OF_AIR and kind != ACTION.kind
        else None
    )
