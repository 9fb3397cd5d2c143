"""Give the recorder the past that it would have kept: recent states, and hourly statistics."""

from collections.abc import Iterator

from homeassistant.components.recorder.models import (
    StatisticData,
    StatisticMeanType,
    StatisticMetaData,
)
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import EventStateChangedData, HomeAssistant, State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from .entity import HOME, Home, RecordedDevice
from .sensor import Sensor

_HOUR = 12
_DAY = 24 * _HOUR


async def async_record_past(hass: HomeAssistant, days: int) -> None:
    """Return when the recorder has written it all."""
    home, recorder = hass.data[HOME], get_instance(hass)
    for device in home.devices.values():
        if isinstance(device, RecordedDevice):
            for state in _states(home, device, min(days, recorder.keep_days)):
                change = EventStateChangedData(
                    entity_id=state.entity_id, old_state=None, new_state=state
                )
                hass.bus.async_fire(EVENT_STATE_CHANGED, change)
        if isinstance(device, Sensor):
            async_import_statistics(hass, _metadata(device), list(_hours(home, device, days)))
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


def _hours(home: Home, sensor: Sensor, days: int) -> Iterator[StatisticData]:
    end = (home.index - 1) // _HOUR * _HOUR
    for index in range(end - days * _DAY, end, _HOUR):
        hour = sensor.series[index : index + _HOUR]
        yield StatisticData(
            start=dt_util.utc_from_timestamp(int(home.times[index])),
            mean=sensor.shown(float(hour.mean())),
            min=sensor.shown(float(hour.min())),
            max=sensor.shown(float(hour.max())),
        )


def _metadata(sensor: Sensor) -> StatisticMetaData:
    return StatisticMetaData(
        statistic_id=sensor.entity_id,
        source="recorder",
        name=None,
        mean_type=StatisticMeanType.ARITHMETIC,
        has_sum=False,
        unit_class=sensor.unit_class,
        unit_of_measurement=sensor.unit_of_measurement,
    )
