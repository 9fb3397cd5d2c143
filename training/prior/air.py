"""Stretches for the air network: real stations and rooms, simulated rooms, and oddities."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from custom_components.weatherglass.engine.series.air import AIR_AND_INPUTS
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR

from .augment import degraded, refined, resited
from .draws import Draws
from .rooms import SPIN_UP, simulate_rooms
from .signals import oddity
from .stations import Record, Row
from .stretch import Stretch, mixed, parts

_LENGTH = 56 * SLOTS_PER_DAY
_ROOMS_AT_ONCE = 200


def stretches(draws: Draws, records: Sequence[Record]) -> Iterator[Stretch]:
    """Draw stretches for ever."""
    outdoor = [record for record in records if not record.site.indoor]
    indoor = [record for record in records if record.site.indoor]
    oddities = (oddity(draws, part) for part in parts(draws, outdoor, _LENGTH))

    def reported(invented: Iterator[Record]) -> Iterator[Stretch]:
        return (as_stretch(degraded(draws, record, exact=True)) for record in invented)

    shares = [
        (0.50, (_varied(draws, part) for part in parts(draws, outdoor, _LENGTH))),
        (0.11, (_varied(draws, part) for part in parts(draws, indoor, _LENGTH))),
        (0.35, reported(rooms(draws, outdoor, _LENGTH))),
        (0.04, reported(oddities)),
    ]
    return mixed(draws, shares)


def weathers(draws: Draws, records: Sequence[Record], length: int) -> Iterator[Record]:
    """Draw outdoor weather of exactly this length, with temperature and humidity, for ever."""
    long = [record for record in records if not record.site.indoor and record.length > length]
    for part in parts(draws, long, length):
        if np.isfinite(part.values[Row.HUMIDITY]).mean() > 0.5:
            yield part


def rooms(draws: Draws, records: Sequence[Record], length: int) -> Iterator[Record]:
    """Simulate rooms under real weather for ever."""
    weather = weathers(draws, records, length + SPIN_UP)
    while True:
        yield from simulate_rooms(draws, list(islice(weather, _ROOMS_AT_ONCE)))


def as_stretch(record: Record) -> Stretch:
    """Take a record as it is, with the series that it has."""
    known = np.isfinite(record.values).sum(-1) > 0
    rows = [row for row in Row if known[row] or row is Row.TEMPERATURE]
    return Stretch(
        site=record.site,
        series=[AIR_AND_INPUTS[row] for row in rows],
        first=record.first,
        values=record.values[rows],
        issuable=np.ones(record.length, bool),
    )


def _varied(draws: Draws, record: Record) -> Stretch:
    """Return a real record as another sensor in another spot would have reported it."""
    filling = record.interval > 3 and draws.chance(0.5)
    if filling:
        record = refined(draws, record)
    if not record.site.indoor and draws.chance(0.3):
        record = resited(draws, record, held=not filling)
    record = degraded(draws, record, exact=False)
    stretch = as_stretch(record)
    if filling:
        return replace(stretch, issuable=record.reported, shortest_lead=2 * SLOTS_PER_HOUR)
    return replace(stretch, issuable=record.reported) if draws.chance(0.6) else stretch
