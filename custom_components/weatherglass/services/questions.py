"""The actions that answer a question."""

from typing import Any

from homeassistant.core import ServiceCall, ServiceResponse
from homeassistant.helpers import config_validation as cv

from ..const import (
    ABOVE,
    BELOW,
    CONF_CONFIDENCE,
    CONF_DIRECTION,
    CONF_DURATION,
    CONF_QUANTITY,
    CONF_THRESHOLD,
    CONF_WINDOW,
)
from ..coordinator import WeatherglassCoordinator
from ..engine import SLOTS_PER_HOUR, Place, Quantity, assess, extremes_within, points
from ..present.quantities import Quantities
from ..present.responses import percent, show_basis, show_curve, show_day
from ..present.scorecard import async_scorecard
from ..present.watches import show_event
from ..runtime.action_errors import refusal
from ..runtime.settings import event_of
from ..schemas import vol
from .common import PLACE, Actions, coordinator_of, number, quantity_named, read_threshold
from .heating import SETPOINTS, async_as_planned


async def _async_get_forecast(call: ServiceCall) -> ServiceResponse:
    coordinator = coordinator_of(call)
    quantities = coordinator.quantities
    asked = {name: quantity_named(coordinator, name) for name in call.data.get("quantities", ())}
    if no_curve := [name for name, quantity in asked.items() if not quantity.has_curve]:
        raise refusal("no_curve", quantity=no_curve[0])
    prediction = await async_as_planned(call, list(asked.values()))
    asked = asked or {
        quantity.key: quantity
        for quantity in quantities.possible
        if quantity.has_curve and not prediction.lacks(quantity.needs)
    }
    confidence, site = _confidence(coordinator, call), coordinator.settings.site
    window, minutes = round(call.data["hours"] * SLOTS_PER_HOUR), call.data["step"]
    about: dict[str, Any] = {
        "issued_at": coordinator.data.issued_at.isoformat(),
        "confidence": percent(confidence),
    }

    def describe(quantity: Quantity) -> dict[str, Any]:
        unit, curve = quantities.unit(quantity), prediction.curve(quantity, confidence, window)
        extremes = extremes_within(prediction, quantity, confidence, window)
        on_the_clock = points(quantity, curve, prediction.issued, site, window, minutes)
        return {
            **_about(quantities, quantity),
            "unit": unit.symbol,
            "now": unit.show(float(curve[0, 0])),
            **dict(zip(extremes, unit.show_points(extremes.values()), strict=True)),
            "forecast": show_curve(quantity, on_the_clock, unit, minutes),
        }

    return await call.hass.async_add_executor_job(
        lambda: about | {name: describe(quantity) for name, quantity in asked.items()}
    )


async def _async_get_probability(call: ServiceCall) -> ServiceResponse:
    coordinator = coordinator_of(call)
    quantities, quantity = (
        coordinator.quantities,
        quantity_named(coordinator, call.data[CONF_QUANTITY]),
    )
    if quantity.is_total and call.data[CONF_DURATION]:
        raise refusal("total_has_no_duration")
    prediction = await async_as_planned(call, [quantity])
    threshold = read_threshold(quantities, quantity, call.data[CONF_THRESHOLD])
    question = {**call.data, CONF_QUANTITY: quantity.key, CONF_THRESHOLD: threshold}
    risk = await call.hass.async_add_executor_job(assess, prediction, event_of(quantity, question))
    assert risk is not None
    return {
        "probability": percent(risk.probability),
        "expected_at": risk.expected_at.isoformat() if risk.expected_at else None,
        "happening": risk.happening,
        "extreme": quantities.unit(quantity).show(risk.extreme),
        **show_event(quantities, question),
    }


async def _async_get_outlook(call: ServiceCall) -> ServiceResponse:
    coordinator = coordinator_of(call)
    confidence = _confidence(coordinator, call)
    outlook = coordinator.data.outlook
    if outlook and outlook.confidence != confidence:
        outlook = await coordinator.runner.async_ask(Place.outlook, confidence)
    if outlook is None:
        raise refusal("no_outlook", place=coordinator.config_entry.title)

    def answer() -> dict[str, Any]:
        targets = {}
        for target in coordinator.settings.targets:
            if days := outlook.targets.get(target):
                unit = coordinator.quantities.daily_unit(target)
                targets[target.key] = {
                    **_about(coordinator.quantities, Quantity.of(target)),
                    "unit": unit.symbol,
                    **show_basis(days),
                    "time_constant_days": round(days.tau_days, 1),
                    "days": [show_day(day, unit) for day in days.days[: call.data["days"]]],
                }
        return {"issued": outlook.issued.isoformat(), "confidence": percent(confidence), **targets}

    return await call.hass.async_add_executor_job(answer)


async def _async_get_scorecard(call: ServiceCall) -> ServiceResponse:
    return await async_scorecard(coordinator_of(call))


def _about(quantities: Quantities, quantity: Quantity) -> dict[str, Any]:
    """Say which sensor an added series is, since its key only names its kind."""
    if quantity.sensor is None:
        return {}
    return {"name": quantities.name(quantity), "source": quantities.source(quantity.sensor)}


def _confidence(coordinator: WeatherglassCoordinator, call: ServiceCall) -> float:
    asked = call.data.get(CONF_CONFIDENCE)
    return coordinator.settings.confidence if asked is None else asked / 100


_WITH_CONFIDENCE = PLACE.extend({vol.Optional(CONF_CONFIDENCE): number(50, 99)})
ACTIONS: Actions = {
    "get_forecast": (
        _async_get_forecast,
        _WITH_CONFIDENCE.extend(
            {
                vol.Optional("quantities"): vol.All(cv.ensure_list, [cv.string]),
                vol.Optional("hours", default=24): number(1, 48),
                vol.Optional("step", default=60): vol.All(vol.Coerce(int), vol.In((15, 30, 60))),
                **SETPOINTS,
            }
        ),
    ),
    "get_probability": (
        _async_get_probability,
        PLACE.extend(
            {
                vol.Required(CONF_QUANTITY): cv.string,
                vol.Required(CONF_DIRECTION): vol.In((ABOVE, BELOW)),
                vol.Required(CONF_THRESHOLD): number(),
                vol.Optional(CONF_WINDOW, default=24): number(0.25, 48),
                vol.Optional(CONF_DURATION, default=0): number(0, 24),
                **SETPOINTS,
            }
        ),
    ),
    "get_outlook": (
        _async_get_outlook,
        _WITH_CONFIDENCE.extend(
            {vol.Optional("days", default=180): vol.All(vol.Coerce(int), vol.Range(1, 180))}
        ),
    ),
    "get_scorecard": (_async_get_scorecard, PLACE),
}
