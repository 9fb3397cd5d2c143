"""Decide what each column is taken for: by the user's word, the place's entities, or its words."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..engine.series.air import (
    ACTION,
    AIR_HUMIDITY,
    AIR_TEMPERATURE,
    OUTDOOR_TEMPERATURE,
    SETPOINTS,
)
from ..engine.series.kinds import Series
from . import thermostats
from .column_kinds import SETPOINT, Others, Stated, is_wanted, label_key
from .file_units import FileUnit, unit_key, units_of
from .layout import Column, Layout

_TEMPERATURE, _OUTDOOR = AIR_TEMPERATURE.key, OUTDOOR_TEMPERATURE.key
_SIDED = (_TEMPERATURE, AIR_HUMIDITY.key)


@dataclass(frozen=True)
class Choice:
    """A column that is to be read, and the unit that the user gave it."""

    column: Column
    unit: FileUnit | None = None
    series: Series | None = None
    """If it is not of air."""


type Choices = dict[str, list[Choice]]
"""The columns of each kind. Several of one kind are equally likely."""


def choose(
    layout: Layout,
    stated: Mapping[str, Stated],
    entities: Mapping[str, Series],
    *,
    indoor: bool,
    others: Others,
) -> Choices:
    """Return the columns to read. The keys of `stated` are those of `label_key`."""
    columns = {label_key(column.label): column for column in layout.columns}
    own = {
        label_key(entity): _as_own(series, others)
        for entity, series in entities.items()
        if label_key(entity) in columns
    }
    by_user = _as_stated(columns, stated)
    by_place = _as_stated(columns, {label: own[label] for label in own.keys() - stated.keys()})
    if own and layout.is_long:
        labels = {f"{label} {ACTION.key}" for label in own} - stated.keys()
        return _named_outright([columns[a] for a in labels & columns.keys()]) | by_place | by_user
    taken = [choice.column for choices in (by_place | by_user).values() for choice in choices]
    free = [
        column
        for label, column in columns.items()
        if label not in stated and column not in taken and column.heading.kind
    ]
    of_air = _by_words([column for column in free if not column.heading.series], indoor=indoor)
    named = [column for column in free if (one := column.heading.series) and is_wanted(one, others)]
    return of_air | _named_outright(named) | by_place | by_user


def _as_own(series: Series, others: Others) -> Stated:
    """Take an entity of the place. A download of its history is in its unit, without saying so."""
    if not others or series not in others:
        return Stated(SETPOINT if series in SETPOINTS else series.key)
    return Stated(series.key, units_of(series.kind).get(unit_key(others[series] or "")), series)


def _as_stated(columns: Mapping[str, Column], stated: Mapping[str, Stated]) -> Choices:
    choices = defaultdict(list)
    for label, said in stated.items():
        if not said.is_reading or not (column := columns.get(label)):
            continue
        # The temperature "of" a thermostat is one of its attributes.
        for name, series in thermostats.MEASURED.items():
            if column.is_thermostat and said.kind == series.key:
                column = columns.get(f"{label} {name}", column)
        choices[said.kind].append(Choice(column, said.unit, said.series))
    return dict(choices)


def _named_outright(columns: Sequence[Column]) -> Choices:
    """Take the series that are not of air. One that several columns name is left to the user."""
    choices = defaultdict(list)
    for column in columns:
        if series := column.heading.series:
            choices[series.key].append(Choice(column, column.heading.unit, series))
    return {key: found for key, found in choices.items() if len(found) == 1}


def _by_words(columns: Sequence[Column], *, indoor: bool) -> Choices:
    # An export has both of these, and each means what it says, whatever the placement.
    as_exported = {_TEMPERATURE, _OUTDOOR} <= {c.label.partition(" ")[0] for c in columns}
    candidates = defaultdict(list)
    for column in columns:
        kind = column.heading.kind
        if kind in _SIDED and column.heading.indoor is (not indoor):
            kind = _OUTDOOR if indoor and kind == _TEMPERATURE else None
        if as_exported and column.label.partition(" ")[0] == _OUTDOOR:
            kind = _OUTDOOR
        if kind and column.example:
            candidates[kind].append(column)
    best = {kind: _likeliest(found, indoor=indoor) for kind, found in candidates.items()}
    if (
        indoor
        and _OUTDOOR not in best
        and any(c.heading.indoor for c in best.get(_TEMPERATURE, ()))
    ):
        # A weather station marks its indoor reading, and not its outdoor one.
        best[_OUTDOOR] = [
            column
            for column in candidates[_TEMPERATURE]
            if column.heading.indoor is None and not column.heading.named
        ]
    return {kind: [Choice(column) for column in found] for kind, found in best.items() if found}


def _likeliest(columns: Sequence[Column], *, indoor: bool) -> list[Column]:
    def rank(column: Column) -> tuple[int, ...]:
        heading = column.heading
        elsewhere = heading.indoor is not indoor
        side_matters = heading.kind in _SIDED
        # Some apps write the same reading in two units.
        converted = bool(not heading.named and heading.unit and heading.unit.in_engine_units != 1)
        return (
            heading.vague,
            side_matters and elsewhere,
            heading.named,
            heading.remoteness,
            elsewhere,
            converted,
        )

    best = min(map(rank, columns))
    return [column for column in columns if rank(column) == best]
