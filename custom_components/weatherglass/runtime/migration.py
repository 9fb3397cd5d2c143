"""Bring the record and the months of history from format 1 up to the present format.

Format 1 kept the decisions inside the record, and knew of alarms but not of occasions. Its series
and heads were fixed, so it did not say what they were.
"""

from ..engine import DECISIONS, DamagedError, Data, pack, unpack

_TALLY = ("caught", "missed", "false_alarms", "total_warning")
_TARGETS = ("temperature", "humidity", "pressure")
_HEADS = ("15min", "60min", "180min", "360min", "720min", "1440min", "low", "high")
_FIELDS_SAID = 5
_DECIMALS = 2
_KINDS = {
    **{target: target for target in _TARGETS},
    "outdoor_temperature": "temperature",
    "heating_setpoint": "setpoint",
    "cooling_setpoint": "setpoint",
}


def month_from_format_1(data: Data) -> Data:
    """Return a month of history in format 2."""
    reports = {
        key: columns | {"kind": _KINDS[key], "decimals": _DECIMALS}
        for key, columns in data["reports"].items()
    }
    return data | {"reports": reports}


def record_from_format_1(data: Data) -> Data:
    """Return a record in format 2. It still carries the decisions, until they are stored."""
    return {
        DECISIONS: {
            "revision": data["revision"],
            "forgotten": data["forgotten"],
            "marks": [],
            "sources": {role: [name] for role, name in data["sources"].items()},
            "backfilled": data["backfilled"],
            "unfilled": None,
        },
        "track_record": _track_record(data["track_record"]),
        "watches": {key: _watch(**watch) for key, watch in data["watches"].items()},
    }


def _track_record(data: Data) -> Data:
    """Split arrays by (target, head) into an entry for each."""
    try:
        shape = (_FIELDS_SAID, len(_HEADS), len(_TARGETS), len(unpack(data["issued"])))
        said = unpack(data["said"]).reshape(shape)
        series = {
            key: {
                "decimals": _DECIMALS,
                "heads": {
                    name: {
                        "totals": {total: by[row][head] for total, by in data["totals"].items()},
                        "said": pack(said[:, head, row]),
                    }
                    for head, name in enumerate(_HEADS)
                },
            }
            for row, key in enumerate(_TARGETS)
        }
    except (IndexError, ValueError) as error:
        raise DamagedError(repr(error)) from error
    return {"settled": data["settled"], "issued": data["issued"], "series": series}


def _watch(event: Data, record: Data) -> Data:
    raised, last_seen = record["raised"], max(record["last_likely"], record["last_happening"])
    started = record["last_happening"] >= raised
    return {
        "event": event,
        "probability": None,
        "tally": {name: record[name] for name in _TALLY},
        "raised": raised,
        "last_likely": record["last_likely"],
        "last_seen": last_seen,
        "unseen_since": 0,
        "blind": False,
        # An alarm that is on has been told, and must not be told again.
        "occasion": {"announced": raised, "due": last_seen + event["window"], "started": started}
        if raised
        else None,
        "untold": [],
        "wall": None,
    }
