"""An outdoor place as a weather entity."""

from collections.abc import Mapping
from datetime import datetime
import math
from typing import Any, cast, override

from homeassistant.components.weather import (
    ATTR_CONDITION_CLEAR_NIGHT,
    ATTR_CONDITION_SUNNY,
    Forecast,
    WeatherEntity,
    WeatherEntityDescription,
    WeatherEntityFeature,
)
from homeassistant.const import Platform, UnitOfPressure, UnitOfTemperature
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .const import CONF_WEATHER
from .coordinator import WeatherglassConfigEntry, WeatherglassCoordinator
from .engine import (
    AIR_PRESSURE,
    AIR_TEMPERATURE,
    SLOTS_PER_HOUR,
    Quantity,
    sea_level_factor,
    slot_of,
    sun_is_up,
    week_of,
)
from .entity import WeatherglassEntity, async_remove_others
from .ingest.numbers import number
from .ingest.provider_sky import Sky, sky_of
from .present.units import Unit

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: WeatherglassConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the weather entity of an outdoor place that has a thermometer."""
    coordinator = entry.runtime_data
    settings = coordinator.settings
    has_weather = AIR_TEMPERATURE in settings.targets and not settings.site.indoor
    entities = [PlaceWeather(coordinator)] if has_weather else []
    async_remove_others(coordinator, Platform.WEATHER, entities)
    async_add_entities(entities)


class PlaceWeather(WeatherglassEntity, WeatherEntity):
    """The place's own air, with the provider's sky, rain and wind, or a rough guess at the sky."""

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
        """Return the reading, at sea level."""
        reading = self._reading(Quantity.PRESSURE)
        return None if reading is None else reading * self._sea_level_factor()

    @property
    @override
    def native_wind_speed(self) -> float | None:
        """Return the provider's wind."""
        return self._sky_now().get("native_wind_speed")

    @property
    @override
    def native_wind_gust_speed(self) -> float | None:
        """Return the provider's gusts."""
        return self._sky_now().get("native_wind_gust_speed")

    @property
    @override
    def wind_bearing(self) -> float | str | None:
        """Return the provider's wind direction."""
        return self._sky_now().get("wind_bearing")

    @property
    @override
    def uv_index(self) -> float | None:
        """Return the provider's UV index."""
        return self._sky_now().get("uv_index")

    @property
    @override
    def cloud_coverage(self) -> float | None:
        """Return the provider's cloud cover."""
        return self._sky_now().get("cloud_coverage")

    @property
    @override
    def native_wind_speed_unit(self) -> str | None:
        """Return the unit that the provider displays."""
        return self._provider_attributes().get("wind_speed_unit")

    @property
    @override
    def native_precipitation_unit(self) -> str | None:
        """Return the unit that the provider displays."""
        return self._provider_attributes().get("precipitation_unit")

    @property
    @override
    def condition(self) -> str | None:
        """Return the sky now."""
        provider, now = self.coordinator.runner.feeds.provider, dt_util.utcnow()
        guess = next(iter(self.coordinator.data.sky), None)
        condition = provider.condition or provider.latest.sky.in_hour(now).get("condition", guess)
        return _in_light(condition, daytime=self._is_daytime(now))

    @override
    async def async_forecast_hourly(self) -> list[Forecast] | None:
        """Return the next 24 hours."""
        if not self.available:
            return None
        snapshot, rows = self.coordinator.data, []
        provider = self.coordinator.runner.feeds.provider.latest
        to_sea_level = self._sea_level_factor()
        for hour, point in enumerate(snapshot.forecasts[Quantity.TEMPERATURE].hourly):
            daytime, sky = self._is_daytime(point.time), provider.sky.in_hour(point.time)
            row = _row(point.time, sky, snapshot.sky[hour + 1], daytime=daytime)
            # The stock card draws the moon behind a cloud only where a row says that it is night.
            row["is_daytime"] = daytime
            row["native_temperature"] = point.value
            if humidity := snapshot.forecasts.get(Quantity.HUMIDITY):
                row["humidity"] = humidity.hourly[hour].value
            if pressure := snapshot.forecasts.get(Quantity.PRESSURE):
                row["native_pressure"] = pressure.hourly[hour].value * to_sea_level
            rows.append(row)
        return rows

    @override
    async def async_forecast_daily(self) -> list[Forecast] | None:
        """Return the next week, or as many days as the provider has."""
        if not self.available:
            return None
        snapshot, rows = self.coordinator.data, []
        provider = self.coordinator.runner.feeds.provider.latest
        believed = None if snapshot.provider_doubt else provider.days
        for day in await self.hass.async_add_executor_job(
            week_of, snapshot, self.coordinator.settings.site, believed
        ):
            row = _row(day.noon, provider.sky.on_day(day.noon.date()), day.condition, daytime=True)
            row["native_temperature"], row["native_templow"] = day.high, day.low
            rows.append(row)
        return rows

    def _reading(self, quantity: Quantity) -> float | None:
        forecast = self.coordinator.data.forecasts.get(quantity)
        return forecast.now if forecast else None

    def _is_daytime(self, moment: datetime) -> bool:
        return sun_is_up(slot_of(moment.timestamp()), self.coordinator.settings.site)

    def _provider_attributes(self) -> Mapping[str, Any]:
        state = self.hass.states.get(self.coordinator.config_entry.data.get(CONF_WEATHER, ""))
        return state.attributes if state else {}

    def _sky_now(self) -> Sky:
        """Return what the provider sees, or else expects of this hour."""
        expected = self.coordinator.runner.feeds.provider.latest.sky.in_hour(dt_util.utcnow())
        return expected | sky_of(self._provider_attributes())

    def _sea_level_factor(self) -> float:
        prediction = self.coordinator.data.prediction
        if prediction is None or prediction.lacks((AIR_PRESSURE,)):
            return 1
        said = self._provider_attributes()
        unit = Unit.of(Quantity.PRESSURE, said.get("pressure_unit"))
        provider = unit.read(number(said.get("pressure"))) if unit else math.nan
        readings = prediction.readings(AIR_PRESSURE)
        return sea_level_factor(readings, self.hass.config.elevation, provider)


def _row(start: datetime, sky: Sky, guess: str, *, daytime: bool) -> Forecast:
    """Begin a row with the provider's sky, or with the guess where that has no condition."""
    condition = _in_light(sky.get("condition", guess), daytime=daytime)
    return cast(Forecast, sky | {"datetime": start.isoformat(), "condition": condition})


def _in_light(condition: str | None, *, daytime: bool) -> str | None:
    """Name a clear sky by the time of day, which many providers do not."""
    if condition in (ATTR_CONDITION_SUNNY, ATTR_CONDITION_CLEAR_NIGHT):
        return ATTR_CONDITION_SUNNY if daytime else ATTR_CONDITION_CLEAR_NIGHT
    return condition
