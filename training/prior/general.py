"""Stretches for the general network: meters, roofs and other sensors, real and simulated."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from custom_components.weatherglass.engine.air.physics import solar_angle
from custom_components.weatherglass.engine.series.air import OUTDOOR_TEMPERATURE
from custom_components.weatherglass.engine.series.kinds import KINDS, Kind, Series
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats

from . import air, habits, homes, levels
from .draws import Draws, bridged, lagged
from .records import Records, Sensor
from .setting import Setting
from .stations import Record, Row
from .stretch import Stretch, mixed, parts

_LENGTH = 84 * SLOTS_PER_DAY
_WEEK = 7 * SLOTS_PER_DAY
_INTERVALS = (1, 1, 2, 3, 3, 6, 12, 12)
_SIMULATIONS: list[tuple[float, str, Callable[[Setting], Floats]]] = [
    (0.09, "energy", homes.house),
    (0.03, "energy", homes.appliance),
    (0.07, "solar_energy", homes.roof),
    (0.06, "carbon_dioxide", levels.stale_air),
    (0.03, "pm25", levels.particles),
    (0.015, "pm25", levels.seepage),
    (0.025, "water_temperature", levels.tank),
    (0.025, "moisture", levels.soil),
    (0.02, "illuminance", levels.light),
    (0.02, "water_temperature", levels.fridge),
    (0.06, "number", levels.anything),
]


def stretches(draws: Draws, records: Records) -> Iterator[Stretch]:
    """Draw stretches for ever."""
    weathers = air.weathers(draws, records.air, _LENGTH)
    settings = (Setting(draws, weather) for weather in weathers)
    sunless = [sensor for sensor in records.sensors if not sensor.kind.solar]
    roofs = _parts(draws, [sensor for sensor in records.sensors if sensor.kind.solar])
    loads = _parts(draws, [sensor for sensor in sunless if sensor.kind.adds_up])
    others = _parts(draws, [sensor for sensor in sunless if not sensor.kind.adds_up])
    indoor = [record for record in records.air if record.site.indoor]
    shares: list[tuple[float, Iterator[Stretch]]] = [
        (0.45, (_varied_load(load, loads, next(settings)) for load in loads)),
        (0.06, (_load_as_level(load, next(settings)) for load in loads)),
        (0.07, (_varied_roof(draws, roof) for roof in roofs)),
        (0.11, (_varied_level(sensor, next(settings)) for sensor in others)),
        (0.06, (_as_number(draws, part) for part in parts(draws, records.air, _LENGTH))),
        (0.035, (_as_number(draws, part) for part in parts(draws, indoor, _LENGTH))),
    ]
    for share, kind, simulate in _SIMULATIONS:
        shares.append((share, _simulated(settings, KINDS[kind], simulate)))
    return mixed(draws, shares)


def as_stretch(sensor: Sensor) -> Stretch:
    """Hold a sensor's reports, which come every `interval` slots, as the grid would."""
    values = sensor.values
    if sensor.kind.adds_up:
        values = np.append(
            [np.nan] * (SLOTS_PER_HOUR - 1),
            np.convolve(values, np.ones(SLOTS_PER_HOUR) / SLOTS_PER_HOUR, "valid"),
        )
    reported = (sensor.first + np.arange(len(values))) % sensor.interval == 0
    held = values[np.maximum.accumulate(np.arange(len(values)) * reported)]
    return Stretch(
        site=sensor.site,
        series=[Series("sensor", sensor.kind)],
        first=sensor.first,
        values=held.round(sensor.kind.decimals)[None],
        issuable=reported,
    )


def _parts(draws: Draws, sensors: Sequence[Sensor]) -> Iterator[Sensor]:
    odds = np.array([len(sensor.values) ** 0.5 for sensor in sensors])
    while True:
        sensor = sensors[draws.choice(len(sensors), p=odds / odds.sum())]
        start = int(draws.integers(max(len(sensor.values) - _LENGTH, 1)))
        values = sensor.values[start : start + _LENGTH]
        if np.isfinite(values).mean() > 0.4:
            values = np.pad(values, (0, _LENGTH - len(values)), constant_values=np.nan)
            yield replace(sensor, first=sensor.first + start, values=values)


def _simulated(
    settings: Iterator[Setting], kind: Kind, simulate: Callable[[Setting], Floats]
) -> Iterator[Stretch]:
    for setting in settings:
        weather = setting.weather
        sensor = Sensor("simulated", kind, weather.site, weather.first, simulate(setting), 1)
        yield _reported(setting.draws, sensor, weather)


def _moved(draws: Draws, sensor: Sensor, to: Sensor | Record) -> Sensor:
    """Move a sensor to another site and date, at about the same time of the week."""
    here, there = (int(one.site.local(np.array([one.first]))[0]) for one in (sensor, to))
    later = (here - there) % _WEEK + SLOTS_PER_HOUR * draws.integers(-2, 3)
    later -= (to.first + later - sensor.first) % sensor.interval
    values = np.roll(sensor.values, later)
    values[: max(later, 0)] = np.nan
    return replace(sensor, site=to.site, first=to.first, values=values)


