"""Tell apart the entities of Home Assistant's history download."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from ..engine.quantities import Channel
from .errors import quoted
from .sheet import Sheet

_LISTED = 5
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
        named = {_WORDS[word] for word in name.split("_") if word in _WORDS}
        # A combined sensor's entities end in their quantity: `temperature_humidity_1_battery`.
        last = _WORDS.get(name.rstrip("_0123456789").rpartition("_")[2])
        channel = named.pop() if len(named) == 1 else last
        if domain == "sensor" and channel is not None:
            candidates[channel].append(entity)
    for channel, found in candidates.items():
        if len(found) > 1:
            raise sheet.error(f"say which entity is the {channel.key}: {_listed(found)}")
    return {found[0]: channel for channel, found in candidates.items()}


def _listed(entities: Collection[str]) -> str:
    shown = ", ".join(map(quoted, list(entities)[:_LISTED]))
    return shown if len(entities) <= _LISTED else f"{shown} and more"
