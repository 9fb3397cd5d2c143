"""The living room's thermostat."""

from collections.abc import Mapping
from typing import Any, override

from homeassistant.components.climate import ClimateEntity
from homeassistant.components.climate.const import ClimateEntityFeature, HVACMode
from homeassistant.const import ATTR_TEMPERATURE, UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.temperature import display_temp
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType

from .entity import HOME, RecordedDevice


async def async_setup_platform(
    hass: HomeAssistant,
    config: ConfigType,
    async_add_entities: AddEntitiesCallback,
    discovery_info: DiscoveryInfoType | None = None,
) -> None:
    """Add the thermostat."""
    async_add_entities([Thermostat(hass.data[HOME], "thermostat")])


class Thermostat(RecordedDevice, ClimateEntity):
    """Heats on a timer."""

    _attr_hvac_mode = HVACMode.HEAT
    _attr_hvac_modes = [HVACMode.HEAT]  # noqa: RUF012
    _attr_supported_features = ClimateEntityFeature.TARGET_TEMPERATURE
    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS

    @property
    @override
    def native_target_temperature(self) -> float:
        """Return the timer's setpoint."""
        return self.reading

    @override
    async def async_set_temperature(self, **kwargs: Any) -> None:
        """Refuse, since the room's temperatures were worked out beforehand."""
        raise ServiceValidationError("The simulated thermostat follows its timer")

    @override
    def state_for(self, reading: float) -> tuple[str, Mapping[str, Any]]:
        """Return a setpoint as a state."""
        shown = display_temp(self.hass, reading, UnitOfTemperature.CELSIUS, self.precision)
        return HVACMode.HEAT.value, {ATTR_TEMPERATURE: shown}


if not hasattr(ClimateEntity, "native_temperature_unit"):
    # The oldest Home Assistant that Weatherglass supports knows these by other names.
    Thermostat.temperature_unit = UnitOfTemperature.CELSIUS  # type: ignore[assignment, misc]
    Thermostat.target_temperature = Thermostat.native_target_temperature  # type: ignore[assignment, misc]
