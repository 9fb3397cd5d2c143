"""Keep a place in `.storage`: its history by month, its track record and its model."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, override

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import (
    ConfigEntryError,
    ConfigEntryNotReady,
    HomeAssistantError,
    UnsupportedStorageVersionError,
)
from homeassistant.helpers.storage import STORAGE_DIR, Store
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, LOGGER
from ..engine.state import DamagedError
from .repairs import Issues

VERSION = 1
RECORD, MODEL, HISTORY = "record", "model", "history."

type Data = dict[str, Any]


class _File(Store[Data]):
    """A `Store` that tells how its last write went, and does not open a later minor version."""

    error: HomeAssistantError | None = None

    def __init__(self, hass: HomeAssistant, key: str) -> None:
        super().__init__(hass, VERSION, key, atomic_writes=True, serialize_in_event_loop=False)

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: Data
    ) -> Data:
        raise UnsupportedStorageVersionError(self.key, old_major_version, VERSION)

    @override
    async def _async_write_data(self, data: Data) -> None:
        self.error = None
        try:
            await super()._async_write_data(data)
        except HomeAssistantError as error:
            self.error = error
            raise


class PlaceStore:
    """A place's files, by part. What cannot be read is set aside, and never written over."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Touch no file yet."""
        self._hass = hass
        self._issues = Issues(hass, entry)
        self._prefix = f"{DOMAIN}.{entry.entry_id}."
        self._files: dict[str, _File] = {}
        self._unsaved: dict[str, Data] = {}

    async def async_months(self) -> list[str]:
        """List the stored months."""
        paths = await self._hass.async_add_executor_job(self._find, f"{HISTORY}????-??")
        return sorted(path.suffix[1:] for path in paths)

    async def async_load(self, part: str, restore: Callable[[Data], object]) -> None:
        """Hand a part, if it is there, to `restore` in the executor."""
        file = self._file(part)
        try:
            if (data := await file.async_load()) is not None:
                await self._hass.async_add_executor_job(restore, data)
        except UnsupportedStorageVersionError as error:
            raise ConfigEntryError(
                translation_domain=DOMAIN,
                translation_key="storage_newer",
                translation_placeholders={"file": file.key},
            ) from error
        except HomeAssistantError as error:
            raise ConfigEntryNotReady(
                translation_domain=DOMAIN,
                translation_key="storage_unreadable",
                translation_placeholders={"file": file.key, "error": str(error)},
            ) from error
        except (AttributeError, DamagedError, KeyError, TypeError) as error:
            LOGGER.debug("%s is damaged: %r", file.key, error)
            if part != MODEL:
                aside = f"{file.path}.damaged.{dt_util.utcnow():%Y%m%dT%H%M%S}"
                await self._hass.async_add_executor_job(Path(file.path).rename, aside)
                self._issues.keep("storage_damaged", part, file=aside)

    def stage(self, parts: Mapping[str, Data]) -> None:
        """Take parts for the next write."""
        self._unsaved |= parts

    async def async_write(self) -> None:
        """Write what is staged, history first. After a failure the rest wait for the next time."""
        for part in sorted(self._unsaved, key=lambda part: (part == MODEL, part == RECORD)):
            file = self._file(part)
            await file.async_save(self._unsaved[part])
            if file.error:
                self._issues.show("storage_failed", error=str(file.error))
                return
            del self._unsaved[part]
        self._issues.clear("storage_failed")

    async def async_remove(self) -> None:
        """Delete every file, those set aside included."""
        for path in await self._hass.async_add_executor_job(self._find, "*"):
            await _File(self._hass, path.name).async_remove()

    def _file(self, part: str) -> _File:
        if part not in self._files:
            self._files[part] = _File(self._hass, self._prefix + part)
        return self._files[part]

    def _find(self, pattern: str) -> list[Path]:
        return list(Path(self._hass.config.path(STORAGE_DIR)).glob(self._prefix + pattern))
