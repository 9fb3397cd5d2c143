"""The integration's actions."""

from homeassistant.core import HomeAssistant, SupportsResponse, callback
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from . import assist, blueprints, heating, history, questions


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions. Those that change history or touch files are for administrators."""
    for name, (handler, schema) in {
        **questions.ACTIONS,
        **heating.ACTIONS,
        **assist.ACTIONS,
    }.items():
        hass.services.async_register(DOMAIN, name, handler, schema, SupportsResponse.ONLY)
    for name, (handler, schema) in {**history.ACTIONS, **blueprints.ACTIONS}.items():
        async_register_admin_service(hass, DOMAIN, name, handler, schema, SupportsResponse.OPTIONAL)
