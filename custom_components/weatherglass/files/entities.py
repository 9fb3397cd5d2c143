"""Tell apart the entities of Home Assistant's history download."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from ..engine.series.quantities import Channel
from .errors import quoted
from .sheet import Sheet

_LISTED = 5
_OTHER_THINGS = {"battery", "voltage", "signal", "linkquality", "rssi", "lqi", "trend", "absolute"}
_WORDS = {
    "temperature": Channel.TEMPERATURE,
    "temp": Channel.TEMPERATURE,
    "humidity": Channel.HUMIDITY,
    "pressure": Channel.PRESSURE,
}


def split_by_entity(
    sheet: Sheet, entities: Mapping[str, Channel] | None
) -> list[tuple[Channel, Sheet]]:
    """Return the rows of each entity that feeds a channel. Other entities are ignored."""
    indices = defaultdict(list)
    for index, entity in enumerate(sheet.columns["entity_id"].cells):
        indices[entity.lower()].append(index)
    channels = entities or _inferred(sheet, indices)
    parts = [(channels[e], sheet.take(rows)) for e, rows in indices.items() if e in channels]
    if not parts:
        raise sheet.error(f"say which quantity each entity measures; it has {_listed(indices)}")
    return parts


def _inferred(sheet: Sheet, entities: Collection[str]) -> dict[str, Channel]:
    candidates = defaultdict(list)
    for entity in entities:
        domain, _, name = entity.partition(".")
        words = name.split("_")
        # A device's name comes first, and may itself say "temperature and humidity".
        named = [_WORDS[word] for word in words if word in _WORDS]
        if domain == "sensor" and named and _OTHER_THINGS.isdisjoint(words):
            candidates[named[-1]].append(entity)
    for channel, found in candidates.items():
        if len(found) > 1:
            raise sheet.error(f"say which entity is the {channel.key}: {_listed(found)}")
    return {found[0]: channel for channel, found in candidates.items()}


def _listed(entities: Collection[str]) -> str:
    shown = ", ".join(map(quoted, list(entities)[:_LISTED]))
    return shown if len(entities) <= _LISTED else f"{shown} and more"
