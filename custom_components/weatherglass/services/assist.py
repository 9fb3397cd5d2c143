"""The actions that give words: answers about exposed places, and the blueprints' phrases."""

from collections.abc import Mapping
from datetime import datetime

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify

from ..const import CONF_PLACEMENT, DOMAIN, INDOOR
from ..coordinator import WeatherglassConfigEntry
from ..engine import SLOTS_PER_HOUR, Event, Quantity, assess
from ..present.phrases import async_phrases
from ..present.units import Unit
from ..schemas import vol
from .common import Actions

QUESTIONS = ("frost", "low", "high")
_ASSIST = "conversation"
_NIGHT_ENDS = 10
"""The local hour by which the coldest time has passed, also in winter."""
_MORNING = range(6, _NIGHT_ENDS)
"""In these hours, "tonight" already means the next night."""


@callback
def async_exposed_places(hass: HomeAssistant, assistant: str) -> list[WeatherglassConfigEntry]:
    """Return the places whose weather entity, or one of whose temperatures, is exposed."""
    registry = er.async_get(hass)
    return [
        place
        for place in hass.config_entries.async_entries(DOMAIN)
        if any(
            entity.unique_id.removeprefix(f"{place.entry_id}_").startswith(
                ("temperature", "weather")
            )
            and not entity.disabled
            and async_should_expose(hass, assistant, entity.entity_id)
            for entity in er.async_entries_for_config_entry(registry, place.entry_id)
        )
    ]


async def async_answer(
    hass: HomeAssistant, place: WeatherglassConfigEntry, question: str, phrases: Mapping[str, str]
) -> str:
    """Answer one of the `QUESTIONS` in a sentence."""
    snapshot = place.runtime_data.data if place.state is ConfigEntryState.LOADED else None
    if not (snapshot and snapshot.prediction and Quantity.TEMPERATURE in snapshot.forecasts):
        return phrases["answer_no_forecast"].format(place=place.title)
    if question == "frost":
        hours = _hours_until_morning(dt_util.now())
        frost = Event(
            quantity=Quantity.TEMPERATURE,
            above=False,
            threshold=0,
            window=hours * SLOTS_PER_HOUR,
            duration=0,
        )
        risk = await hass.async_add_executor_job(assess, snapshot.prediction, frost)
        assert risk is not None
        phrase = phrases["answer_frost_now" if risk.happening else "answer_frost"]
        return phrase.format(place=place.title, chance=round(100 * risk.probability), hours=hours)
    unit = Unit.at_home(hass, Quantity.TEMPERATURE)
    extreme = snapshot.forecasts[Quantity.TEMPERATURE].extremes[question]
    return phrases[f"answer_{question}"].format(
        place=place.title,
        value=f"{round(unit.show(extreme.value))} {unit.symbol}",
        time=dt_util.as_local(extreme.time).strftime(phrases["clock"]),
    )


def _hours_until_morning(now: datetime) -> int:
    return 24 if now.hour in _MORNING else (_NIGHT_ENDS - now.hour) % 24 or 24


def _fit(hass: HomeAssistant, place: WeatherglassConfigEntry, words: str) -> tuple[int, bool]:
    """Return the length of the longest of a place's names in the words, and if it is its own."""
    names = {place.title: True}
    for device in dr.async_entries_for_config_entry(dr.async_get(hass), place.entry_id):
        if (DOMAIN, place.entry_id) in device.identifiers:
            if area := ar.async_get(hass).async_get_area(device.area_id or ""):
                names = dict.fromkeys((area.name, *area.aliases), False) | names
            names[device.name_by_user or place.title] = True
    spoken = f"_{slugify(words)}_"
    fits = [(len(name), own) for name, own in names.items() if f"_{slugify(name)}_" in spoken]
    return max(fits, default=(0, False))


def _meant(hass: HomeAssistant, words: str) -> list[WeatherglassConfigEntry]:
    """Return the places that the words name best, or without words those outdoors."""
    places = async_exposed_places(hass, _ASSIST)
    if not words:
        return [place for place in places if place.data[CONF_PLACEMENT] != INDOOR]
    fits = [_fit(hass, place, words) for place in places]
    return [place for place, fit in zip(places, fits, strict=True) if fit[0] and fit == max(fits)]


async def _async_get_answer(call: ServiceCall) -> ServiceResponse:
    hass, words = call.hass, call.data["place"]
    phrases = await async_phrases(hass, call.data["language"])
    answers = [
        await async_answer(hass, place, call.data["question"], phrases)
        for place in _meant(hass, words)
    ]
    nothing = phrases["answer_unknown_place" if words else "answer_no_place"]
    return {"answer": " ".join(answers) or nothing}


async def _async_get_phrases(call: ServiceCall) -> ServiceResponse:
    return dict(await async_phrases(call.hass))


ACTIONS: Actions = {
    "get_phrases": (_async_get_phrases, vol.Schema({})),
    "get_answer": (
        _async_get_answer,
        vol.Schema(
            {
                vol.Required("question"): vol.In(QUESTIONS),
                vol.Optional("place", default=""): cv.string,
                vol.Optional("language", default=""): cv.string,
            }
        ),
    ),
}
