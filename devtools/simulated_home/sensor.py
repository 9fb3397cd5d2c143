"""The home's sensors and meters."""

from collections.abc import Mapping
from typing import Any, override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorStateClass
from homeassistant.components.sensor.const import UNIT_CONVERTERS
from homeassistant.const import (
    PERCENTAGE,
    UnitOfEnergy,
    UnitOfPower,
    UnitOfPressure,
    UnitOfTemperature,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType

from .entity import HOME, Home, RecordedDevice

_KINDS = {
    "temperature": (SensorDeviceClass.TEMPERATURE, UnitOfTemperature.CELSIUS),
    "humidity": (SensorDeviceClass.HUMIDITY, PERCENTAGE),
    "pressure": (SensorDeviceClass.ATMOSPHERIC_PRESSURE, UnitOfPressure.HPA),
    "carbon_dioxide": (SensorDeviceClass.CO2, "ppm"),
    "power": (SensorDeviceClass.POWER, UnitOfPower.WATT),
    "energy": (SensorDeviceClass.ENERGY, UnitOfEnergy.KILO_WATT_HOUR),
}
_NAMES = {
    "room_carbon_dioxide": "Living room CO₂",
    "house_power": "House power",
    "house_energy": "House electricity",
    "roof_energy": "Roof solar energy",
}
"""A place shows these sensors by their own names, and leaves its name out of them."""


async def async_setup_platform(
    hass: HomeAssistant,
    config: ConfigType,
    async_add_entities: AddEntitiesCallback,
    discovery_info: DiscoveryInfoType | None = None,
) -> None:
    """Add a sensor for each series of readings."""
    home = hass.data[HOME]
    async_add_entities(
        Sensor(home, key, kind) for key in home.series for kind in _KINDS if key.endswith(kind)
    )


class Sensor(RecordedDevice, SensorEntity):
    """Shows its readings in the home's units."""

    def __init__(self, home: Home, key: str, kind: str) -> None:
        """Describe the sensor."""
        super().__init__(home, key)
        self._attr_device_class, self._attr_native_unit_of_measurement = _KINDS[kind]
        self.entity_id = f"sensor.simulated_{key}"
        self._attr_name = _NAMES.get(key, self._attr_name)
        self.is_meter = self.device_class == SensorDeviceClass.ENERGY
        self.adds_up = self.is_meter or self.device_class == SensorDeviceClass.POWER
        self._attr_state_class = (
            SensorStateClass.TOTAL_INCREASING if self.is_meter else SensorStateClass.MEASUREMENT
        )
        self._converter = UNIT_CONVERTERS.get(self.device_class)

    @property
    @override
    def native_value(self) -> float:
        """Return the reading."""
        return self.reading

    @property
    def unit_class(self) -> str:
        """Return the family of units, as long-term statistics name it."""
        return self._converter.UNIT_CLASS if self._converter else "unitless"

    def shown(self, reading: float) -> float:
        """Convert a reading to the unit on display."""
        units = self.native_unit_of_measurement, self.unit_of_measurement
        return round(self._converter.convert(reading, *units) if self._converter else reading, 3)

    @override
    def state_for(self, reading: float) -> tuple[str, Mapping[str, Any]]:
        """Return a reading as a state."""
        return str(self.shown(reading)), {}
