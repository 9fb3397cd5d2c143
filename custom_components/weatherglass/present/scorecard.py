"""A place's whole scorecard, for the action, the card and diagnostics."""

from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant

from ..coordinator import WeatherglassCoordinator
from ..engine.air.derived import Quantity
from ..engine.place import Place
from ..engine.scoring.scorecard import Scorecard
from ..runtime.settings import watch_subentries
from .responses import show_members, show_outlook_score, show_scores, show_watch_record
from .units import Unit


async def async_scorecard(coordinator: WeatherglassCoordinator) -> dict[str, Any]:
    """Return the scores as they stand, in the home's units."""
    names = {watch.subentry_id: watch.title for watch in watch_subentries(coordinator.config_entry)}
    return await coordinator.keeper.async_run(partial(_describe, coordinator.hass, names))


def _describe(hass: HomeAssistant, names: dict[str, str], place: Place) -> dict[str, Any]:
    model = place.model
    card = Scorecard.of(
        place.settings.targets, place.record, model.replayed, model.forecaster.nowcast
    )
    outlook, targets = model.outlooker.scorecard(), {}
    for target, scores in card.targets.items():
        unit = Unit.at_home(hass, Quantity(target.key))
        targets[target.key] = {
            "unit": unit.symbol,
            "basis": scores.basis,
            "live": show_scores(scores.live, unit),
            "replayed": show_scores(scores.replayed, unit),
            "members": show_members(scores.members, unit),
            "provider_members": show_members(scores.linked_members, unit),
            "outlook": [show_outlook_score(s, unit) for s in outlook if s.target == target],
        }
    degrees = Unit.at_home(hass, Quantity.TEMPERATURE)
    return {
        "targets": targets,
        "thermostat": card.thermostat
        and {
            "time_constant_hours": round(card.thermostat.hours, 1),
            "offset": degrees.show_difference(card.thermostat.offset),
        },
        "watches": [
            {"name": names.get(key), **show_watch_record(record)}
            for key, record in place.watches.records.items()
        ],
    }
