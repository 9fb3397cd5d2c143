"""One file of a place in `.storage`."""

from typing import override

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, UnsupportedStorageVersionError
from homeassistant.helpers.storage import Store

from ..engine import HISTORY, RECORD, DamagedError, Data
from .migration import month_from_format_1, record_from_format_1

STAMP = "stamp"
"""The key of a number that goes up with everything that a place writes."""


class PartFile(Store[Data]):
    """A `Store` that can tell whether a write has reached the disk."""

    def __init__(self, hass: HomeAssistant, prefix: str, part: str) -> None:
        """Touch no file yet."""
        self._is_month = part.startswith(HISTORY)
        version = 2 if self._is_month or part == RECORD else 1
        super().__init__(
            hass, version, prefix + part, atomic_writes=True, serialize_in_event_loop=False
        )

    async def async_write(self, data: Data) -> bool:
        """Save stamped data, and read it back, since `Store` only logs a failure.

        While Home Assistant stops, `Store` puts the write off until the end, and this says yes.
        """
        await self.async_save(data)
        try:
            stored = await self.async_load()
        except DamagedError, HomeAssistantError, KeyError, TypeError:
            return False
        return isinstance(stored, dict) and stored.get(STAMP) == data[STAMP]

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: Data
    ) -> Data:
        """Migrate, which `Store` leaves to a subclass. Refuse a later minor version too."""
        if (old_major_version, old_minor_version, self.version) != (1, 1, 2):
            raise UnsupportedStorageVersionError(self.key, old_major_version, self.version)
        return month_from_format_1(old_data) if self._is_month else record_from_format_1(old_data)
