"""An outdoor place as a weather entity."""

from datetime import datetime
from typing import override

from homeassistant.components.weather import (
    Forecast,
    WeatherEntity,
    WeatherEntityDescription,
    WeatherEntityFeature,
)
from homeassistant.const import Platform, UnitOfPressure, UnitOfTemperature
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .coordinator import WeatherglassConfigEntry, WeatherglassCoordinator
from .engine import SLOTS_PER_HOUR, Quantity, week_of
from .entity import WeatherglassEntity, async_remove_others

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: WeatherglassConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the weather entity of an outdoor place."""
    coordinator = entry.runtime_data
    entities = [] if coordinator.settings.site.indoor else [PlaceWeather(coordinator)]
    async_remove_others(coordinator, Platform.WEATHER, entities)
    async_add_entities(entities)


class PlaceWeather(WeatherglassEntity, WeatherEntity):
    """The place's own figures, under the provider's sky or a rough guess at it."""

    _attr_native_pressure_unit = UnitOfPressure.HPA
    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS
    _attr_supported_features = (
        WeatherEntityFeature.FORECAST_HOURLY | WeatherEntityFeature.FORECAST_DAILY
    )
    _period = SLOTS_PER_HOUR // 4

    def __init__(self, coordinator: WeatherglassCoordinator) -> None:
        """Describe the entity."""
        super().__init__(coordinator, WeatherEntityDescription(key="weather", name=None))

    @callback
    @override
    def _async_write(self) -> None:
        super()._async_write()
        self.coordinator.config_entry.async_create_task(
            self.hass, self.async_update_listeners(None)
        )

    @property
    @override
    def available(self) -> bool:
        """Tell whether there is a temperature."""
        return super().available and Quantity.TEMPERATURE in self.coordinator.data.forecasts

    @property
    @override
    def native_temperature(self) -> float | None:
        """Return the reading."""
        return self._reading(Quantity.TEMPERATURE)

    @property
    @override
    def humidity(self) -> float | None:
        """Return the reading."""
        return self._reading(Quantity.HUMIDITY)

    @property
    @override
    def native_pressure(self) -> float | None:
        """Return the reading."""
        return self._reading(Quantity.PRESSURE)

    @property
    @override
    def condition(self) -> str | None:
        """Return the sky now."""
        return self.coordinator.runner.feeds.provider.condition or self._sky(dt_util.utcnow(), 0)

    @override
    async def async_forecast_hourly(self) -> list[Forecast] | None:
        """Return the next 24 hours."""
        if not self.available:
            return None
        forecasts, rows = self.coordinator.data.forecasts, []
        for hour, point in enumerate(forecasts[Quantity.TEMPERATURE].hourly):
            row = Forecast(
                datetime=point.time.isoformat(),
                condition=self._sky(point.time, hour + 1),
                native_temperature=point.value,
            )
            if humidity := forecasts.get(Quantity.HUMIDITY):
                row["humidity"] = humidity.hourly[hour].value
            if pressure := forecasts.get(Quantity.PRESSURE):
                row["native_pressure"] = pressure.hourly[hour].value
            rows.append(row)
        return rows

    @override
    async def async_forecast_daily(self) -> list[Forecast] | None:
        """Return the next week."""
        if not self.available:
            return None
        coordinator = self.coordinator
        days = await self.hass.async_add_executor_job(
            week_of, coordinator.data, coordinator.settings.site
        )
        return [
            Forecast(
                datetime=day.noon.isoformat(),
                condition=coordinator.runner.feeds.provider.latest.condition_on(day.noon.date())
                or day.condition,
                native_temperature=day.high,
                native_templow=day.low,
            )
            for day in days
        ]

    def _reading(self, quantity: Quantity) -> float | None:
        forecast = self.coordinator.data.forecasts.get(quantity)
        return forecast.now if forecast else None

    def _sky(self, moment: datetime, index: int) -> str | None:
        guesses = self.coordinator.data.sky
        return self.coordinator.runner.feeds.provider.latest.condition_at(moment) or (
            guesses[index] if guesses else None
        )
