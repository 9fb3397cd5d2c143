"""Calendar months in UTC, and the form in which one is stored.

A month is `{"reports": {key: {"kind", "decimals", "slots", "origins", "values"}}}`. The last three
are packed arrays, and the values are in the kind's unit. It may also have
`"issues": {"slots", "values"}`, with `"days"` if any issue has some, and `"hourly": true` once it
has been thinned.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..packing import pack, unpack
from ..series.kinds import KINDS, Series
from ..series.rows import (
    DAY_DECIMALS,
    ISSUE,
    PROVIDER_DECIMALS,
    REPORT,
    Origin,
    Rows,
    keys_in,
    of_series,
)
from ..series.slots import SLOT_SECONDS, SLOTS_PER_DAY

type Packed = dict[str, Any]


def month_of(slot: int) -> str:
    """Return a slot's month, such as `2027-01`."""
    return str(np.datetime64(slot * SLOT_SECONDS, "s").astype("M8[M]"))


def months_in(rows: Rows) -> list[str]:
    """List the months that have a row, oldest first."""
    slots = np.concatenate([rows.reports["slot"], rows.issues["slot"]])
    return sorted(
        {month_of(day * SLOTS_PER_DAY) for day in np.unique(slots // SLOTS_PER_DAY).tolist()}
    )


def bounds(month: str) -> tuple[int, int]:
    """Return a month as (after, until]."""
    edges = (np.datetime64(month, "M") + np.arange(2)).astype("M8[s]").astype(int)
    after, until = (edges // SLOT_SECONDS - 1).tolist()
    return after, until


def pack_month(rows: Rows, series: Mapping[str, Series]) -> Packed:
    """Return rows in the stored form. `series` must have all that have a report."""
    packed: Packed = {"reports": {}}
    for key in sorted(keys_in(rows.reports), key=list(series).index):
        reports, kind = of_series(rows.reports, key), series[key].kind
        packed["reports"][key] = {
            "kind": kind.name,
            "decimals": kind.decimals,
            "slots": pack(reports["slot"]),
            "origins": pack(reports["origin"]),
            "values": pack(reports["value"], decimals=kind.decimals),
        }
    if len(rows.issues):
        packed["issues"] = {
            "slots": pack(rows.issues["slot"]),
            "values": pack(rows.issues["values"], decimals=PROVIDER_DECIMALS),
        }
        if np.isfinite(days := rows.issues["days"]).any():
            # One issue mostly repeats the last, so neighbours in time pack to almost nothing.
            packed["issues"]["days"] = pack(days.T, decimals=DAY_DECIMALS)
    return packed


def series_in(packed: Packed) -> list[Series]:
    """Return the series of the stored form. Their roles are not stored."""
    return [Series(key, KINDS[columns["kind"]]) for key, columns in packed["reports"].items()]


def unpack_month(packed: Packed) -> Rows:
    """Return the rows of the stored form."""
    parts = []
    for key, columns in packed["reports"].items():
        slots, origins = unpack(columns["slots"]), unpack(columns["origins"])
        values = unpack(columns["values"], decimals=columns["decimals"])
        if not (len(slots) == len(origins) == len(values) and np.isin(origins, list(Origin)).all()):
            raise ValueError(f"the columns of {key} do not belong together")
        reports = np.empty(len(slots), REPORT)
        reports["slot"], reports["series"] = slots, key
        reports["origin"], reports["value"] = origins, values
        parts.append(Rows(reports))
    if columns := packed.get("issues"):
        issues = np.empty(len(slots := unpack(columns["slots"])), ISSUE)
        issues["slot"] = slots
        issues["values"] = unpack(columns["values"], decimals=PROVIDER_DECIMALS).reshape(
            issues["values"].shape
        )
        issues["days"] = np.nan
        if "days" in columns:
            days = unpack(columns["days"], decimals=DAY_DECIMALS)
            issues["days"] = days.reshape(issues["days"].T.shape).T
        parts.append(Rows(issues=issues))
    return Rows.join(parts)
