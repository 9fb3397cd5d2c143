"""A place's entries in Repairs."""

from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN


class Issues:
    """Issues by kind, which is the translation key, and by what they concern."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Scope issues to an entry."""
        self._hass = hass
        self._entry = entry
        self.show = partial(self._create, lasting=False)
        """Raise an issue that clears by itself."""
        self.keep = partial(self._create, lasting=True)
        """Raise an issue that stays until the user has read it."""

    def _create(self, kind: str, subject: str = "", *, lasting: bool, **details: str) -> None:
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            self._id(kind, subject),
            is_fixable=lasting,
            is_persistent=lasting,
            severity=ir.IssueSeverity.ERROR
            if kind.startswith("storage")
            else ir.IssueSeverity.WARNING,
            translation_key=kind,
            translation_placeholders={"place": self._entry.title, **details},
        )

    def clear(self, kind: str, subject: str = "") -> None:
        """Withdraw an issue, if it is there."""
        ir.async_delete_issue(self._hass, DOMAIN, self._id(kind, subject))

    def clear_all(self, prefix: str = "") -> None:
        """Withdraw the issues whose kind starts with `prefix`."""
        for domain, issue_id in list(ir.async_get(self._hass).issues):
            if domain == DOMAIN and issue_id.startswith(f"{self._entry.entry_id}_{prefix}"):
                ir.async_delete_issue(self._hass, DOMAIN, issue_id)

    def _id(self, kind: str, subject: str) -> str:
        return f"{self._entry.entry_id}_{kind}_{subject}"
