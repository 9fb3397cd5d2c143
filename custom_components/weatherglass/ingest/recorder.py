"""Read what the recorder holds about a place's sources."""

import asyncio
from collections.abc import Iterable
from datetime import timedelta
from typing import cast

from homeassistant.components.recorder import get_instance, history, statistics
from homeassistant.const import UnitOfPressure, UnitOfTemperature
from homeassistant.core import HomeAssistant, State

from ..const import CONF_THERMOSTAT
from ..engine import FULL_DETAIL, SLOTS_PER_DAY, Origin, Rows, slot_of, time_of
from ..present.units import Unit
from .inbox import Sighting, rows_of
from .sources import MEASURES, Source

_UNITS = {"temperature": UnitOfTemperature.CELSIUS.value, "pressure": UnitOfPressure.HPA.value}


class RecorderError(Exception):
    """The recorder is there, and cannot be read now."""


def has_recorder(hass: HomeAssistant) -> bool:
    """Tell whether there is a recorder to ask."""
    return "recorder" in hass.config.components


async def async_recorded(
    hass: HomeAssistant, sources: Iterable[Source], after: int | None, until: int
) -> list[Rows]:
    """Return states, and hourly statistics before them, from `after` or from the beginning.

    Each job reads one day, so the recorder stays free for others and memory stays small.
    """
    if not has_recorder(hass):
        return []
    # Others wait for this future too, so giving up on it must not cancel it.
    if not await asyncio.shield(get_instance(hass).async_db_ready):
        raise RecorderError("its database is not ready")
    try:
        return await _async_read(hass, sources, after, until)
    except Exception as error:  # Each database's driver has errors of its own.
        raise RecorderError(str(error).partition("\n")[0]) from error


async def _async_read(
    hass: HomeAssistant, sources: Iterable[Source], after: int | None, until: int
) -> list[Rows]:
    recorder = get_instance(hass)
    kept_since = min(
        slot_of(recorder.states_manager.oldest_ts or time_of(until).timestamp()) - 1,
        until - recorder.keep_days * SLOTS_PER_DAY,
    )
    first = max(after or 0, kept_since, until - FULL_DETAIL)
    parts = []
    for source in sources:
        days = [
            await recorder.async_add_executor_job(
                _states, hass, source, day, min(day + SLOTS_PER_DAY, until)
            )
            for day in range(first, until, SLOTS_PER_DAY)
        ]
        parts += days
        # Inside a gap that states could cover, the recorder's means only repeat the last value.
        end = first if after else next((rows.span[0] - 1 for rows in days if rows), until)
        if source.role != CONF_THERMOSTAT and end > (after or 0):
            parts.append(
                await recorder.async_add_executor_job(_means, hass, source, after or 0, end)
            )
    return parts


def _states(hass: HomeAssistant, source: Source, after: int, until: int) -> Rows:
    found = history.get_significant_states(
        hass,
        time_of(after),
        time_of(until) + timedelta(microseconds=1),
        [source.entity_id],
        include_start_time_state=False,
        significant_changes_only=False,
    )
    states = cast("list[State]", found.get(source.entity_id, []))
    sightings: list[Sighting] = [(source, state.last_updated_timestamp, state) for state in states]
    return rows_of(hass, sightings, Origin.RECORDED)


def _means(hass: HomeAssistant, source: Source, after: int, until: int) -> Rows:
    ids = {source.entity_id}
    _, metadata = statistics.get_metadata(hass, statistic_ids=ids).get(source.entity_id, (0, None))
    unit = metadata and Unit.of(MEASURES[source.role], metadata["unit_of_measurement"])
    if not metadata or not unit:
        return Rows()
    # Statistics in a unit that Home Assistant knows are converted by it; others come as stored.
    if metadata["unit_of_measurement"] == unit.symbol:
        unit = Unit(unit.symbol)
    hours = statistics.statistics_during_period(
        hass, time_of(after), time_of(until), ids, "hour", _UNITS, {"mean"}
    ).get(source.entity_id, [])
    means = {hour["end"]: unit.read(mean) for hour in hours if (mean := hour["mean"]) is not None}
    rows = Rows.of_reports(list(means), source.series[0], list(means.values()), Origin.STATISTIC)
    return rows.between(after, until)
