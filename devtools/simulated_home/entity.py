"""The scenario, and what the devices that play it share."""

from abc import abstractmethod
from collections.abc import Mapping
import math
import time
from typing import Any, override

from homeassistant.core import callback
from homeassistant.helpers.entity import Entity
from homeassistant.util.hass_dict import HassKey
import numpy as np
from numpy.typing import NDArray

DOMAIN = "simulated_home"
HOME: HassKey[Home] = HassKey(DOMAIN)


class Home:
    """Each device's series, and the times at which their five-minute slots end."""

    def __init__(self, path: str) -> None:
        """Read a scenario."""
        with np.load(path) as archive:
            self.series: dict[str, NDArray[np.float64]] = dict(archive)
        self.times = self.series["times"]
        self.devices: dict[str, Device] = {}

    @property
    def index(self) -> int:
        """Return the position of the present in the series."""
        return int(np.searchsorted(self.times, time.time()))


class Device(Entity):
    """Plays one series. Polling makes it write its state."""

    _offset = 0.0

    def __init__(self, home: Home, key: str) -> None:
        """Name the device after its series."""
        self._home = home
        self.series = home.series[key]
        self._attr_unique_id = key
        self._attr_name = f"Simulated {key.replace('_', ' ')}"

    @override
    async def async_added_to_hass(self) -> None:
        """Let the actions find the device."""
        self._home.devices[self.entity_id] = self

    @callback
    def async_disturb(self, *, available: bool, offset: float) -> None:
        """Go away or come back, and read too high or too low."""
        self._attr_available, self._offset = available, offset
        self.async_write_ha_state()


class RecordedDevice(Device):
    """A device with one reading a slot, whose past can be given to the recorder."""

    @property
    def reading(self) -> float:
        """Return the present value."""
        return round(float(self.series[self._home.index]) + self._offset, 3)

    @property
    @override
    def available(self) -> bool:
        """Be away where the series has no reading."""
        return self._attr_available and not math.isnan(self.reading)

    @abstractmethod
    def state_for(self, reading: float) -> tuple[str, Mapping[str, Any]]:
        """Return the state that a reading gives, and the attributes that it changes."""
