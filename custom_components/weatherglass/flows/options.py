"""Set a place's confidence level and tuning."""

from dataclasses import asdict
from typing import Any

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import PERCENTAGE, UnitOfTime
from homeassistant.data_entry_flow import section

from ..const import CONF_CONFIDENCE, CONF_TUNING, DEFAULT_CONFIDENCE
from ..engine import Tuning
from ..schemas import number_box, vol

_TUNING = {
    "memory_days": number_box(14, 365, 1, UnitOfTime.DAYS),
    "blend_rate": number_box(0.1, 5, 0.1),
    "band_rate": number_box(0.1, 5, 0.1),
}
_OPTIONS = vol.Schema(
    {
        vol.Required(CONF_CONFIDENCE, default=DEFAULT_CONFIDENCE): number_box(
            50, 99, 1, PERCENTAGE
        ),
        vol.Optional(CONF_TUNING): section(
            vol.Schema(
                {
                    vol.Required(key, default=value): _TUNING[key]
                    for key, value in asdict(Tuning()).items()
                }
            ),
            {"collapsed": True},
        ),
    }
)


class WeatherglassOptionsFlow(OptionsFlow):
    """Sets the confidence level and the tuning."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or take the options."""
        options = self.config_entry.options
        if user_input is not None:
            return self.async_create_entry(data={**options, **user_input})
        schema = self.add_suggested_values_to_schema(_OPTIONS, options)
        return self.async_show_form(step_id="init", data_schema=schema)
