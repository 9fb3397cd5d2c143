"""Move the wall clock and the event loop's timers forward together."""

import asyncio
import time

from homeassistant.core import HomeAssistant
import time_machine

_STEP_SECONDS = 300


class Clock:
    """Runs at the usual speed between skips."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Take over the time of this process."""
        self._hass = hass
        self._skipped = 0
        self._wall = time_machine.travel(time.time()).start()
        hass.loop.time = lambda: time.monotonic() + self._skipped  # type: ignore[method-assign]

    async def async_skip(self, steps: int) -> None:
        """Skip five minutes so many times, and let the work of each finish before the next."""
        await self._async_settle()
        for _ in range(steps):
            self._wall.shift(_STEP_SECONDS)
            self._skipped += _STEP_SECONDS
            await self._async_settle()

    async def _async_settle(self) -> None:
        # A timer, so that the timers that are overdue go first.
        await asyncio.sleep(0.001)
        # Home Assistant's own background tasks never end, so only the integration's are awaited.
        while busy := [t for t in asyncio.all_tasks() if t.get_name().startswith("weatherglass")]:
            await asyncio.wait(busy)
