"""Give the recorder the past that it would have kept: recent states, and statistics."""

from collections.abc import Collection, Iterator

from homeassistant.components.recorder.db_schema import StatisticsShortTerm
from homeassistant.components.recorder.models import (
    StatisticData,
    StatisticMeanType,
    StatisticMetaData,
)
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import EventStateChangedData, HomeAssistant, State
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
import numpy as np

from .entity import HOME, Home, RecordedDevice
from .sensor import Sensor

_HOUR = 12
_DAY = 24 * _HOUR


async def async_record_past(
    hass: HomeAssistant, days: int, only: Collection[str], *, with_states: bool
) -> None:
    """Return when the recorder has written it all."""
    home, recorder = hass.data[HOME], get_instance(hass)
    if days * _DAY + _HOUR >= home.index:
        raise ServiceValidationError(f"The scenario does not reach {days} days back")
    for device in (home.devices[entity_id] for entity_id in only or home.devices):
        recent = min(days, recorder.keep_days) if with_states else 0
        if isinstance(device, Sensor):
            periods = _sums if device.is_meter else _means
            async_import_statistics(
                hass, _metadata(device), list(periods(home, device, days, _HOUR))
            )
            # Of these, a place reads the recorder's five-minute statistics and not its states.
            if device.adds_up:
                slots = list(periods(home, device, recent, 1))
                recorder.async_import_statistics(_metadata(device), slots, StatisticsShortTerm)
                continue
        if isinstance(device, RecordedDevice):
            for state in _states(home, device, recent):
                change = EventStateChangedData(
                    entity_id=state.entity_id, old_state=None, new_state=state
                )
                hass.bus.async_fire(EVENT_STATE_CHANGED, change)
    await recorder.async_block_till_done()


def _states(home: Home, device: RecordedDevice, days: int) -> Iterator[State]:
    present = device.hass.states.get(device.entity_id)
    assert present is not None
    first = home.index - days * _DAY
    for index in range(first, home.index):
        if index == first or device.series[index] != device.series[index - 1]:
            state, attributes = device.state_for(float(device.series[index]))
            at = dt_util.utc_from_timestamp(int(home.times[index]) - 1)
            yield State(device.entity_id, state, {**present.attributes, **attributes}, at, at, at)


def _starts(home: Home, days: int, slots: int) -> range:
    """Return the position at which each whole period of so many slots starts."""
    end = (home.index - 1) // slots * slots
    return range(end - days * _DAY, end, slots)


def _means(home: Home, sensor: Sensor, days: int, slots: int) -> Iterator[StatisticData]:
    for index in _starts(home, days, slots):
        period = sensor.series[index : index + slots]
        yield StatisticData(
            start=dt_util.utc_from_timestamp(int(home.times[index])),
            mean=sensor.shown(float(period.mean())),
            min=sensor.shown(float(period.min())),
            max=sensor.shown(float(period.max())),
        )


def _sums(home: Home, meter: Sensor, days: int, slots: int) -> Iterator[StatisticData]:
    # The recorder's own sums may have started from zero, so these lead up to zero.
    present = float(np.nanmax(meter.series[: home.index + 1]))
    for index in _starts(home, days, slots):
        period = meter.series[index + 1 : index + slots + 1]
        # The recorder keeps no row for a period in which a sensor was away throughout.
        if not np.isnan(period).all():
            total = float(np.nanmax(period))
            start = dt_util.utc_from_timestamp(int(home.times[index]))
            yield StatisticData(start=start, state=total, sum=total - present)


def _metadata(sensor: Sensor) -> StatisticMetaData:
    return StatisticMetaData(
        statistic_id=sensor.entity_id,
        source="recorder",
        name=None,
        mean_type=StatisticMeanType.NONE if sensor.is_meter else StatisticMeanType.ARITHMETIC,
        has_sum=sensor.is_meter,
        unit_class=sensor.unit_class,
        unit_of_measurement=sensor.unit_of_measurement,
    )
