"""The region's weather provider."""

from typing import override

from homeassistant.components.weather import Forecast, WeatherEntity
from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.const import UnitOfPressure, UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType
from homeassistant.util import dt as dt_util

from .entity import HOME, Device

_SKIES = ("sunny", "partlycloudy", "cloudy", "cloudy")


async def async_setup_platform(
    hass: HomeAssistant,
    config: ConfigType,
    async_add_entities: AddEntitiesCallback,
    discovery_info: DiscoveryInfoType | None = None,
) -> None:
    """Add the provider."""
    async_add_entities([Provider(hass.data[HOME], "provider")], update_before_add=True)


class Provider(Device, WeatherEntity):
    """Issues a forecast every hour."""

    _attr_native_pressure_unit = UnitOfPressure.HPA
    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS
    _attr_supported_features = WeatherEntityFeature.FORECAST_HOURLY

    async def async_update(self) -> None:
        """Show the forecast for this hour as the present weather."""
        now = (await self.async_forecast_hourly())[0]
        self._attr_condition = now["condition"]
        self._attr_humidity = now["humidity"]
        self._attr_native_pressure = now["native_pressure"]
        self._attr_native_temperature = now["native_temperature"]

    @override
    async def async_forecast_hourly(self) -> list[Forecast]:
        """Return the latest issue."""
        first = self._home.times[0]
        issue = int(dt_util.utcnow().timestamp() - first) // 3600
        return [
            Forecast(
                datetime=dt_util.utc_from_timestamp(int(first) + 3600 * hour).isoformat(),
                condition=_SKIES[int(cloud * 0.03)],
                native_temperature=temperature + self._offset,
                humidity=humidity,
                native_pressure=pressure,
                cloud_coverage=round(cloud),
            )
            for hour, (temperature, humidity, pressure, cloud) in enumerate(
                self.series[issue].tolist(), issue
            )
        ]