def _varied_load(load: Sensor, loads: Iterator[Sensor], setting: Setting) -> Stretch:
    """Return a real house's load, perhaps with another's, a large consumer or a roof added."""
    draws = setting.draws
    if draws.chance(0.1):
        return _reported(draws, load, None)
    load = _moved(draws, load, setting.weather)
    values = habits.varied(load.values ** draws.size(0.75, 1.3), setting, load.interval)
    interval = load.interval
    usual = np.nanmean(values)
    if draws.chance(0.35):
        other = _moved(draws, next(loads), setting.weather)
        values = values + other.values * draws.size(0.2, 1) * usual / (
            np.nanmean(other.values) + 0.01
        )
        interval = max(interval, other.interval)
    if draws.chance(0.35):
        values = values + homes.appliance(setting) * usual * draws.size(0.3, 2)
    if draws.chance(0.1):
        values = values - homes.roof(setting) * usual
        if draws.chance(0.4):  # A meter counts only what is bought, and power has a sign.
            load, values = replace(load, kind=KINDS["power"]), 1000 * values
    return _reported(draws, replace(load, values=values, interval=interval), setting.weather)


def _load_as_level(load: Sensor, setting: Setting) -> Stretch:
    """Return a level that a real household drives."""
    load = _moved(setting.draws, load, setting.weather)
    level = replace(load, kind=KINDS["number"], values=habits.as_level(load.values, setting))
    return _reported(setting.draws, level, setting.weather)


def _varied_roof(draws: Draws, roof: Sensor) -> Stretch:
    """Return a real roof as if it faced another way, or had a smaller inverter."""
    angle = solar_angle(roof.first + np.arange(_LENGTH), roof.site)
    facing = np.exp(draws.uniform(0, 1) * np.cos(angle - draws.uniform(0, 2 * np.pi)))
    values = roof.values ** draws.size(0.8, 1.25) * facing
    values = values.clip(max=np.nanmax(values) * draws.uniform(0.7, 2))
    kind = KINDS[draws.choice(["solar_energy"] * 5 + ["irradiance", "illuminance"])]
    values *= (5 if kind.adds_up else 1000) / (np.nanmax(values) + 1e-3)
    return _reported(draws, replace(roof, kind=kind, values=values), None)


def _varied_level(sensor: Sensor, setting: Setting) -> Stretch:
    """Return a real level, bent and slowed."""
    draws = setting.draws
    floor = np.nanmin(sensor.values)
    values = (sensor.values - floor) ** draws.size(0.7, 1.3)
    values *= np.nanmean(sensor.values - floor) / np.nanmean(values)
    if draws.chance(0.3):
        values = np.where(np.isnan(values), np.nan, lagged(bridged(values), draws.size(1, 30)))
    sensor = replace(sensor, values=floor + values)
    if draws.chance(0.4):
        return _reported(draws, sensor, None)
    return _reported(draws, _moved(draws, sensor, setting.weather), setting.weather)


def _as_number(draws: Draws, record: Record) -> Stretch:
    """Return one series of a station or a room, as a sensor of no known kind."""
    measured = record.values[: Row.OUTDOOR_TEMPERATURE]
    values = draws.choice(measured[np.isfinite(measured).mean(-1) > 0.5])
    interval = min(record.interval, SLOTS_PER_HOUR)
    sensor = Sensor(record.name, KINDS["number"], record.site, record.first, values, interval)
    return _reported(draws, sensor, None)


def _reported(draws: Draws, sensor: Sensor, weather: Record | None) -> Stretch:
    """Slow, round and interrupt a sensor, and perhaps give it the outdoor temperature."""
    kind, values = sensor.kind, sensor.values.clip(sensor.kind.lowest, sensor.kind.highest)
    for _ in range(draws.poisson(draws.choice([0, 0, 1, 5]))):
        start = draws.integers(len(values))
        values[start : start + int(draws.size(SLOTS_PER_HOUR, 6 * SLOTS_PER_DAY))] = np.nan
    if not kind.adds_up and draws.chance(0.3):
        kind = KINDS["number"]
    slower = [interval for interval in _INTERVALS if interval % sensor.interval == 0]
    site = replace(sensor.site, indoor=True, longitude=sensor.site.longitude + draws.normal(0, 2))
    interval = int(draws.choice(slower))
    stretch = as_stretch(replace(sensor, kind=kind, site=site, values=values, interval=interval))
    if draws.chance(0.4) and (spread := np.nanstd(stretch.values)) > 0:
        step = spread * draws.size(0.005, 0.3)
        rounded = (np.rint(stretch.values / step) * step).round(kind.decimals)
        stretch = replace(stretch, values=rounded)
    if draws.chance(0.25):
        stretch = replace(stretch, issuable=np.ones(len(values), bool))
    if weather is None or draws.chance(0.6):
        return stretch
    both = np.vstack([stretch.values, weather.values[Row.TEMPERATURE]])
    return replace(stretch, series=[*stretch.series, OUTDOOR_TEMPERATURE], values=both)
