"""Measure the room's thermal model: `python -m devtools.rooms DATA_DIR PART...`."""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np

from custom_components.weatherglass.engine.nowcast.prior import PRIOR_FILES, Prior
from training.catalogue import listings

from . import mornings
from .homes import LEARNING_DAYS
from .houses import Heating
from .outcomes import Outcomes
from .records import setpoint_changes
from .switched_off import switched_off
from .weather import Weather

_WEIGHTS = Path(__file__).parents[2] / "custom_components/weatherglass/weights"
_MORNINGS = 14
_FROM_SIX_HOURS = slice(5, None)


def main() -> None:
    """Print a table for each part."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with sites.json")
    parser.add_argument("parts", nargs="+", choices=("records", "mornings", "off"))
    parser.add_argument("--rooms", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="indoor", help="the records whose name contains this")
    options = parser.parse_args()

    prior = Prior.from_bytes([(_WEIGHTS / name).read_bytes() for name in PRIOR_FILES])
    rng, days = np.random.default_rng(options.seed), LEARNING_DAYS + _MORNINGS
    weathers = [Weather.drawn(options.data, days, rng) for _ in range(options.rooms)]
    if "records" in options.parts:
        _records(options.data, options.only, prior)
    if "mornings" in options.parts:
        _mornings(weathers, options.seed)
    if "off" in options.parts:
        _off(switched_off(weathers, options.seed, prior))


def _records(data: Path, only: str, prior: Prior) -> None:
    print("record | changes | told | untold | ratio | in band | unusual | their ratio | warm-ups")
    for listing in listings(data, "train/", "sensors/train/", "test/"):
        if only in listing.name and (changes := setpoint_changes(listing, prior)):
            told, untold = changes.told, changes.untold
            figures = told.error, untold.error, told.error / untold.error, told.coverage
            unusual = changes.is_unusual
            ratio = told.only(unusual).error / untold.only(unusual).error
            cells = len(told.now), _cells(*figures), unusual.sum(), _cells(ratio), changes.warm_ups
            print(listing.name, *cells, sep=" | ")


def _mornings(weathers: list[Weather], seed: int) -> None:
    own = mornings.with_start_time(weathers, seed, confidence=0.8)
    fixed = mornings.with_fixed_head_starts(weathers, seed)
    print("rooms | on time | early minutes | one fixed head start | each room's own")
    for name, rooms in _groups(len(weathers)).items():
        theirs = mornings.Mornings(fixed.on_time[:, rooms], fixed.early[:, rooms])
        best = mornings.best_fixed(theirs, own.on_time[rooms])
        print(name, _cells(own.on_time[rooms].mean(), own.early[rooms].mean(), *best), sep=" | ")


def _off(results: list[Outcomes]) -> None:
    late = [result.only(hours=_FROM_SIX_HOURS) for result in results]
    print("forecasts | in band | from 6 h: error | over persistence's | band's width")
    chosen = {name: results[rooms] for name, rooms in _groups(len(results)).items()}
    chosen["first hour"] = [result.only(issues=slice(1)) for result in results]
    for name, parts in chosen.items():
        whole = Outcomes.joined(parts)
        far = whole.only(hours=_FROM_SIX_HOURS)
        figures = whole.coverage, far.error, far.error / far.persistence_error, far.width
        print(name, _cells(*figures), sep=" | ")
    print("rooms under 80 % in band:", sum(result.coverage < 0.8 for result in results))
    print("rooms over half:", sum(one.error > one.persistence_error / 2 for one in late))


def _groups(count: int) -> dict[str, slice]:
    by_heating = {kind.name.lower(): slice(kind, count, len(Heating)) for kind in Heating}
    by_control = {"on/off": slice(0, count, 2), "modulating": slice(1, count, 2)}
    return {**by_heating, **by_control, "all": slice(count)}


def _cells(*figures: float) -> str:
    return " | ".join(f"{figure:.3f}" for figure in figures)


if __name__ == "__main__":
    main()
