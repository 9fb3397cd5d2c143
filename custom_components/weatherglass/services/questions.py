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
from ..engine import CURVES, SLOTS_PER_HOUR, Quantity, assess, clock_slots, extremes_within, points
from ..present.responses import percent, show_basis, show_day, show_event
from ..present.scorecard import async_scorecard
from ..present.units import Unit
from ..runtime.action_errors import refusal
from ..runtime.settings import event_of, quantities_of
from ..schemas import vol
from .common import PLACE, Actions, coordinator_of, current_prediction, number, read_threshold


async def _async_get_forecast(call: ServiceCall) -> ServiceResponse:
    coordinator = coordinator_of(call)
    asked = [Quantity(name) for name in call.data.get("quantities", ())]
    prediction = current_prediction(coordinator, asked)
    confidence, issued_at = _confidence(coordinator, call), coordinator.data.issued_at
    possible = [q for q in quantities_of(coordinator.config_entry.data) if q in CURVES]

    def answer() -> dict[str, Any]:
        ahead = clock_slots(prediction.issued, coordinator.settings.site, call.data["step"])
        window = round(call.data["hours"] * SLOTS_PER_HOUR)
        ahead = ahead[ahead <= window]
        quantities = {}
        for quantity in asked or [q for q in possible if not prediction.lacks(q.needs)]:
            unit, curve = Unit.at_home(call.hass, quantity), prediction.curve(quantity, confidence)
            extremes = extremes_within(prediction, quantity, confidence, window)
            quantities[quantity.value] = {
                "unit": unit.symbol,
                "now": unit.show(float(curve[0, 0])),
                **dict(zip(extremes, unit.show_points(extremes.values()), strict=True)),
                "forecast": unit.show_points(points(curve, prediction.issued, ahead)),
            }
        return {"issued_at": issued_at.isoformat(), "confidence": percent(confidence), **quantities}

    return await call.hass.async_add_executor_job(answer)


async def _async_get_probability(call: ServiceCall) -> ServiceResponse:
    coordinator, quantity = coordinator_of(call), Quantity(call.data[CONF_QUANTITY])
    prediction = current_prediction(coordinator, [quantity])
    threshold = read_threshold(call.hass, quantity, call.data[CONF_THRESHOLD])
    question = {**call.data, CONF_THRESHOLD: threshold}
    risk = await call.hass.async_add_executor_job(assess, prediction, event_of(question))
    assert risk is not None
    return {
        "probability": percent(risk.probability),
        "expected_at": risk.expected_at.isoformat() if risk.expected_at else None,
        "happening": risk.happening,
        "extreme": Unit.at_home(call.hass, quantity).show(risk.extreme),
        **show_event(call.hass, question),
    }


async def _async_get_outlook(call: ServiceCall) -> ServiceResponse:
    coordinator = coordinator_of(call)
    confidence = _confidence(coordinator, call)
    outlook = coordinator.data.outlook
    if outlook and outlook.confidence != confidence:
        outlook = await coordinator.runner.async_outlook(confidence)
    if outlook is None:
        raise refusal("no_outlook", place=coordinator.config_entry.title)

    def answer() -> dict[str, Any]:
        targets = {}
        for target in coordinator.settings.targets:
            if days := outlook.targets.get(target):
                unit = Unit.at_home(call.hass, Quantity(target.key))
                targets[target.key] = {
                    "unit": unit.symbol,
                    **show_basis(days),
                    "time_constant_days": round(days.tau_days, 1),
                    "days": [show_day(day, unit) for day in days.days[: call.data["days"]]],
                }
        return {"issued": outlook.issued.isoformat(), "confidence": percent(confidence), **targets}

    return await call.hass.async_add_executor_job(answer)


async def _async_get_scorecard(call: ServiceCall) -> ServiceResponse:
    return await async_scorecard(coordinator_of(call))


def _confidence(coordinator: WeatherglassCoordinator, call: ServiceCall) -> float:
    asked = call.data.get(CONF_CONFIDENCE)
    return coordinator.settings.confidence if asked is None else asked / 100


_WITH_CONFIDENCE = PLACE.extend({vol.Optional(CONF_CONFIDENCE): number(50, 99)})
ACTIONS: Actions = {
    "get_forecast": (
        _async_get_forecast,
        _WITH_CONFIDENCE.extend(
            {
                vol.Optional("quantities"): vol.All(
                    cv.ensure_list, [vol.In([q.value for q in CURVES])]
                ),
                vol.Optional("hours", default=24): number(1, 24),
                vol.Optional("step", default=60): vol.All(vol.Coerce(int), vol.In((15, 30, 60))),
            }
        ),
    ),
    "get_probability": (
        _async_get_probability,
        PLACE.extend(
            {
                vol.Required(CONF_QUANTITY): vol.In([quantity.value for quantity in Quantity]),
                vol.Required(CONF_DIRECTION): vol.In((ABOVE, BELOW)),
                vol.Required(CONF_THRESHOLD): number(),
                vol.Optional(CONF_WINDOW, default=24): number(0.25, 24),
                vol.Optional(CONF_DURATION, default=0): number(0, 24),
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
