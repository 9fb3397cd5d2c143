"""The websocket command that keeps a card up to date."""

import asyncio
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryChange,
    ConfigEntryState,
)
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ...const import DOMAIN
from ...coordinator import WeatherglassConfigEntry
from ...schemas import vol
from .payload import async_payload


@websocket_api.websocket_command(
    {vol.Required("type"): f"{DOMAIN}/subscribe", vol.Required("place"): str}
)
@callback
def websocket_subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Send what the card draws of a place, now and whenever it changes."""
    subscription = _Subscription(hass, connection, msg["id"], msg["place"])
    connection.subscriptions[msg["id"]] = subscription.async_close
    connection.send_result(msg["id"])
    subscription.async_follow()


class _Subscription:
    """Follows an entry and not its coordinator, which every reload replaces."""

    def __init__(
        self,
        hass: HomeAssistant,
        connection: websocket_api.ActiveConnection,
        message_id: int,
        entry_id: str,
    ) -> None:
        self._hass = hass
        self._connection = connection
        self._message_id = message_id
        self._entry_id = entry_id
        self._sending: asyncio.Task[None] | None = None
        self._leave_coordinator: CALLBACK_TYPE | None = None
        self._listeners = [
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._async_on_entry),
            # The unit system may have changed.
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self.async_follow),
        ]

    @callback
    def async_follow(self, _: Event | None = None) -> None:
        """Listen to the place as it is now, and send it."""
        self._async_leave()
        entry = self._entry
        if entry and entry.state is ConfigEntryState.LOADED:
            self._leave_coordinator = entry.runtime_data.async_add_listener(self._async_update)
        self._async_update()

    @callback
    def async_close(self) -> None:
        """Stop for good."""
        self._async_leave()
        self._async_cancel()
        for remove in self._listeners:
            remove()

    @property
    def _entry(self) -> WeatherglassConfigEntry | None:
        entry = self._hass.config_entries.async_get_entry(self._entry_id)
        return entry if entry and entry.domain == DOMAIN else None

    @callback
    def _async_on_entry(self, _: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.entry_id == self._entry_id:
            self.async_follow()

    @callback
    def _async_leave(self) -> None:
        if self._leave_coordinator:
            self._leave_coordinator()
            self._leave_coordinator = None

    @callback
    def _async_cancel(self) -> None:
        if self._sending:
            self._sending.cancel()

    @callback
    def _async_update(self) -> None:
        # A payload that is still being made is out of date, and must not arrive after this one.
        self._async_cancel()
        self._sending = self._hass.async_create_background_task(
            self._async_send(), f"{DOMAIN} card"
        )

    async def _async_send(self) -> None:
        self._connection.send_event(self._message_id, await async_payload(self._hass, self._entry))
