"""Measure Weatherglass, and exit 1 where a figure misses its budget."""

import argparse
import asyncio
from collections.abc import Iterator
import sys

from . import engine, files, home, soak, stalls, twelve
from .chronos import chronos_forecast
from .figures import Figure


def _usual() -> Iterator[Figure]:
    yield from engine.steps(chronos_forecast())
    yield from asyncio.run(home.one_place())
    yield from engine.backtests()
    yield from engine.decade()
    yield from files.valid_files()
    yield from files.hostile_files()
    yield from twelve.twelve_series()
    yield from stalls.thirty_places()


def _long() -> Iterator[Figure]:
    yield from asyncio.run(home.many_places())
    yield from soak.ten_years()


def main() -> int:
    """Run from the command line."""
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("--soak", action="store_true", help="run the endurance checks instead")
    parser.add_argument("--no-chronos", action="store_true", help="do not install Chronos-2")
    holds = True
    for figure in _long() if parser.parse_args().soak else _usual():
        print(figure, flush=True)
        holds &= figure.holds
    return not holds


if __name__ == "__main__":
    sys.exit(main())
