"""Read, replay, write."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
import sys

from ..engine.nowcast.prior import Prior
from ..engine.outlook import OutlookWeights
from ..engine.series.quantities import Channel, Site
from ..engine.series.rows import Origin, Rows
from ..files import RecordError, read_provider, read_record
from .arguments import parse
from .nowcast import replay, write_forecasts
from .outlook import replay_outlook, write_outlooks
from .reliability import replay_risks
from .report import nowcast_plots, outlook_plots, page, risk_plots
from .tables import Table, nowcast_tables, outlook_tables, risk_tables

_WEIGHTS = Path(__file__).parents[1] / "weights"


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    options = parse(arguments)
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
    rows = _read(options)
    site = Site(
        latitude=options.latitude,
        longitude=options.longitude,
        time_zone=options.time_zone,
        indoor=options.placement == "indoor",
    )
    tables: list[Table] = []
    plots: list[Iterable[str]] = []
    prior = Prior.from_bytes((_WEIGHTS / "nowcast.npz").read_bytes())
    if options.forecasts or options.report or not options.outlook:
        nowcast = replay(rows, site, prior, partial(_show_progress, "Forecasts"))
        tables += nowcast_tables(nowcast.record)
        plots.append(nowcast_plots(nowcast))
        if options.forecasts:
            write_forecasts(options.forecasts, nowcast)
    if options.outlook or options.report:
        weights = OutlookWeights.from_bytes((_WEIGHTS / "outlook.npz").read_bytes())
        outlook = replay_outlook(rows, site, weights, partial(_show_progress, "Outlook"))
        tables += outlook_tables(outlook.scorecard)
        plots.append(outlook_plots(outlook.issued))
        if options.outlook:
            write_outlooks(options.outlook, outlook.issued)
    if options.report:
        trials = replay_risks(rows, site, prior, partial(_show_progress, "Probabilities"))
        tables += risk_tables(trials)
        sections = chain((table.as_html() for table in tables), *plots, risk_plots(trials))
        options.report.write_text(page(options.record.name, sections), encoding="utf-8")
    print("\n\n".join(table.as_text() for table in tables) or "The record is too short to score.")


def _read(options: Namespace) -> Rows:
    units = {Channel.TEMPERATURE: options.temperature_unit, Channel.PRESSURE: options.pressure_unit}
    rows = read_record(
        options.record,
        time_zone=options.time_zone,
        origin=Origin.IMPORTED,
        indoor=options.placement == "indoor",
        units={channel: unit for channel, unit in units.items() if unit},
        date_order=options.date_order,
        default_units=True,
    ).rows()
    if not options.provider:
        return rows
    return Rows.join([rows, read_provider(options.provider, time_zone=options.time_zone)])


def _show_progress(task: str, share: float) -> None:
    if sys.stderr.isatty():
        print(f"\r{task}: {share:.0%}" if share < 1 else "\r\033[K", end="", file=sys.stderr)
