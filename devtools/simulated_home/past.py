"""Give the recorder the past that it would have kept: recent states, and hourly statistics."""

from collections.abc import Iterator

from homeassistant.components.recorder.models import (
    StatisticData,
    StatisticMeanType,
    StatisticMetaData,
)
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.const import EVENT_STATE_CHANGED, STATE_UNAVAILABLE
from homeassistant.core import EventStateChangedData, HomeAssistant, State
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
import numpy as np

from .entity import HOME, Home, RecordedDevice
from .sensor import Sensor

_HOUR = 12
_DAY = 24 * _HOUR


async def async_record_past(hass: HomeAssistant, days: int, *, with_states: bool) -> None:
    """Return when the recorder has written it all."""
    home, recorder = hass.data[HOME], get_instance(hass)
    if days * _DAY + _HOUR >= home.index:
        raise ServiceValidationError(f"The scenario does not reach {days} days back")
    for device in home.devices.values():
        if with_states and isinstance(device, RecordedDevice):
            for state in _states(home, device, min(days, recorder.keep_days)):
                change = EventStateChangedData(
                    entity_id=state.entity_id, old_state=None, new_state=state
                )
                hass.bus.async_fire(EVENT_STATE_CHANGED, change)
        if isinstance(device, Sensor):
            hours = (_sums if device.is_meter else _means)(home, device, days)
            async_import_statistics(hass, _metadata(device), list(hours))
    await recorder.async_block_till_done()


def _states(home: Home, device: RecordedDevice, days: int) -> Iterator[State]:
    present = device.hass.states.get(device.entity_id)
    assert present is not None
    last = None
    for index in range(home.index - days * _DAY, home.index):
        reading = float(device.series[index])
        shown = (STATE_UNAVAILABLE, {}) if np.isnan(reading) else device.state_for(reading)
        if shown != last:
            state, attributes = last = shown
            at = dt_util.utc_from_timestamp(int(home.times[index]) - 1)
            yield State(device.entity_id, state, {**present.attributes, **attributes}, at, at, at)


def _hours(home: Home, days: int) -> range:
    """Return the position at which each whole hour starts."""
    end = (home.index - 1) // _HOUR * _HOUR
    return range(end - days * _DAY, end, _HOUR)


def _means(home: Home, sensor: Sensor, days: int) -> Iterator[StatisticData]:
    for index in _hours(home, days):
        hour = sensor.series[index : index + _HOUR]
        yield StatisticData(
            start=dt_util.utc_from_timestamp(int(home.times[index])),
            mean=sensor.shown(float(hour.mean())),
            min=sensor.shown(float(hour.min())),
            max=sensor.shown(float(hour.max())),
        )


def _sums(home: Home, meter: Sensor, days: int) -> Iterator[StatisticData]:
    # The recorder's own sums will start from zero, so these lead up to zero.
    present = float(np.nanmax(meter.series[: home.index + 1]))
    for index in _hours(home, days):
        hour = meter.series[index + 1 : index + _HOUR + 1]
        # The recorder keeps no row for an hour in which a sensor was away throughout.
        if not np.isnan(hour).all():
            total = float(np.nanmax(hour))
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
