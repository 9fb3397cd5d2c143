"""Serve the dashboard card, and the data that it draws."""

import hashlib

import aiofiles
from homeassistant.components import websocket_api
from homeassistant.components.frontend import add_extra_js_url
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant

from ...runtime.bundle import FOLDER
from .resource import FILE_NAME, PATH, async_keep_resource
from .subscription import websocket_subscribe

_BUNDLE = FOLDER / "www" / FILE_NAME


async def async_setup_card(hass: HomeAssistant) -> None:
    """Make the card available on every dashboard."""
    websocket_api.async_register_command(hass, websocket_subscribe)
    if "frontend" not in hass.config.components:
        return
    async with aiofiles.open(_BUNDLE, "rb") as file:
        bundle = await file.read()
    # Browsers cache the file for a month, so its address has to change with it.
    url = f"{PATH}?v={hashlib.sha256(bundle).hexdigest()[:12]}"
    # This is the address of the copy too, so a page that is told of both loads the card once.
    await hass.http.async_register_static_paths([StaticPathConfig(PATH, str(_BUNDLE))])
    add_extra_js_url(hass, url)
    await async_keep_resource(hass, url, bundle)
