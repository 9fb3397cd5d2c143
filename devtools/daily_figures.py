"""Measure the outlook of sensors other than air on real records.

Run `python -m devtools.daily_figures DATA_DIR sensors/train`. `DATA_DIR` holds `sites.json`.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path

import numpy as np

from custom_components.weatherglass.engine.gap_statistics import mean
from custom_components.weatherglass.engine.intake import Intake
from custom_components.weatherglass.engine.outlook.days import first_slot
from custom_components.weatherglass.engine.outlook.figure_forecast import as_anomaly_forecast
from custom_components.weatherglass.engine.outlook.figure_model import FigureModel
from custom_components.weatherglass.engine.outlook.figures import Figures, figures_between
from custom_components.weatherglass.engine.outlook.horizons import HORIZONS
from custom_components.weatherglass.engine.outlook.other_sensors import others_among
from custom_components.weatherglass.engine.outlook.summaries import DaySummariser
from custom_components.weatherglass.engine.series.kinds import KINDS, Kind, Series
from custom_components.weatherglass.engine.series.rows import Origin
from custom_components.weatherglass.engine.series.slots import Floats, Site
from custom_components.weatherglass.files import read_record
from training.catalogue import Listing, listings

_SHOWN = (1, 2, 3, 7, 14, 30, 90, 180)
_LEAST_OUTCOMES = 30
_YEAR, _NEARBY_DAYS = 365, 15
_HEADER = (
    "| Family | Day | Records | Normal | Damped persistence | Plain climatology | Persistence "
    "| Inside the band | Worst record | Bias |\n|---|" + "--:|" * 9
)


def daily_figures(listing: Listing) -> dict[str, Floats]:
    """Return, by kind, a row for each day: its number, then its `Figures`."""
    site = listing.site
    record = read_record(
        listing.path,
        time_zone=site.time_zone,
        origin=Origin.IMPORTED,
        indoor=site.indoor,
        default_units=True,
        others=None,
    )
    if not (targets := others_among(record.series)):
        return {}
    rows, calendar, days = record.rows(), DaySummariser(site), []
    for stretch in Intake(site, targets).advance(rows, rows.span[1]):
        for midnight, day in calendar.take(stretch):
            figures = Figures.missing(len(targets))
            if midnight >= stretch.first:
                start = first_slot(day.number, site.time_zone)
                figures = figures_between(stretch.window, targets, start, midnight, site)
            days.append([np.full(len(targets), day.number), *astuple(figures)])
    return {series.kind.name: np.array(days)[..., row] for row, series in enumerate(targets)}


def measure(site: Site, kind: Kind, days: Floats) -> Floats:
    """Replay days, and return the columns of the table by (horizon, column)."""
    model = FigureModel(site, [Series(kind.name, kind)])
    issued = np.empty((len(days), 5, len(HORIZONS)))
    for index, (number, *figures) in enumerate(days):
        model.step(int(number), Figures(*np.array(figures)[:, None]))
        made = as_anomaly_forecast(model.latest)
        normal, damped = made.members[..., 0], made.members[..., 1]
        anomalies = np.array([made.value, made.lower, made.upper, normal, damped])
        issued[index] = (made.normal + anomalies * made.scale)[:, 0]
    heads = [HORIZONS.tolist().index(horizon) for horizon in _SHOWN]
    return np.array([_score(issued[..., head], days[:, 1], int(HORIZONS[head])) for head in heads])


def _score(issued: Floats, figures: Floats, horizon: int) -> list[float]:
    """Return our error as a share of each baseline's, the coverage, and the bias."""
    scored = np.flatnonzero(np.isfinite(figures[:-horizon] + figures[horizon:]))
    if len(scored) < _LEAST_OUTCOMES:
        return [np.nan] * 6
    outcome = figures[scored + horizon]
    value, lower, upper, normal, damped = issued[scored].T
    plain = np.array([_plain_climatology(figures[: day + 1], day + horizon) for day in scored])
    errors = np.abs(np.array([value, normal, damped, plain, figures[scored]]) - outcome).mean(1)
    held = (lower <= outcome) & (outcome <= upper)
    return [*(errors[0] / errors[1:]), held.mean(), value.mean() / outcome.mean() - 1]


def _plain_climatology(past: Floats, day: int) -> float:
    """Return the mean near the same date in earlier years, or else that of all days so far."""
    ago = day - np.arange(len(past))
    is_near = (ago > _YEAR / 2) & ((ago + _NEARBY_DAYS) % _YEAR <= 2 * _NEARBY_DAYS)
    enough = np.isfinite(past[is_near]).sum() >= _NEARBY_DAYS
    return float(mean(past[is_near] if enough else past))


def _lines(family: str, records: Floats) -> Iterator[str]:
    for horizon, scores in zip(_SHOWN, records.swapaxes(0, 1), strict=True):
        if len(known := scores[np.isfinite(scores[:, 0])]):
            shares = [f"{share:.2f}" for share in np.exp(np.log(known[:, :4]).mean(0))]
            held = [f"{100 * share:.0f} %" for share in (known[:, 4].mean(), known[:, 4].min())]
            bias = f"{100 * known[:, 5].mean():+.0f} %"
            yield f"| {family} | {horizon} | {len(known)} | {' | '.join([*shares, *held, bias])} |"


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the daily figures")
    options = parser.parse_args()
    families = defaultdict(list)
    for listing in listings(options.data, options.folder):
        cached = options.cache and options.cache / f"{listing.name}.npz"
        by_kind = dict(np.load(cached)) if cached and cached.exists() else daily_figures(listing)
        if cached:
            np.savez(cached, allow_pickle=False, **by_kind)
        for name, days in by_kind.items():
            kind = KINDS[name]
            family = "Solar" if kind.solar else "Use" if kind.adds_up else "Levels"
            families[family].append(measure(listing.site, kind, days))
    print(_HEADER)
    for family, records in families.items():
        print(*_lines(family, np.array(records)), sep="\n")


if __name__ == "__main__":
    main()
