"""Chronos-2, asked the same question as one step answers."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

import numpy as np

from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY
from devtools.simulation import SITE, Simulation

from .places import NOW


def chronos_forecast() -> Callable[[], object] | None:
    """Prepare one forecast of three targets, 24 hours from 14 days at 15 minutes, on one core."""
    if not find_spec("chronos"):
        return None
    from chronos import Chronos2Pipeline
    import torch

    torch.set_num_threads(1)
    pipeline = Chronos2Pipeline.from_pretrained("amazon/chronos-2", device_map="cpu")
    readings = Simulation.outdoor(SITE, NOW - 14 * SLOTS_PER_DAY, 14).readings.values()
    context = np.stack([series[::3] for series in readings]).astype(np.float32)
    return partial(pipeline.predict_quantiles, [context], 96, quantile_levels=[0.05, 0.5, 0.95])
