"""Replay rows through the outlook."""

from collections.abc import Callable, Iterable, Sequence
import csv
from dataclasses import dataclass
from pathlib import Path

from ..engine.intake import Intake
from ..engine.outlook import DailyForecaster, Outlook, OutlookScore, OutlookWeights
from ..engine.series.kinds import Series
from ..engine.series.rows import Rows
from ..engine.series.slots import Site
from .strides import strides

WRITTEN_HORIZONS = (1, 2, 3, 5, 7, 10, 30, 90, 180)


@dataclass(frozen=True)
class OutlookReplay:
    """Every outlook as it was issued, and how they did."""

    issued: tuple[Outlook, ...]
    scorecard: tuple[OutlookScore, ...]


def replay_outlook(
    rows: Rows,
    site: Site,
    series: Sequence[Series],
    weights: OutlookWeights,
    progress: Callable[[float], None],
) -> OutlookReplay:
    """Replay rows from an empty state. `progress` is told the share that is done."""
    intake, daily, issued = Intake(site, series), DailyForecaster(site, series, weights), []
    for until in strides(rows, progress):
        for stretch in intake.advance(rows, until):
            issued += daily.take(stretch)
    return OutlookReplay(tuple(issued), daily.scorecard())


def write_outlooks(path: Path, outlooks: Iterable[Outlook]) -> None:
    """Write a row for each date of issue, target and horizon."""
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(("issued", "target", "horizon_days", "value", "lower", "upper"))
        for outlook in outlooks:
            for target, forecast in outlook.targets.items():
                for day in forecast.days:
                    if day.horizon_days in WRITTEN_HORIZONS:
                        band = (f"{number:.3f}" for number in (day.value, day.lower, day.upper))
                        writer.writerow((outlook.issued, target.key, day.horizon_days, *band))
