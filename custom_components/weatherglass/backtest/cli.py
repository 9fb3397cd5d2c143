"""Read, replay, write."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import partial
from io import TextIOWrapper
from itertools import chain
from pathlib import Path
import sys

from ..engine.nowcast.prior import PRIOR_FILES, Prior
from ..engine.outlook import OutlookWeights
from ..engine.series.air import AIR_PRESSURE, AIR_TEMPERATURE
from ..engine.series.kinds import Series
from ..engine.series.rows import Origin, Rows
from ..engine.series.slots import Site, time_of
from ..files import Record, RecordError, read_provider, read_record, write_record
from .arguments import parse
from .nowcast import replay, write_curves, write_forecasts
from .outlook import replay_outlook, write_outlooks
from .reliability import replay_risks
from .report import nowcast_plots, outlook_plots, page, risk_plots
from .tables import Table, nowcast_tables, outlook_tables, risk_tables

_WEIGHTS = Path(__file__).parents[1] / "weights"


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    options = parse(arguments)
    if isinstance(sys.stdout, TextIOWrapper):
        # A heading may have characters that the terminal lacks.
        sys.stdout.reconfigure(errors="replace")
    try:
        _run(options)
    except BrokenPipeError:
        return 0
    except (RecordError, OSError) as error:
        print(f"weatherglass: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _run(options: Namespace) -> None:
    record = _read(options)
    print(_account(record), end="\n\n", flush=True)
    if options.readings:
        write_record(options.readings, record.series, record.months())
    if _wants_nowcast(options) or options.outlook or not options.readings:
        _replay(options, record.series, record.rows())


def _wants_nowcast(options: Namespace) -> bool:
    return bool(options.forecasts or options.curves or options.report)


def _replay(options: Namespace, series: tuple[Series, ...], rows: Rows) -> None:
    if options.provider:
        rows = Rows.join([rows, read_provider(options.provider, time_zone=options.time_zone)])
    site = Site(
        latitude=options.latitude,
        longitude=options.longitude,
        time_zone=options.time_zone,
        indoor=options.placement == "indoor",
    )
    tables: list[Table] = []
    plots: list[Iterable[str]] = []
    prior = Prior.from_bytes([(_WEIGHTS / name).read_bytes() for name in PRIOR_FILES])
    if _wants_nowcast(options) or not options.outlook:
        nowcast = replay(rows, site, series, prior, partial(_show_progress, "Forecasts"))
        tables += nowcast_tables(nowcast.record, nowcast.targets)
        plots.append(nowcast_plots(nowcast))
        if options.forecasts:
            write_forecasts(options.forecasts, nowcast)
        if options.curves:
            write_curves(options.curves, nowcast)
    if options.outlook or options.report:
        weights = OutlookWeights.from_bytes((_WEIGHTS / "outlook.npz").read_bytes())
        outlook = replay_outlook(rows, site, series, weights, partial(_show_progress, "Outlook"))
        tables += outlook_tables(outlook.scorecard)
        plots.append(outlook_plots(outlook.issued))
        if options.outlook:
            write_outlooks(options.outlook, outlook.issued)
    if options.report:
        trials = replay_risks(rows, site, series, prior, partial(_show_progress, "Probabilities"))
        tables += risk_tables(trials)
        sections = chain((table.as_html() for table in tables), *plots, risk_plots(trials))
        options.report.write_text(page(options.record.name, sections), encoding="utf-8")
    print("\n\n".join(table.as_text() for table in tables) or "The record is too short to score.")


def _read(options: Namespace) -> Record:
    units = {AIR_TEMPERATURE: options.temperature_unit, AIR_PRESSURE: options.pressure_unit}
    return read_record(
        options.record,
        time_zone=options.time_zone,
        origin=Origin.IMPORTED,
        indoor=options.placement == "indoor",
        units={series: unit for series, unit in units.items() if unit},
        columns=dict(options.column),
        date_order=options.date_order,
        default_units=True,
        others=None,
    )


def _account(record: Record) -> str:
    """Say what was taken from the file, and what was not."""
    first, last = (f"{time_of(slot):%Y-%m-%d %H:%M}" for slot in record.span)
    lists = {
        "Used": [f"{label!r} as {kind}" for label, kind in record.used.items()],
        "Ignored": [repr(label) for label in record.ignored],
        "Left out": [f"{count:,} {reason}" for reason, count in record.left_out.items()],
    }
    lines = (f"{title}: {', '.join(items)}" for title, items in lists.items() if items)
    return "\n".join([f"Reports: {len(record):,}, from {first} to {last} UTC", *lines])


def _show_progress(task: str, share: float) -> None:
    if sys.stderr.isatty():
        print(f"\r{task}: {share:.0%}" if share < 1 else "\r\033[K", end="", file=sys.stderr)
