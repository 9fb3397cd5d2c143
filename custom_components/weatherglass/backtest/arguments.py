"""The backtest's options."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ..files import KINDS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _between(lowest: float, highest: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not lowest <= (value := float(text)) <= highest:
            raise argparse.ArgumentTypeError(f"{text} is not between {lowest} and {highest}")
        return value

    return number


def _time_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (OSError, ValueError, ZoneInfoNotFoundError) as error:
        raise argparse.ArgumentTypeError(f"{name!r} is no time zone; try Europe/Berlin") from error


def _column(text: str) -> tuple[str, str]:
    heading, _, kind = text.rpartition("=")
    if not heading:
        raise argparse.ArgumentTypeError(f"{text!r} is not HEADING=kind")
    return heading, kind


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """Read the command line, or exit with a one-line error."""
    parser = _Parser(
        prog="weatherglass",
        description="Replay a record from an empty state, and print how well it was forecast.",
    )
    parser.add_argument("record", type=Path, help="a CSV of readings, gzipped or not")

    place = parser.add_argument_group("the place")
    place.add_argument("--latitude", type=_between(-90, 90), required=True)
    place.add_argument("--longitude", type=_between(-180, 180), required=True)
    place.add_argument("--elevation", type=float, help="in metres; forecasts do not depend on it")
    place.add_argument("--time-zone", type=_time_zone, required=True, help="such as Europe/Berlin")
    place.add_argument("--placement", choices=("outdoor", "indoor"), required=True)

    given = parser.add_argument_group("input")
    given.add_argument("--provider", type=Path, metavar="FILE", help="a provider's forecasts")
    given.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="HEADING=kind",
        help=f"what a column or an entity is, perhaps with a unit in brackets: {', '.join(KINDS)}; "
        "or another kind with its unit, such as energy (Wh)",
    )
    given.add_argument("--temperature-unit", metavar="UNIT", help="where the header has none")
    given.add_argument("--pressure-unit", metavar="UNIT", help="where the header has none")
    given.add_argument("--date-order", choices=("day_first", "month_first"))

    wanted = parser.add_argument_group("output")
    wanted.add_argument("--readings", type=Path, metavar="OUT.csv", help="what was read")
    wanted.add_argument("--forecasts", type=Path, metavar="OUT.csv", help="hourly forecasts")
    wanted.add_argument("--curves", type=Path, metavar="OUT.csv", help="every hour ahead")
    wanted.add_argument("--outlook", type=Path, metavar="OUT.csv", help="daily outlooks")
    wanted.add_argument("--report", type=Path, metavar="OUT.html", help="one page of plots")
    options = parser.parse_args(arguments)

    taken = {path.resolve() for path in (options.record, options.provider) if path}
    outputs = (options.readings, options.forecasts, options.curves, options.outlook, options.report)
    for path in filter(None, outputs):
        if path.resolve() in taken:
            parser.error(f"{path} is named twice, and would be overwritten")
        if not path.parent.is_dir():
            parser.error(f"{path}: the folder {path.parent} does not exist")
        taken.add(path.resolve())
    return options
