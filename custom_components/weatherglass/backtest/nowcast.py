"""Replay rows through the nowcast."""

from collections.abc import Callable, Mapping
import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..engine.forecaster import Forecaster
from ..engine.nowcast.heads import CURVE, HEADS, HORIZONS, LEADS
from ..engine.nowcast.prior import Prior
from ..engine.nowcast.tuning import Tuning
from ..engine.scoring.track_record import TrackRecord
from ..engine.series.kinds import Series
from ..engine.series.rows import Rows
from ..engine.series.slots import SLOT_MINUTES, Floats, Ints, Site, time_of
from .strides import strides

CONFIDENCE = 0.9

_HOURLY = dict(zip((LEADS[1:] * SLOT_MINUTES).tolist(), CURVE[1:].tolist(), strict=True))
"""The head for each whole hour ahead, in minutes."""
_COLUMNS = ("value", "lower", "upper", "mean")


@dataclass(frozen=True)
class Replay:
    """What was forecast at each whole hour, and how it fared."""

    targets: tuple[Series, ...]
    issued: Ints
    readings: Floats
    """By (issue, target)."""
    bands: Floats
    """By (issue, target, head, [value, lower, upper, mean])."""
    record: TrackRecord


def replay(
    rows: Rows,
    site: Site,
    series: tuple[Series, ...],
    prior: Prior,
    progress: Callable[[float], None],
) -> Replay:
    """Run a new forecaster from the first report to the last."""
    forecaster, record = Forecaster(site, series, prior, Tuning()), TrackRecord(CONFIDENCE)
    targets = forecaster.nowcast.targets
    issued = [np.empty(0, int)]
    readings: list[Floats] = [np.empty((0, len(targets)))]
    bands: list[Floats] = [np.empty((0, len(targets), len(HEADS), len(_COLUMNS)))]
    for until in strides(rows, progress):
        for forecasts in forecaster.advance(rows, until, record):
            issued.append(forecasts.issued)
            readings.append(forecasts.now)
            means = forecasts.means[..., None]
            bands.append(np.concatenate([forecasts.bands(CONFIDENCE), means], -1))
    return Replay(
        targets, np.concatenate(issued), np.concatenate(readings), np.concatenate(bands), record
    )


def write_forecasts(path: Path, result: Replay) -> None:
    """Write a band for each hour, target and horizon that has a sensor."""
    _write(path, result, HORIZONS, _COLUMNS[:-1])


def write_curves(path: Path, result: Replay) -> None:
    """Write a band and a mean for each hour, target and hour ahead."""
    _write(path, result, _HOURLY, _COLUMNS)


def _write(path: Path, result: Replay, heads: Mapping[int, int], columns: tuple[str, ...]) -> None:
    chosen = result.bands[:, :, list(heads.values()), : len(columns)]
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(("issued", "target", "horizon_minutes", *columns))
        for slot, readings, bands in zip(result.issued, result.readings, chosen, strict=True):
            issued = time_of(int(slot)).isoformat()
            writer.writerows(
                (issued, target.key, minutes, *band)
                for target, reading, own in zip(result.targets, readings, bands, strict=True)
                if np.isfinite(reading)
                for minutes, band in zip(heads, own.tolist(), strict=True)
            )
