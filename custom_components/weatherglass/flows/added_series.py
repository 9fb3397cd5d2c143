"""Give each sensor in a place's lists its series."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from homeassistant.core import HomeAssistant, State

from ..const import CONF_SENSORS, CONF_SERIES, CONF_SOLAR
from ..engine import AIR_AND_INPUTS, Kind, Series
from ..ingest.added import LISTS, AddedSensor, ever_added
from ..present.units import Unit
from .sensor_kinds import Measure, has_a_number, is_there
from .validation import is_ours


class UnfitSensorError(Exception):
    """An entity in one of the lists cannot be forecast."""

    def __init__(self, field: str, entity_id: str, reason: str) -> None:
        """Take the reason as the key of a form's error."""
        super().__init__(reason)
        self.field, self.entity_id, self.reason = field, entity_id, reason


def series_for(
    hass: HomeAssistant, form: Mapping[str, Any], before: Mapping[str, Any], place: str
) -> dict[str, Any]:
    """Return what an entry keeps under `series`, given the form and the entry's data `before`."""
    sensors = {sensor.series.key: sensor for sensor in ever_added(before)}
    for field in LISTS:
        for entity_id in form.get(field, ()):
            if field == CONF_SOLAR and entity_id in form.get(CONF_SENSORS, ()):
                raise UnfitSensorError(field, entity_id, "same_entity")
            known = next((one for one in sensors.values() if one.entity_id == entity_id), None)
            state = hass.states.get(entity_id)
            # A sensor that is away for the moment must not stop the place from being changed.
            if known and entity_id in before.get(field, ()) and not is_there(state):
                continue
            if state is None:
                raise UnfitSensorError(field, entity_id, "listed_not_found")
            measure, name = _measure(hass, field, state), _name(state, place)
            if known and _goes_on(known, measure):
                sensors[known.series.key] = replace(known, name=name)
                continue
            if known:
                sensors[known.series.key] = replace(known, entity_id=None)
            series = Series(_free_key(measure.kind, sensors), measure.kind)
            sensors[series.key] = AddedSensor(
                series=series, entity_id=entity_id, name=name, unit=measure.unit
            )
    return {CONF_SERIES: {key: one.dump() for key, one in sensors.items()}} if sensors else {}


def _measure(hass: HomeAssistant, field: str, state: State) -> Measure:
    if is_ours(hass, state.entity_id):
        raise UnfitSensorError(field, state.entity_id, "listed_own_forecast")
    if not has_a_number(state):
        raise UnfitSensorError(field, state.entity_id, "listed_no_number")
    if (measure := Measure.of(state, solar=field == CONF_SOLAR)) is None:
        raise UnfitSensorError(field, state.entity_id, "listed_not_solar")
    return measure


def _goes_on(known: AddedSensor, measure: Measure) -> bool:
    """Tell whether an entity still measures what its series holds."""
    return known.series.kind == measure.kind and bool(Unit.between(known.kept_in, measure.unit))


def _free_key(kind: Kind, sensors: Mapping[str, AddedSensor]) -> str:
    """Return `energy` for a place's first meter, then `energy_2`. Air's keys are always taken."""
    taken = {*sensors, *(series.key for series in AIR_AND_INPUTS)}
    keys = (kind.name if place == 1 else f"{kind.name}_{place}" for place in count(1))
    return next(key for key in keys if key not in taken)


def _name(state: State, place: str) -> str:
    """Leave out the place's name, which Home Assistant puts in front of each of its entities."""
    name = state.name
    if name.casefold().startswith(f"{place.casefold()} "):
        name = name[len(place) :].strip()
    return name[:1].upper() + name[1:]
