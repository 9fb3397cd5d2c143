"""Read the linked weather entity's forecasts, beside the steps and never in their way."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from homeassistant.components.weather import WeatherEntityFeature
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers.event import async_track_state_change_event, async_track_time_interval
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, LOGGER
from ..engine.nowcast.timeline import STALE_AFTER
from ..engine.series.quantities import SLOT_SECONDS
from .provider_forecast import ProviderForecast

FORECAST_TYPES = {
    "hourly": WeatherEntityFeature.FORECAST_HOURLY,
    "twice_daily": WeatherEntityFeature.FORECAST_TWICE_DAILY,
    "daily": WeatherEntityFeature.FORECAST_DAILY,
}
_INTERVAL = timedelta(minutes=30)
_TIMEOUT_SECONDS = 30
_SECONDS_BETWEEN_ISSUES = 55 * 60

type Issue = tuple[float, ProviderForecast]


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
        self._failed = False
        self.latest = ProviderForecast()

    @callback
    def async_start(self) -> None:
        """Read now, every half hour, and when the entity goes or comes back."""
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
        return (
            state.state if state and state.state not in (STATE_UNAVAILABLE, STATE_UNKNOWN) else None
        )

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
        if _is_there(event.data["old_state"]) != _is_there(event.data["new_state"]):
            self._async_poll()

    @callback
    def _async_poll(self, _: datetime | None = None) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = self._entry.async_create_background_task(
            self._hass, self._async_read(), f"{DOMAIN} provider"
        )

    async def _async_read(self) -> None:
        forecast, problem = ProviderForecast(), "is unavailable"
        if (state := self._hass.states.get(self._entity_id or "")) and _is_there(state):
            try:
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    answers = await self._async_ask(state)
            except Exception as error:  # Another integration's code may raise anything.
                problem = f"did not answer ({error!r})"
            else:
                forecast = await self._hass.async_add_executor_job(
                    ProviderForecast.of, answers, state.attributes
                )
                problem = "has no current forecast"
        self._accept(forecast, problem)

    async def _async_ask(self, state: State) -> dict[str, Sequence[Mapping[str, Any]]]:
        answers: dict[str, Sequence[Mapping[str, Any]]] = {}
        for kind, feature in FORECAST_TYPES.items():
            if state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & feature:
                response: Any = await self._hass.services.async_call(
                    "weather",
                    "get_forecasts",
                    {"entity_id": state.entity_id, "type": kind},
                    blocking=True,
                    return_response=True,
                )
                answers[kind] = response[state.entity_id]["forecast"]
        return answers

    def _accept(self, forecast: ProviderForecast, problem: str) -> None:
        now = dt_util.utcnow().timestamp()
        since, issued = self._issued or (0.0, None)
        unchanged = issued is not None and forecast.points == issued.points
        frozen = unchanged and now - since > STALE_AFTER * SLOT_SECONDS
        failed = frozen or not any(time > now for time, *_ in forecast.points)
        if failed and not self._failed:
            LOGGER.info(
                "%s %s; %s uses its sensors alone", self._entity_id, problem, self._entry.title
            )
            self.withdraw()
        elif not failed and (
            self._failed or (not unchanged and abs(now - since) >= _SECONDS_BETWEEN_ISSUES)
        ):
            if self._failed:
                LOGGER.info("%s forecasts again; %s uses it", self._entity_id, self._entry.title)
            self._issued = now, forecast
            self._issues.append(self._issued)
        self._failed = failed
        self.latest = ProviderForecast() if failed else forecast


def _is_there(state: State | None) -> bool:
    return state is not None and state.state != STATE_UNAVAILABLE
