"""A place's whole scorecard, for the action, the card and diagnostics."""

from typing import Any

from ..coordinator import WeatherglassCoordinator
from ..engine import FullScorecard, Place, Quantity, WarmUpScore
from ..runtime.settings import watch_subentries
from .quantities import Quantities
from .responses import percent, show_members, show_outlook_score, show_scores
from .watches import show_tally


async def async_scorecard(coordinator: WeatherglassCoordinator) -> dict[str, Any]:
    """Return the scores as they stand, in the home's units."""
    names = {watch.subentry_id: watch.title for watch in watch_subentries(coordinator.config_entry)}
    scorecard, hass = await coordinator.runner.async_ask(Place.scorecard), coordinator.hass
    return await hass.async_add_executor_job(_describe, coordinator.quantities, names, scorecard)


def _describe(quantities: Quantities, names: dict[str, str], full: FullScorecard) -> dict[str, Any]:
    card, outlook, targets = full.nowcast, full.outlook, {}
    for target, scores in card.targets.items():
        unit, daily = quantities.unit(Quantity.of(target)), quantities.daily_unit(target)
        targets[target.key] = {
            "unit": unit.symbol,
            "basis": scores.basis,
            "live": show_scores(scores.live, target, quantities),
            "replayed": show_scores(scores.replayed, target, quantities),
            "members": show_members(scores.members, unit),
            "provider_members": show_members(scores.linked_members, unit),
            "outlook": [show_outlook_score(s, daily) for s in outlook if s.target == target],
        }
    degrees = quantities.unit(Quantity.TEMPERATURE)
    return {
        "targets": targets,
        "thermostat": card.thermostat
        and {
            "time_constant_hours": round(card.thermostat.hours, 1),
            "offset": degrees.show_difference(card.thermostat.offset),
            "lag_hours": round(card.thermostat.lag_hours, 1),
            "change_per_hour": degrees.show_difference(card.thermostat.power),
        },
        "warm_ups": card.warm_ups and _show_warm_ups(card.warm_ups),
        "watches": [
            {"name": names.get(key), **show_tally(tally)} for key, tally in full.watches.items()
        ],
    }


def _show_warm_ups(score: WarmUpScore) -> dict[str, Any]:
    slope = score.slope_error_minutes
    return {
        "count": score.count,
        "minutes": round(score.minutes),
        "error_minutes": round(score.error_minutes),
        "fixed_rate_error_minutes": None if slope is None else round(slope),
        "on_time": percent(score.on_time),
    }
