"""Serve the dashboard card, and the data that it draws."""

import hashlib

import aiofiles
from homeassistant.components import websocket_api
from homeassistant.components.frontend import add_extra_js_url
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant

from ...const import DOMAIN
from ...runtime.bundle import FOLDER
from .subscription import websocket_subscribe

_BUNDLE = FOLDER / "www" / "weatherglass-card.js"
_URL = f"/{DOMAIN}/{_BUNDLE.name}"


async def async_setup_card(hass: HomeAssistant) -> None:
    """Make the card available on every dashboard, without a resource entry."""
    websocket_api.async_register_command(hass, websocket_subscribe)
    if "frontend" not in hass.config.components:
        return
    async with aiofiles.open(_BUNDLE, "rb") as file:
        # Browsers cache the file for a month, so its address has to change with it.
        version = hashlib.sha256(await file.read()).hexdigest()[:12]
    await hass.http.async_register_static_paths([StaticPathConfig(_URL, str(_BUNDLE))])
    add_extra_js_url(hass, f"{_URL}?v={version}")
