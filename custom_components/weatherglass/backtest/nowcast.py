"""Replay rows through the nowcast."""

from collections.abc import Callable
import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..engine.forecaster import Forecaster
from ..engine.nowcast.heads import HORIZONS
from ..engine.nowcast.prior import Prior
from ..engine.nowcast.tuning import Tuning
from ..engine.scoring.track_record import TrackRecord
from ..engine.series.quantities import TARGETS, Floats, Ints, Site, time_of
from ..engine.series.rows import Rows
from .strides import strides

CONFIDENCE = 0.9


@dataclass(frozen=True)
class Replay:
    """What was forecast at each whole hour, and how it fared."""

    issued: Ints
    readings: Floats
    """By (issue, target)."""
    bands: Floats
    """By (issue, target, horizon, [value, lower, upper])."""
    record: TrackRecord


def replay(rows: Rows, site: Site, prior: Prior, progress: Callable[[float], None]) -> Replay:
    """Run a new forecaster from the first report to the last."""
    forecaster, record = Forecaster(site, prior, Tuning()), TrackRecord(CONFIDENCE)
    issued = [np.empty(0, int)]
    readings: list[Floats] = [np.empty((0, len(TARGETS)))]
    bands: list[Floats] = [np.empty((0, len(TARGETS), len(HORIZONS), 3))]
    for until in strides(rows, progress):
        for forecasts in forecaster.advance(rows, until, record):
            issued.append(forecasts.issued)
            readings.append(forecasts.now)
            bands.append(forecasts.bands(CONFIDENCE)[:, :, list(HORIZONS.values())])
    return Replay(np.concatenate(issued), np.concatenate(readings), np.concatenate(bands), record)


def write_forecasts(path: Path, result: Replay) -> None:
    """Write one row for each hour, target and horizon."""
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(("issued", "target", "horizon_minutes", "value", "lower", "upper"))
        for slot, readings, bands in zip(result.issued, result.readings, result.bands, strict=True):
            issued = time_of(int(slot)).isoformat()
            writer.writerows(
                (issued, target.key, horizon, *band)
                for target in TARGETS
                if np.isfinite(readings[target])
                for horizon, band in zip(HORIZONS, bands[target].tolist(), strict=True)
            )
