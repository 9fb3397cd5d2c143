"""The timer of a place's steps."""

from collections.abc import Callable
from datetime import datetime

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from ..engine import SLOT_SECONDS

_MARGIN_SECONDS = 0.1


def slot_now() -> int:
    """Return the last slot that has ended."""
    return int(dt_util.utcnow().timestamp() // SLOT_SECONDS)


class Ticker:
    """Calls back just after each slot has ended. Its delays survive a clock that is set back."""

    def __init__(self, hass: HomeAssistant, on_tick: Callable[[], object]) -> None:
        """Start stopped."""
        self._hass = hass
        self._on_tick = on_tick
        self._cancel: CALLBACK_TYPE | None = None

    @callback
    def async_start(self) -> None:
        """Tick at the end of this slot, and from then on."""
        self._async_arm(SLOT_SECONDS - dt_util.utcnow().timestamp() % SLOT_SECONDS)

    @callback
    def async_tick_in(self, seconds: float) -> None:
        """Bring the next tick forward, unless stopped."""
        if self._cancel:
            self._async_arm(seconds)

    @callback
    def async_stop(self) -> None:
        """Tick no more."""
        if self._cancel:
            self._cancel()
            self._cancel = None

    @callback
    def _async_arm(self, seconds: float) -> None:
        self.async_stop()
        job = HassJob(self._async_tick, cancel_on_shutdown=True)
        self._cancel = async_call_later(self._hass, seconds + _MARGIN_SECONDS, job)

    @callback
    def _async_tick(self, _: datetime) -> None:
        self.async_start()
        self._on_tick()
