"""Read what the recorder holds about a place's sources."""

import asyncio
from collections.abc import Iterable
from datetime import timedelta
from typing import cast

from homeassistant.components.recorder import get_instance, history
from homeassistant.core import HomeAssistant, State

from ..engine import FULL_DETAIL, SLOTS_PER_DAY, Origin, Rows, slot_of, time_of
from . import statistics
from .inbox import Delivery
from .slot_figures import SlotFigures
from .sources import Source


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
        # A gap is mostly a time when Home Assistant was down, and no value holds through that.
        read_day = _slot_figures if source.kind.adds_up and after is None else _reports
        days = [
            await recorder.async_add_executor_job(
                read_day, hass, source, day, min(day + SLOTS_PER_DAY, until)
            )
            for day in range(first, until, SLOTS_PER_DAY)
        ]
        parts += days
        # Inside a gap that states could cover, the recorder's means only repeat the last value.
        end = first if after else next((rows.span[0] - 1 for rows in days if rows), until)
        if not source.is_appliance and not source.kind.is_setting and end > (after or 0):
            parts.append(
                await recorder.async_add_executor_job(
                    statistics.hourly, hass, source, after or 0, end
                )
            )
    return parts


def _reports(hass: HomeAssistant, source: Source, after: int, until: int) -> Rows:
    states = _states(hass, source, after, until, with_first=False)
    sightings = [(source, state.last_updated_timestamp, state) for state in states]
    return Delivery(sightings, {}).rows(hass, Origin.RECORDED)


def _slot_figures(hass: HomeAssistant, source: Source, after: int, until: int) -> Rows:
    """Prefer the statistics, which spare reading a state for every second."""
    if rows := statistics.five_minutely(hass, source, after, until):
        return rows
    figures = SlotFigures(source.kind)
    for state in _states(hass, source, after, until, with_first=True):
        value = source.read(hass, state.state, state.attributes)[0]
        figures.add(state.last_updated_timestamp, value)
    return Delivery([], {source.series[0]: figures.take(until)}).rows(hass, Origin.RECORDED)


def _states(
    hass: HomeAssistant, source: Source, after: int, until: int, *, with_first: bool
) -> list[State]:
    """Return the states of some slots, and perhaps the one that held when they began."""
    found = history.get_significant_states(
        hass,
        time_of(after),
        time_of(until) + timedelta(microseconds=1),
        [source.entity_id],
        include_start_time_state=with_first,
        significant_changes_only=False,
    )
    return cast("list[State]", found.get(source.entity_id, []))
