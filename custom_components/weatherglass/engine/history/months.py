"""Calendar months in UTC, and the form in which one is stored.

A month is `{"reports": {channel: {"slots", "origins", "values"}}}`, with packed arrays. It may
also have `"issues": {"slots", "values"}`, with `"days"` if any issue has some, and
`"hourly": true` once it has been thinned.
"""

from typing import Any

import numpy as np

from ..packing import pack, unpack
from ..series.quantities import DAY, SLOT_SECONDS, Channel
from ..series.rows import DAY_DECIMALS, DECIMALS, ISSUE, REPORT, Origin, Rows

type Packed = dict[str, Any]


def month_of(slot: int) -> str:
    """Return a slot's month, such as `2027-01`."""
    return str(np.datetime64(slot * SLOT_SECONDS, "s").astype("M8[M]"))


def months_in(rows: Rows) -> list[str]:
    """List the months that have a row, oldest first."""
    slots = np.concatenate([rows.reports["slot"], rows.issues["slot"]])
    return sorted({month_of(day * DAY) for day in np.unique(slots // DAY).tolist()})


def bounds(month: str) -> tuple[int, int]:
    """Return a month as (after, until]."""
    edges = (np.datetime64(month, "M") + np.arange(2)).astype("M8[s]").astype(int)
    after, until = (edges // SLOT_SECONDS - 1).tolist()
    return after, until


def pack_month(rows: Rows) -> Packed:
    """Return rows in the stored form."""
    packed: Packed = {"reports": {}}
    for channel in Channel:
        if len(reports := rows.reports[rows.reports["channel"] == channel]):
            packed["reports"][channel.key] = {
                "slots": pack(reports["slot"]),
                "origins": pack(reports["origin"]),
                "values": pack(reports["value"], decimals=DECIMALS),
            }
    if len(rows.issues):
        packed["issues"] = {
            "slots": pack(rows.issues["slot"]),
            "values": pack(rows.issues["values"], decimals=DECIMALS),
        }
        if np.isfinite(days := rows.issues["days"]).any():
            # One issue mostly repeats the last, so neighbours in time pack to almost nothing.
            packed["issues"]["days"] = pack(days.T, decimals=DAY_DECIMALS)
    return packed


def unpack_month(packed: Packed) -> Rows:
    """Return the rows of the stored form."""
    parts = []
    for key, columns in packed["reports"].items():
        slots, origins = unpack(columns["slots"]), unpack(columns["origins"])
        values = unpack(columns["values"], decimals=DECIMALS)
        if not (len(slots) == len(origins) == len(values) and np.isin(origins, list(Origin)).all()):
            raise ValueError(f"the columns of {key} do not belong together")
        reports = np.empty(len(slots), REPORT)
        reports["slot"], reports["channel"] = slots, Channel[key.upper()]
        reports["origin"], reports["value"] = origins, values
        parts.append(Rows(reports))
    if columns := packed.get("issues"):
        issues = np.empty(len(slots := unpack(columns["slots"])), ISSUE)
        issues["slot"] = slots
        issues["values"] = unpack(columns["values"], decimals=DECIMALS).reshape(
            issues["values"].shape
        )
        issues["days"] = np.nan
        if "days" in columns:
            days = unpack(columns["days"], decimals=DAY_DECIMALS)
            issues["days"] = days.reshape(issues["days"].T.shape).T
        parts.append(Rows(issues=issues))
    return Rows.join(parts)
