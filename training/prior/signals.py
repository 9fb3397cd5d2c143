"""Series that are neither weather nor rooms: fridges, noisy sensors in still air, and drifts."""

from dataclasses import replace

import numpy as np

from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, Floats

from .draws import Draws, lagged
from .stations import Record, Row


def oddity(draws: Draws, template: Record) -> Record:
    """Return a record of such series, at the template's place and time."""
    values = np.full_like(template.values, np.nan)
    temperature = _signal(draws, template.length)
    values[Row.TEMPERATURE] = draws.uniform(-20, 30) + draws.size(0.05, 2) * temperature
    humidity = _signal(draws, template.length) + draws.normal() * temperature
    values[Row.HUMIDITY] = draws.uniform(30, 85) + draws.size(0.3, 4) * humidity
    site = replace(template.site, indoor=draws.chance(0.7))
    return Record("oddity", site, template.first, values, np.ones(template.length, bool), 1)


def _signal(draws: Draws, length: int) -> Floats:
    pace = np.exp(draws.size(0.02, 0.3) * draws.wander(length, 100)) / draws.size(5, 50)
    compressor = lagged(1.0 * (pace.cumsum() % 1 < draws.uniform(0.2, 0.6)), draws.size(1, 8))
    steps = draws.normal(size=length) * (
        draws.random(length) < 1 / draws.size(2 * SLOTS_PER_DAY, 30 * SLOTS_PER_DAY)
    )
    parts = [
        draws.normal(size=length),
        draws.wander(length, draws.size(3, 200)),
        draws.normal(size=length).cumsum() / SLOTS_PER_DAY**0.5,
        4 * compressor,
        4 * steps.cumsum(),
    ]
    sizes = [draws.size(0.2, 1) if draws.chance(0.4) else 0.01 for _ in parts]
    return np.array(sizes) @ parts / max(sizes)
