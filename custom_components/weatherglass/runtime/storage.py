"""Keep a place in `.storage`, so that a full disk or a power cut loses nothing that was promised.

An edit changes many files. It is first written whole into one, the journal, and has happened once
that is on disk. The files follow, and then the journal is deleted. If one is left at a start, the
later of it and each file counts.
"""

from collections.abc import Awaitable, Callable
from pathlib import Path

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import (
    ConfigEntryError,
    ConfigEntryNotReady,
    HomeAssistantError,
    UnsupportedStorageVersionError,
)
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN, LOGGER
from ..engine import DECISIONS, HISTORY, MODEL, RECORD, DamagedError, Data, Parts
from .parts import STAMP, PartFile
from .repairs import Repairs

type Restore = Callable[[str, Data], Awaitable[None]]

_JOURNAL = "journal"
_DAMAGE = (AttributeError, DamagedError, KeyError, TypeError)
_STORES: HassKey[dict[str, PlaceStore]] = HassKey(f"{DOMAIN}.stores")


class PlaceStore:
    """A place's files, by part. What cannot be read is set aside, and never written over."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Touch no file yet."""
        self._hass = hass
        self._entry_id = entry.entry_id
        self._repairs = Repairs(hass, entry)
        self._prefix = f"{DOMAIN}.{entry.entry_id}."
        self._unsaved: dict[str, Data] = {}
        self._stamp = 0
        self._has_journal = False

    @classmethod
    @callback
    def async_get(cls, hass: HomeAssistant, entry: ConfigEntry) -> PlaceStore:
        """Return a place's store. It outlasts reloads, and with it what could not be written."""
        return hass.data.setdefault(_STORES, {}).setdefault(entry.entry_id, cls(hass, entry))

    async def async_load(self, restore: Restore) -> None:
        """Hand every part that there is to `restore`, the model last."""
        await self._async_try(_JOURNAL, self._async_take_journal)
        has_decisions = await self._async_try(DECISIONS, restore)

        async def restore_record(part: str, data: Data) -> None:
            if DECISIONS in data:  # Format 1 kept them here.
                decisions, data = data[DECISIONS], data.copy()
                del data[DECISIONS]
                if not has_decisions:
                    await restore(DECISIONS, decisions)
                    self.stage({DECISIONS: decisions})
                await restore(part, data)
                self.stage({part: data})
            else:
                await restore(part, data)

        await self._async_try(RECORD, restore_record)
        paths = await self._hass.async_add_executor_job(self._find, f"{HISTORY}????-??")
        months = {path.name.removeprefix(self._prefix) for path in paths}
        for part in sorted(months | {part for part in self._unsaved if part.startswith(HISTORY)}):
            await self._async_try(part, restore)
        try:
            await self._async_read(MODEL, restore)
        except (HomeAssistantError, *_DAMAGE) as error:
            LOGGER.debug("%s%s will be rebuilt: %r", self._prefix, MODEL, error)

    def stage(self, parts: Parts) -> None:
        """Take parts for the next write."""
        self._unsaved |= self._stamped(parts)

    async def async_commit(self, parts: Parts) -> bool:
        """Store all of these parts or none, and tell which."""
        if self._hass.is_stopping:
            return False
        new = self._stamped(parts)
        # An earlier journal may still be waiting for its files, and this one replaces it.
        waiting = {part: data for part, data in self._unsaved.items() if _is_past(part)}
        if not await self._async_write(_JOURNAL, {"parts": waiting | new, STAMP: self._stamp}):
            return False
        self._unsaved |= new
        self._has_journal = True
        return True

    async def async_flush(self) -> None:
        """Write what is staged. After a failure the rest wait for the next time."""
        # History goes before the model, so that no model is ahead of it.
        for part in sorted(self._unsaved, key=lambda part: (part == MODEL, part)):
            if not await self._async_write(part, self._unsaved[part]):
                return
            del self._unsaved[part]
        if self._has_journal and not self._hass.is_stopping:
            await self._file(_JOURNAL).async_remove()
            self._has_journal = False
        self._repairs.clear("storage_failed")

    async def async_remove(self) -> None:
        """Delete every file, those set aside included."""
        del self._hass.data[_STORES][self._entry_id]
        for path in await self._hass.async_add_executor_job(self._find, "*"):
            await self._file(path.name.removeprefix(self._prefix)).async_remove()

    async def _async_take_journal(self, _: str, journal: Data) -> None:
        parts = {part: data for part, data in journal["parts"].items() if data[STAMP]}
        self._unsaved, self._has_journal = parts | self._unsaved, True

    async def _async_try(self, part: str, restore: Restore) -> bool:
        """Restore a part of the user's data, and tell whether it was there and sound."""
        file = self._file(part)
        try:
            return await self._async_read(part, restore)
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
        except _DAMAGE as error:
            LOGGER.debug("%s is damaged: %r", file.key, error)
            aside = f"{file.path}.damaged.{dt_util.utcnow():%Y%m%dT%H%M%S}"
            await self._hass.async_add_executor_job(Path(file.path).rename, aside)
            self._repairs.keep("storage_damaged", part, file=aside)
            return part in self._unsaved and await self._async_read(part, restore)

    async def _async_read(self, part: str, restore: Restore) -> bool:
        """Restore the later of a part's file and what is waiting to be written to it."""
        stored = await self._file(part).async_load()
        if part in self._unsaved:
            if stored is None or stored.get(STAMP, 0) < self._unsaved[part][STAMP]:
                stored = self._unsaved[part]
            else:
                del self._unsaved[part]
        if stored is None:
            return False
        self._stamp = max(self._stamp, stored.get(STAMP, 0))
        await restore(part, {key: value for key, value in stored.items() if key != STAMP})
        return True

    async def _async_write(self, part: str, data: Data) -> bool:
        file = self._file(part)
        if not (written := await file.async_write(data)):
            self._repairs.show("storage_failed", file=file.path)
        return written

    def _stamped(self, parts: Parts) -> dict[str, Data]:
        self._stamp += 1
        return {part: data | {STAMP: self._stamp} for part, data in parts.items()}

    def _file(self, part: str) -> PartFile:
        return PartFile(self._hass, self._prefix, part)

    def _find(self, pattern: str) -> list[Path]:
        return list(Path(self._hass.config.path(STORAGE_DIR)).glob(self._prefix + pattern))


def _is_past(part: str) -> bool:
    return part == DECISIONS or part.startswith(HISTORY)
