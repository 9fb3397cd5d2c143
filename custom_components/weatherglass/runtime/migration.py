"""Bring the record, the only part whose form has changed, up to the present format.

Format 1 kept the decisions inside the record, and knew of alarms but not of occasions.
"""

from ..engine import DECISIONS, Data

_TALLY = ("caught", "missed", "false_alarms", "total_warning")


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
        "track_record": data["track_record"],
        "watches": {key: _watch(**watch) for key, watch in data["watches"].items()},
    }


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
