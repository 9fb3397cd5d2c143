"""Run the engine's jobs off the event loop."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
import threading

from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN


@dataclass
class _Queues:
    """What all places share. Every busy thread makes the event loop wait its turn for the GIL."""

    jobs: asyncio.Lock = field(default_factory=asyncio.Lock)
    rebuilds: asyncio.Lock = field(default_factory=asyncio.Lock)


_QUEUES: HassKey[_Queues] = HassKey(f"{DOMAIN}.queues")


class Worker:
    """Runs one place's jobs in the executor."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Join the queues."""
        self._hass = hass
        self._queues = hass.data.setdefault(_QUEUES, _Queues())
        # A caller that is cancelled leaves its job running, so the thread has a lock of its own.
        self._running = threading.Lock()

    @property
    def rebuilding(self) -> asyncio.Lock:
        """Return the lock that lets one place at a time hold and teach a second model."""
        return self._queues.rebuilds

    async def async_run[T](self, job: Callable[[], T]) -> T:
        """Run a short job, in turn with those of all other places."""
        async with self._queues.jobs:
            return await self.async_run_long(job)

    async def async_run_long[T](self, job: Callable[[], T]) -> T:
        """Run a job that other places should not have to wait for."""

        def locked() -> T:
            with self._running:
                return job()

        return await self._hass.async_add_executor_job(locked)
