"""A house with meters and other sensors, set up through the forms."""

from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.config_entries import SOURCE_RECONFIGURE, SOURCE_USER
from homeassistant.util import dt as dt_util
import numpy as np
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.weatherglass.engine.air.physics import sun_height
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_HOUR, time_of
from devtools.simulation import SITE

METER, POWER, ROOF, AIR = "sensor.meter", "sensor.load", "sensor.roof", "sensor.co2"


def described(device_class, unit, state_class="measurement"):
    attributes = {"device_class": device_class, "unit_of_measurement": unit}
    return {key: value for key, value in attributes.items() if value} | {"state_class": state_class}


ATTRIBUTES = {
    METER: described("energy", "kWh", "total_increasing"),
    POWER: described("power", "W"),
    ROOF: described("energy", "Wh", "total_increasing"),
    AIR: described("carbon_dioxide", "ppm"),
}


def use(hours):
    """Return kWh for the hours that start at these slots: 12 a day, most in the evening."""
    evening = SITE.local(hours) // SLOTS_PER_HOUR % 24 >= 18
    return np.where(evening, 1.25, 0.25) * np.random.default_rng(0).gamma(8, 1 / 8, len(hours))


def sunshine(hours):
    """Return Wh for the hours that start at these slots."""
    clouds = np.random.default_rng(0).uniform(0.6, 1, len(hours))
    return 4000 * sun_height(hours + SLOTS_PER_HOUR // 2, SITE).clip(0) * clouds


def show(home, entity_id, state, **attributes):
    home.hass.states.async_set(entity_id, str(state), ATTRIBUTES.get(entity_id, {}) | attributes)


async def record_hours(home, entity_id, hourly, days):
    """Give the recorder long-term statistics up to the last whole hour."""
    end = (home.slot - 1) // SLOTS_PER_HOUR * SLOTS_PER_HOUR
    hours = end + SLOTS_PER_HOUR * np.arange(-24 * days, 0)
    is_meter = ATTRIBUTES[entity_id]["state_class"] != "measurement"
    values = hourly(hours).cumsum() if is_meter else hourly(hours)
    metadata = {
        "statistic_id": entity_id,
        "source": "recorder",
        "name": None,
        "has_sum": is_meter,
        "mean_type": StatisticMeanType.NONE if is_meter else StatisticMeanType.ARITHMETIC,
        "unit_class": "energy" if is_meter else "power",
        "unit_of_measurement": ATTRIBUTES[entity_id]["unit_of_measurement"],
    }
    rows = [
        {"start": time_of(hour), "sum" if is_meter else "mean": value}
        for hour, value in zip(hours.tolist(), values.tolist(), strict=True)
    ]
    async_import_statistics(home.hass, metadata, rows)
    await async_wait_recording_done(home.hass)


async def first_form(home, *, again=False, **answers):
    context = {"source": SOURCE_USER}
    if again:
        context = {"source": SOURCE_RECONFIGURE, "entry_id": home.entry.entry_id}
    flow = await home.hass.config_entries.flow.async_init("weatherglass", context=context)
    answers = {"name": "House", **answers}
    return await home.hass.config_entries.flow.async_configure(flow["flow_id"], answers)


async def set_up(home, *, again=False, links=None, **answers):
    """Add or change the place `House`."""
    form = await first_form(home, again=again, **answers)
    assert form["step_id"] == "links", form["errors"]
    done = await home.hass.config_entries.flow.async_configure(form["flow_id"], links or {})
    home.entry = home.entry if again else done["result"]
    await home.settle()
    return home.entry


def state(home, name, domain="sensor"):
    return home.hass.states.get(f"{domain}.house_{name}")


def hour_of(point):
    return dt_util.as_local(dt_util.parse_datetime(point["start"])).hour
