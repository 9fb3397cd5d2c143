"""Let the user say that what a place doubts is right."""

from typing import Any, override

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant

from .runtime.health import CLOCK_BEHIND, KINDS
from .runtime.repairs import ENTRY_ID, KIND, SUBJECT


class _VouchFlow(ConfirmRepairFlow):
    """Passes the user's word on to the place."""

    def __init__(self, doubted: dict[str, Any]) -> None:
        super().__init__()
        self._doubted = doubted

    @override
    async def async_step_confirm(self, user_input: dict[str, str] | None = None) -> Any:
        result = await super().async_step_confirm(user_input)
        entry = self.hass.config_entries.async_get_entry(self._doubted[ENTRY_ID])
        if user_input is not None and entry and entry.state is ConfigEntryState.LOADED:
            if self._doubted[KIND] == CLOCK_BEHIND:
                await entry.runtime_data.runner.async_confirm_clock()
            else:
                await entry.runtime_data.runner.async_confirm(self._doubted[SUBJECT])
        return result


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Return the flow of a repair that can be confirmed, or that only has to be read."""
    if data and data[KIND] in (CLOCK_BEHIND, *KINDS):
        return _VouchFlow(data)
    return ConfirmRepairFlow()
