"""Run the engine's jobs off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
import threading

from homeassistant.const import EVENT_HOMEASSISTANT_CLOSE
from homeassistant.core import Event, HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN


class _Shared:
    """One thread for all places.

    The event loop has to wait for the GIL once for every busy thread. And the allocator keeps
    freed memory by thread, which in Home Assistant's own pool costs each place 3 MB more.
    """

    def __init__(self, hass: HomeAssistant) -> None:
        self.thread = ThreadPoolExecutor(1, thread_name_prefix=DOMAIN)
        self.rebuilds = asyncio.Lock()

        async def close(_: Event) -> None:
            await hass.async_add_executor_job(self.thread.shutdown)

        hass.bus.async_listen_once(EVENT_HOMEASSISTANT_CLOSE, close)


_KEY: HassKey[_Shared] = HassKey(f"{DOMAIN}.worker")


@singleton(_KEY)
def _shared(hass: HomeAssistant) -> _Shared:
    return _Shared(hass)


class Worker:
    """Runs one place's jobs."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Join the other places."""
        self._hass = hass
        self._shared = _shared(hass)
        # A caller that is cancelled leaves its job running, so jobs have a lock of their own.
        self._running = threading.Lock()

    @property
    def rebuilding(self) -> asyncio.Lock:
        """Return the lock that lets one place at a time hold and teach a second model."""
        return self._shared.rebuilds

    async def async_run[T](self, job: Callable[[], T]) -> T:
        """Run a short job, in turn with those of all other places."""
        return await self._hass.loop.run_in_executor(self._shared.thread, self._locked, job)

    async def async_run_long[T](self, job: Callable[[], T]) -> T:
        """Run a job that other places should not have to wait for."""
        return await self._hass.async_add_executor_job(self._locked, job)

    def _locked[T](self, job: Callable[[], T]) -> T:
        with self._running:
            return job()
