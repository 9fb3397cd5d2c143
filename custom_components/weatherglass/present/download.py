"""Let an administrator's browser download a place's history."""

from datetime import timedelta
from http import HTTPStatus

from aiohttp import hdrs, web
from homeassistant.components.http import KEY_HASS, HomeAssistantView, require_admin
from homeassistant.components.http.auth import async_sign_path
from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import slugify

from ..const import DOMAIN
from ..engine import Place
from ..files import record_text

_URL = f"/api/{DOMAIN}/history/{{entry_id}}"
_LINK_LASTS = timedelta(minutes=10)


@callback
def async_download_link(hass: HomeAssistant, entry: ConfigEntry) -> str:
    """Return a link that works for a few minutes, with the rights of the user who is asking."""
    return async_sign_path(hass, _URL.format(entry_id=entry.entry_id), _LINK_LASTS)


class HistoryView(HomeAssistantView):
    """Sends the export a month at a time."""

    url = _URL
    name = f"api:{DOMAIN}:history"

    @require_admin
    async def get(self, request: web.Request, entry_id: str) -> web.StreamResponse:
        """Send a place's history as CSV."""
        hass = request.app[KEY_HASS]
        entry = hass.config_entries.async_get_entry(entry_id)
        if not entry or entry.domain != DOMAIN or entry.state is not ConfigEntryState.LOADED:
            return web.Response(status=HTTPStatus.NOT_FOUND)
        months = record_text(*await entry.runtime_data.runner.async_ask(Place.export))
        response = web.StreamResponse(
            headers={
                hdrs.CONTENT_TYPE: "text/csv; charset=utf-8",
                hdrs.CONTENT_DISPOSITION: f'attachment; filename="{slugify(entry.title)}.csv"',
                hdrs.CACHE_CONTROL: "no-store",
            }
        )
        await response.prepare(request)
        while (text := await hass.async_add_executor_job(next, months, None)) is not None:
            await response.write(text.encode())
        await response.write_eof()
        return response
