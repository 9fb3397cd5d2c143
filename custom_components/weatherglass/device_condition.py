"""Whether a place is likely to pass a threshold, as conditions of its device."""

from homeassistant.components.device_automation import InvalidDeviceAutomationConfig
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import (
    CONF_CONDITION,
    CONF_DEVICE_ID,
    CONF_DOMAIN,
    CONF_TYPE,
    PERCENTAGE,
    UnitOfTime,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ConditionErrorMessage, HomeAssistantError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.condition import ConditionCheckerType, condition_trace_update_result
from homeassistant.helpers.service import async_get_config_entry
from homeassistant.helpers.typing import ConfigType, TemplateVarsType, VolDictType

from .const import (
    ABOVE,
    BELOW,
    CONF_DIRECTION,
    CONF_DURATION,
    CONF_PROBABILITY,
    CONF_QUANTITY,
    CONF_THRESHOLD,
    CONF_WINDOW,
    DOMAIN,
)
from .engine import OF_AIR, Event, assess
from .present.phrases import async_labels
from .present.quantities import Quantities
from .present.responses import percent
from .runtime.action_errors import refusal
from .runtime.settings import event_of
from .schemas import number_box, vol
from .services.common import current_prediction, number, read_threshold

_ADDED = "sensor"
"""In a type, it stands for the added sensor, or the total, that the field `quantity` names."""
_TYPES = {
    f"{subject}_{direction}": (subject, direction)
    for subject in (*(quantity.key for quantity in OF_AIR), _ADDED)
    for direction in (BELOW, ABOVE)
}
_LIMITS: VolDictType = {
    vol.Optional(CONF_WINDOW, default=12): number_box(0.25, 24, 0.25, UnitOfTime.HOURS),
    vol.Optional(CONF_PROBABILITY, default=50): number_box(5, 95, 1, PERCENTAGE),
}
_QUESTION: VolDictType = {
    vol.Required(CONF_DEVICE_ID): str,
    vol.Required(CONF_TYPE): vol.In(list(_TYPES)),
    vol.Optional(CONF_QUANTITY): cv.string,
    vol.Required(CONF_THRESHOLD): number(),
    **_LIMITS,
}
CONDITION_SCHEMA = cv.DEVICE_CONDITION_BASE_SCHEMA.extend(_QUESTION)


async def async_get_conditions(hass: HomeAssistant, device_id: str) -> list[dict[str, str]]:
    """List what a place can be asked. A watch's device has no conditions of this kind."""
    place = _place_of(hass, device_id)
    quantities = Quantities(hass, place.data).possible if place else []
    possible = {_ADDED if quantity.sensor else quantity.key for quantity in quantities}
    base = {CONF_CONDITION: "device", CONF_DOMAIN: DOMAIN, CONF_DEVICE_ID: device_id}
    return [base | {CONF_TYPE: name} for name, (asked, _) in _TYPES.items() if asked in possible]


async def async_get_condition_capabilities(
    hass: HomeAssistant, config: ConfigType
) -> dict[str, vol.Schema]:
    """Return the editor's fields."""
    subject, quantities = _TYPES[config[CONF_TYPE]][0], _quantities(hass, config)
    fields: VolDictType = {}
    if subject == _ADDED:
        labels = await async_labels(hass, quantities)
        fields[vol.Required(CONF_QUANTITY)] = vol.In(labels)
        fields[vol.Required(CONF_THRESHOLD)] = vol.Coerce(float)
    else:
        unit = {"suffix": quantities.unit(quantities.known[subject]).symbol}
        fields[vol.Required(CONF_THRESHOLD, description=unit)] = vol.Coerce(float)
    return {"extra_fields": vol.Schema({**fields, **_LIMITS})}


async def async_validate_condition_config(hass: HomeAssistant, config: ConfigType) -> ConfigType:
    """Refuse a threshold that cannot be passed."""
    config = CONDITION_SCHEMA(config)
    try:
        _event(hass, config)
    except HomeAssistantError as error:
        raise InvalidDeviceAutomationConfig(str(error)) from error
    return config


@callback
def async_condition_from_config(hass: HomeAssistant, config: ConfigType) -> ConditionCheckerType:
    """Return the test. Without a forecast it is an error, which a `not` cannot turn into safety."""
    # Home Assistant leaves the validation out while the place is not loaded.
    question = vol.Schema(_QUESTION, extra=vol.REMOVE_EXTRA)(config)

    def is_likely(hass: HomeAssistant, variables: TemplateVarsType) -> bool:
        try:
            chance = _probability(hass, config[CONF_DEVICE_ID], _event(hass, question))
        except HomeAssistantError as error:
            raise ConditionErrorMessage(DOMAIN, str(error)) from error
        condition_trace_update_result(probability=percent(chance))
        return bool(chance >= question[CONF_PROBABILITY] / 100)

    return is_likely


def _place_of(hass: HomeAssistant, device_id: str) -> ConfigEntry | None:
    device = dr.async_get(hass).async_get(device_id)
    for entry in hass.config_entries.async_entries(DOMAIN):
        if device and (DOMAIN, entry.entry_id) in device.identifiers:
            return entry
    return None


def _quantities(hass: HomeAssistant, config: ConfigType) -> Quantities:
    place = _place_of(hass, config[CONF_DEVICE_ID])
    return Quantities(hass, place.data if place else {})


def _event(hass: HomeAssistant, question: ConfigType) -> Event:
    (subject, direction), quantities = _TYPES[question[CONF_TYPE]], _quantities(hass, question)
    quantity = quantities.find(question.get(CONF_QUANTITY, "") if subject == _ADDED else subject)
    if quantity is None:
        raise refusal("condition_without_sensor")
    return event_of(
        quantity,
        {
            CONF_DIRECTION: direction,
            CONF_THRESHOLD: read_threshold(quantities, quantity, question[CONF_THRESHOLD]),
            CONF_WINDOW: question[CONF_WINDOW],
            CONF_DURATION: 0,
        },
    )


def _probability(hass: HomeAssistant, device_id: str, event: Event) -> float:
    if (place := _place_of(hass, device_id)) is None:
        raise refusal("not_a_place")
    coordinator = async_get_config_entry(hass, DOMAIN, place.entry_id).runtime_data
    # A condition cannot wait for the executor, so this one question is put on the event loop.
    risk = assess(current_prediction(coordinator, [event.quantity]), event)
    assert risk is not None
    return risk.probability
