"""Keep the card loadable while the integration is not loaded.

Home Assistant serves pages before it sets integrations up, and never sets up one whose entries are
all disabled. Such a page learns only of the dashboards' resources, and can fetch only what is in
the `www` folder. So the card is listed as a resource, with a copy there, while a place exists.
"""

import asyncio
from contextlib import suppress
import logging
from pathlib import Path

from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.components.lovelace.resources import ResourceStorageCollection
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ...const import DOMAIN

_LOGGER = logging.getLogger(__name__)
FILE_NAME = "weatherglass-card.js"
PATH = f"/local/{DOMAIN}/{FILE_NAME}"
"""Where Home Assistant serves the copy."""


async def async_keep_resource(hass: HomeAssistant, url: str, bundle: bytes) -> None:
    """List the card now, and see to it again whenever a place is added or removed."""
    resources = hass.data[LOVELACE_DATA].resources
    # Resources in YAML are the user's to write.
    if not isinstance(resources, ResourceStorageCollection):
        return
    copy, lock = Path(hass.config.path("www", DOMAIN, FILE_NAME)), asyncio.Lock()

    async def update() -> None:
        async with lock:
            try:
                if hass.config_entries.async_entries(DOMAIN):
                    await hass.async_add_executor_job(_write, copy, bundle)
                    await _async_list(resources, url)
                else:
                    await _async_list(resources, None)
                    await hass.async_add_executor_job(_delete, copy)
            except OSError as error:
                _LOGGER.warning("Could not update the card's copy in the www folder: %s", error)

    async def on_entry(change: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN and change is not ConfigEntryChange.UPDATED:
            await update()

    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, on_entry)
    await update()


async def _async_list(resources: ResourceStorageCollection, url: str | None) -> None:
    """Make `url` the card's only resource, or leave it none."""
    # The collection is read from storage on first use, which `async_items` does not count as.
    await resources.async_get_info()
    ours = [item for item in resources.async_items() if item["url"].startswith(PATH)]
    if [item["url"] for item in ours] == [url]:
        return
    for item in ours:
        await resources.async_delete_item(item["id"])
    if url:
        await resources.async_create_item({"res_type": "module", "url": url})


def _write(copy: Path, bundle: bytes) -> None:
    if not copy.exists() or copy.read_bytes() != bundle:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(bundle)


def _delete(copy: Path) -> None:
    copy.unlink(missing_ok=True)
    # The folder stays if the user has put something of their own in it.
    with suppress(OSError):
        copy.parent.rmdir()
