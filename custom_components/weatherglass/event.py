"""A watch's news."""

from typing import Any, override

from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .engine import News
from .entity import watch_device
from .present.news import SIGNAL_NEWS
from .runtime.settings import watch_subentries

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add an event entity for each watch."""
    for watch in watch_subentries(entry):
        async_add_entities([WatchNews(entry, watch)], config_subentry_id=watch.subentry_id)


class WatchNews(EventEntity):
    """Stays available when the watch is blind, since that is news too."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    entity_description = EventEntityDescription(
        key="news", translation_key="news", event_types=[news.value for news in News]
    )

    def __init__(self, entry: ConfigEntry, watch: ConfigSubentry) -> None:
        """Put the entity on the watch's device."""
        self._signal = SIGNAL_NEWS.format(watch.subentry_id)
        self._attr_unique_id = f"{watch.subentry_id}_{self.entity_description.key}"
        self._attr_device_info = watch_device(entry, watch)

    @override
    async def async_added_to_hass(self) -> None:
        """Listen for news."""
        self.async_on_remove(async_dispatcher_connect(self.hass, self._signal, self._async_on_news))

    @callback
    def _async_on_news(self, news: News, data: dict[str, Any]) -> None:
        self._trigger_event(news.value, data)
        self.async_write_ha_state()
