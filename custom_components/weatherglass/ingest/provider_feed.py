"""Read the linked weather entity's forecasts, beside the steps and never in their way."""

import asyncio
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from homeassistant.components.weather import WeatherEntityFeature
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE, Platform
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event, async_track_time_interval
from homeassistant.util import dt as dt_util

from ..const import AWAY, DOMAIN, LOGGER
from ..engine import SLOT_SECONDS, STALE_AFTER, Quantity
from ..present.units import Unit
from .provider_forecast import ProviderForecast, Row
from .provider_habits import HABITS, Habits

FORECAST_TYPES = {
    "hourly": WeatherEntityFeature.FORECAST_HOURLY,
    "twice_daily": WeatherEntityFeature.FORECAST_TWICE_DAILY,
    "daily": WeatherEntityFeature.FORECAST_DAILY,
}
_INTERVAL = timedelta(minutes=30)
_TIMEOUT_SECONDS = 30
_SKY_UNITS = ("wind_speed_unit", "precipitation_unit")
_SECONDS_BETWEEN_ISSUES = 55 * 60

type Issue = tuple[float, ProviderForecast]


class ProviderFault(StrEnum):
    """Why a linked provider is not used."""

    MISSING = "missing"
    UNAVAILABLE = "unavailable"
    NO_ANSWER = "no_answer"
    NO_FORECAST = "no_forecast"
    """Its answers are empty, all in the past, or have not changed for a day."""


_LOG_LINES = {
    ProviderFault.MISSING: "does not exist",
    ProviderFault.UNAVAILABLE: "is unavailable",
    ProviderFault.NO_ANSWER: "did not answer",
    ProviderFault.NO_FORECAST: "has no current forecast",
}


