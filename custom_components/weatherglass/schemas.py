"""Pieces of forms, and voluptuous under the types that Home Assistant declares for it."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Literal

from homeassistant.helpers.selector import (
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
)

if TYPE_CHECKING:
    import probatio as vol
else:
    import voluptuous as vol

__all__ = ["choice", "number_box", "vol"]


def choice(
    key: str, options: Collection[str], labels: Mapping[str, str] | None = None
) -> SelectSelector:
    """Return a selector of options that are translated, unless they have a label."""
    config = SelectSelectorConfig(options=list(map(str, options)), translation_key=key)
    if labels:
        config["options"] = [
            SelectOptionDict(value=option, label=labels.get(option, option)) for option in options
        ]
    return SelectSelector(config)


def number_box(
    lowest: float, highest: float, step: float | Literal["any"], unit: str | None = None
) -> NumberSelector:
    """Return a selector of numbers."""
    config = NumberSelectorConfig(min=lowest, max=highest, step=step, mode=NumberSelectorMode.BOX)
    if unit:
        config["unit_of_measurement"] = unit
    return NumberSelector(config)
