"""Questions about a thermostat: what if it were set otherwise, and when it has to start."""

from datetime import datetime, timedelta
from typing import Any

from homeassistant.const import ATTR_TEMPERATURE, ATTR_TIME, STATE_OFF
from homeassistant.core import ServiceCall, ServiceResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ..const import CONF_CONFIDENCE, CONF_THERMOSTAT
from ..coordinator import WeatherglassCoordinator
from ..engine import SLOT_SECONDS, Place, PlannedSetpoint, Prediction, Quantity, slot_of, time_of
from ..present.units import Unit
from ..runtime.action_errors import failure, refusal
from ..schemas import vol
from .common import PLACE, Actions, coordinator_of, current_prediction, number

_FARTHEST = timedelta(hours=48)
_JUST_PASSED = timedelta(minutes=5)
_MOST_SETPOINTS = 200
_SETTABLE = (0, 90)
"""In °C, from a cold store to a tank."""


async def async_as_planned(call: ServiceCall, needed: list[Quantity]) -> Prediction:
    """Return the current prediction or, if the call has setpoints, what follows from those."""
    coordinator = coordinator_of(call)
    prediction = current_prediction(coordinator, needed)
    if not (setpoints := call.data.get("setpoints")):
        return prediction
    _require_thermostat(coordinator)
    plan = [
        PlannedSetpoint(
            slot_of(_within_reach(setpoint.get(ATTR_TIME, dt_util.utcnow())).timestamp()),
            None if (aim := setpoint[ATTR_TEMPERATURE]) == STATE_OFF else _read(call, aim),
        )
        for setpoint in setpoints
    ]
    planned = await coordinator.runner.async_ask(Place.what_if, plan)
    # A sensor that has only just come back is in the current prediction, and not yet in this one.
    if planned is None or any(planned.lacks(quantity.needs) for quantity in needed):
        raise failure("room_unknown", place=coordinator.config_entry.title)
    return planned


async def _async_get_start_time(call: ServiceCall) -> ServiceResponse:
    coordinator = coordinator_of(call)
    _require_thermostat(coordinator)
    temperature, due = _read(call, call.data[ATTR_TEMPERATURE]), _within_reach(call.data[ATTR_TIME])
    if due < dt_util.utcnow() - _JUST_PASSED:
        raise refusal("time_passed", time=dt_util.as_local(due).isoformat())
    current_prediction(coordinator, [])
    slot, confidence = int(due.timestamp()) // SLOT_SECONDS, call.data[CONF_CONFIDENCE] / 100
    answer = await coordinator.runner.async_ask(Place.start_time, temperature, slot, confidence)
    if answer is None:
        raise failure("room_unknown", place=coordinator.config_entry.title)
    unit = Unit.at_home(call.hass, Quantity.TEMPERATURE)
    return {
        "reachable": answer.reachable,
        "start": time_of(answer.start).isoformat(),
        "minutes": answer.minutes,
        "reachable_temperature": unit.show(answer.reachable_temperature),
    }


def _require_thermostat(coordinator: WeatherglassCoordinator) -> None:
    if CONF_THERMOSTAT not in coordinator.config_entry.data:
        raise refusal("no_thermostat", place=coordinator.config_entry.title)


def _read(call: ServiceCall, temperature: float) -> float:
    unit = Unit.at_home(call.hass, Quantity.TEMPERATURE)
    lowest, highest = map(unit.show, _SETTABLE)
    if not lowest <= temperature <= highest:
        raise refusal(
            "impossible_setpoint", lowest=f"{lowest:g}", highest=f"{highest:g}", unit=unit.symbol
        )
    return unit.read(temperature)


def _within_reach(moment: datetime) -> datetime:
    moment = dt_util.as_utc(moment)
    if moment > dt_util.utcnow() + _FARTHEST:
        raise refusal("too_far_ahead", time=dt_util.as_local(moment).isoformat())
    return moment


def _moment(value: Any) -> datetime:
    """Take a date and a time, or a time of day for its next occurrence."""
    if not (time := dt_util.parse_time(value) if isinstance(value, str) else None):
        return cv.datetime(value)
    now = dt_util.now()
    today = datetime.combine(now.date(), time, now.tzinfo)
    return today if today >= now - _JUST_PASSED else today + timedelta(1)


def _aim(value: Any) -> float | str:
    # YAML reads a bare `off` as false.
    if value is False or str(value).strip().lower() == STATE_OFF:
        return STATE_OFF
    if value is True:
        raise vol.Invalid("expected a temperature or off")
    return float(number()(value))


SETPOINTS: VolDictType = {
    vol.Optional("setpoints"): vol.All(
        cv.ensure_list,
        vol.Length(max=_MOST_SETPOINTS),
        [{vol.Optional(ATTR_TIME): _moment, vol.Required(ATTR_TEMPERATURE): _aim}],
    )
}
ACTIONS: Actions = {
    "get_start_time": (
        _async_get_start_time,
        PLACE.extend(
            {
                vol.Required(ATTR_TEMPERATURE): number(),
                vol.Required(ATTR_TIME): _moment,
                vol.Optional(CONF_CONFIDENCE, default=80): number(50, 99),
            }
        ),
    )
}
