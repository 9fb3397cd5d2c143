"""A place's entries in Repairs."""

from collections.abc import Collection, Mapping

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN

ENTRY_ID, KIND, SUBJECT = "entry_id", "kind", "subject"
"""The keys of the data that a fix flow gets."""


class Repairs:
    """Repairs by kind, which is the translation key, and by the subject that they concern."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Scope repairs to an entry."""
        self._hass = hass
        self._entry = entry

    def show(self, kind: str, subject: str = "", **details: str) -> None:
        """Raise a repair that clears by itself."""
        self._create(kind, subject, details, fixable=False, lasting=False)

    def ask(self, kind: str, subject: str = "", **details: str) -> None:
        """Raise a repair that clears by itself, or when the user says that all is right."""
        self._create(kind, subject, details, fixable=True, lasting=False)

    def keep(self, kind: str, subject: str = "", **details: str) -> None:
        """Raise a repair that stays until the user has read it."""
        self._create(kind, subject, details, fixable=True, lasting=True)

    def clear(self, kind: str, subject: str = "") -> None:
        """Withdraw a repair, if it is there."""
        ir.async_delete_issue(self._hass, DOMAIN, self._id(kind, subject))

    def clear_all(
        self, prefixes: tuple[str, ...] = ("",), *, but: Collection[tuple[str, str]] = ()
    ) -> None:
        """Withdraw repairs by the prefix of their kind, except some kinds and subjects."""
        ours = tuple(f"{self._entry.entry_id}_{prefix}" for prefix in prefixes)
        spared = {self._id(kind, subject) for kind, subject in but}
        for domain, issue_id in list(ir.async_get(self._hass).issues):
            if domain == DOMAIN and issue_id.startswith(ours) and issue_id not in spared:
                ir.async_delete_issue(self._hass, DOMAIN, issue_id)

    def _create(
        self, kind: str, subject: str, details: Mapping[str, str], *, fixable: bool, lasting: bool
    ) -> None:
        is_loss = kind.startswith("storage")
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            self._id(kind, subject),
            data={ENTRY_ID: self._entry.entry_id, KIND: kind, SUBJECT: subject},
            is_fixable=fixable,
            is_persistent=lasting,
            severity=ir.IssueSeverity.ERROR if is_loss else ir.IssueSeverity.WARNING,
            translation_key=kind,
            translation_placeholders={"place": self._entry.title, **details},
        )

    def _id(self, kind: str, subject: str) -> str:
        return f"{self._entry.entry_id}_{kind}_{subject}"
