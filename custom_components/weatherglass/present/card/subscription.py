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

from ...const import DOMAIN, LOGGER
from ...coordinator import WeatherglassConfigEntry
from ...schemas import vol
from .payload import async_home_payload, async_payload


@websocket_api.websocket_command(
    {vol.Required("type"): f"{DOMAIN}/subscribe", vol.Optional("place"): str}
)
@callback
def websocket_subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Send what the card draws of a place, or else of the whole home, now and on each change."""
    subscription = _Subscription(hass, connection, msg["id"], msg.get("place"))
    connection.subscriptions[msg["id"]] = subscription.async_close
    connection.send_result(msg["id"])
    subscription.async_follow()


class _Subscription:
    """Follows entries and not their coordinators, which every reload replaces."""

    def __init__(
        self,
        hass: HomeAssistant,
        connection: websocket_api.ActiveConnection,
        message_id: int,
        entry_id: str | None,
    ) -> None:
        self._hass = hass
        self._connection = connection
        self._message_id = message_id
        self._entry_id = entry_id
        self._sending: asyncio.Task[None] | None = None
        self._leave_coordinators: list[CALLBACK_TYPE] = []
        self._listeners = [
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._async_on_entry),
            # The unit system may have changed.
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self.async_follow),
        ]

    @callback
    def async_follow(self, _: Event | None = None) -> None:
        """Listen to the places as they are now, and send them."""
        self._async_leave()
        self._leave_coordinators = [
            entry.runtime_data.async_add_listener(self._async_update)
            for entry in self._entries
            if entry.state is ConfigEntryState.LOADED
        ]
        self._async_update()

    @callback
    def async_close(self) -> None:
        """Stop for good."""
        self._async_leave()
        self._async_cancel()
        for remove in self._listeners:
            remove()

    @property
    def _entries(self) -> list[WeatherglassConfigEntry]:
        entries = self._hass.config_entries.async_entries(DOMAIN, include_ignore=False)
        return [entry for entry in entries if self._follows(entry)]

    def _follows(self, entry: ConfigEntry) -> bool:
        return entry.domain == DOMAIN and self._entry_id in (None, entry.entry_id)

    @callback
    def _async_on_entry(self, _: ConfigEntryChange, entry: ConfigEntry) -> None:
        if self._follows(entry):
            self.async_follow()

    @callback
    def _async_leave(self) -> None:
        while self._leave_coordinators:
            self._leave_coordinators.pop()()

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
        try:
            if self._entry_id is None:
                payload = await async_home_payload(self._hass, self._entries)
            else:
                payload = await async_payload(self._hass, next(iter(self._entries), None))
        except Exception:  # Nothing awaits this task, so the card would stay blank without a word.
            LOGGER.exception("Could not make the card's data")
        else:
            self._connection.send_event(self._message_id, payload)