class ProviderFeed:
    """Passes on at most one changed forecast an hour, and an empty one when the provider fails."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, entity_id: str | None) -> None:
        """Start with no forecast. With no entity it stays that way."""
        self._hass = hass
        self._entry = entry
        self._entity_id = entity_id
        self._issues: list[Issue] = []
        self._issued: Issue | None = None
        self._reading: asyncio.Task[None] | None = None
        self._habits: Habits | None = None
        self._last_fault: ProviderFault | None = None
        self.latest = ProviderForecast()

    @callback
    def async_start(self) -> None:
        """Read now, every half hour, and when the entity goes, recovers or changes units."""
        if self._entity_id is None:
            return
        hass, on_unload = self._hass, self._entry.async_on_unload
        on_unload(
            async_track_time_interval(hass, self._async_poll, _INTERVAL, cancel_on_shutdown=True)
        )
        on_unload(async_track_state_change_event(hass, self._entity_id, self._async_on_change))
        self._async_poll()

    @property
    def condition(self) -> str | None:
        """Return the sky that the provider sees now."""
        state = self._hass.states.get(self._entity_id or "")
        return state.state if state and state.state not in AWAY else None

    @property
    def fault(self) -> ProviderFault | None:
        """Return what is wrong, or None while the provider works or none is linked."""
        if self._entity_id is None:
            return None
        if absence := _absence(self._hass.states.get(self._entity_id)):
            return absence
        # An entity that has just come back is not blamed while it is being read.
        was_absent = self._last_fault in (ProviderFault.MISSING, ProviderFault.UNAVAILABLE)
        return None if was_absent else self._last_fault

    def take(self, until: int) -> list[Issue]:
        """Hand over the issues of the slots that have ended."""
        taken = [issue for issue in self._issues if issue[0] <= until * SLOT_SECONDS]
        self._issues = [issue for issue in self._issues if issue[0] > until * SLOT_SECONDS]
        return taken

    def peek(self) -> list[Issue]:
        """Return what is waiting."""
        return list(self._issues)

    def withdraw(self) -> None:
        """Take back what has been issued."""
        self._issues.append((dt_util.utcnow().timestamp(), ProviderForecast()))

    @callback
    def _async_on_change(self, event: Event[EventStateChangedData]) -> None:
        states = event.data["old_state"], event.data["new_state"]
        # Wind and rain are passed on in the units that the provider's state names.
        units = {tuple(map(state.attributes.get, _SKY_UNITS)) for state in states if state}
        if self._last_fault or any(map(_absence, states)) or len(units) > 1:
            self._async_poll()

    @callback
    def _async_poll(self, _: datetime | None = None) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = self._entry.async_create_background_task(
            self._hass, self._async_read(), f"{DOMAIN} provider"
        )

    async def _async_read(self) -> None:
        state = self._hass.states.get(self._entity_id or "")
        if state is None or _absence(state):
            self._fail(_absence(state) or ProviderFault.MISSING)
            return
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
        kinds = [kind for kind, feature in FORECAST_TYPES.items() if features & feature]
        units = self._units(state.entity_id)
        replies = await asyncio.gather(*(self._async_ask(state.entity_id, kind) for kind in kinds))
        answers = {
            kind: rows for kind, rows in zip(kinds, replies, strict=True) if rows is not None
        }
        if self._units(state.entity_id) != units:
            self._async_poll()  # The answers came on either side of a change of units.
            return
        if self._habits is None:
            registered = er.async_get(self._hass).async_get(state.entity_id)
            self._habits = HABITS.get(registered.platform if registered else "", Habits())
        forecast = await self._hass.async_add_executor_job(
            ProviderForecast.of, answers, units, self._habits
        )
        self._habits = forecast.habits
        if self._is_current(forecast):
            self._accept(forecast)
        elif len(answers) < len(kinds):
            self._fail(ProviderFault.NO_ANSWER)
        else:
            self._fail(ProviderFault.NO_FORECAST)

    async def _async_ask(self, entity_id: str, kind: str) -> list[Row] | None:
        """Return one kind of forecast, or None if the call fails."""
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                response: Any = await self._hass.services.async_call(
                    "weather",
                    "get_forecasts",
                    {"entity_id": entity_id, "type": kind},
                    blocking=True,
                    return_response=True,
                )
            return [dict(row) for row in response[entity_id]["forecast"]]
        except Exception as error:  # Another integration's code may raise anything.
            LOGGER.debug("%s gave no %s forecast: %r", entity_id, kind, error)
            return None

    def _units(self, entity_id: str) -> dict[str, Unit]:
        """Return the units that forecasts come in: the entity's own option, or else the home's.

        The state names them too, but after the home's have changed it lags until its next write.
        """
        registered = er.async_get(self._hass).async_get(entity_id)
        options = dict(registered.options.get(Platform.WEATHER, {})) if registered else {}
        return {
            quantity.key: Unit.of(quantity, options.get(f"{quantity.key}_unit"))
            or Unit.at_home(self._hass, quantity)
            for quantity in (Quantity.TEMPERATURE, Quantity.PRESSURE)
        }

    def _is_current(self, forecast: ProviderForecast) -> bool:
        now = dt_util.utcnow().timestamp()
        since, issued = self._issued or (now, forecast)
        frozen = forecast.points == issued.points and now - since > STALE_AFTER * SLOT_SECONDS
        return not frozen and any(time > now for time, *_ in forecast.points)

    def _accept(self, forecast: ProviderForecast) -> None:
        now = dt_util.utcnow().timestamp()
        since, issued = self._issued or (0.0, ProviderForecast())
        due = forecast.points != issued.points and abs(now - since) >= _SECONDS_BETWEEN_ISSUES
        if self._last_fault:
            LOGGER.info("%s forecasts again; %s uses it", self._entity_id, self._entry.title)
        if due or self._last_fault:
            self._issued = now, forecast
            self._issues.append(self._issued)
        self._last_fault, self.latest = None, forecast

    def _fail(self, fault: ProviderFault) -> None:
        if self._last_fault is None:
            LOGGER.info(
                "%s %s; %s uses its sensors alone",
                self._entity_id,
                _LOG_LINES[fault],
                self._entry.title,
            )
            self.withdraw()
        self._last_fault, self.latest = fault, ProviderForecast()


def _absence(state: State | None) -> ProviderFault | None:
    if state is None:
        return ProviderFault.MISSING
    return ProviderFault.UNAVAILABLE if state.state == STATE_UNAVAILABLE else None
