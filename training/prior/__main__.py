"""Train one of the prior's networks, or try a recipe on records that are held out."""

import argparse
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import torch

from custom_components.weatherglass.engine.nowcast.features import Family
from custom_components.weatherglass.engine.nowcast.prior import checked
from custom_components.weatherglass.engine.state import read_arrays

from . import air, general
from .measure import measured
from .recipe import RECIPES, Recipe, train
from .records import Records

_WEIGHTS = Path(__file__).parents[2] / "custom_components/weatherglass/weights"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/train prior", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds sites.json")
    parser.add_argument("family", type=Family, choices=list(Family))
    parser.add_argument("--hold-out", nargs="+", default=[], help="score these, and train without")
    parser.add_argument("--start", type=Path, help="weights to train further")
    parser.add_argument(
        "--out", type=Path, help="by default the bundled weights, unless holding out"
    )
    for field in fields(Recipe):
        parser.add_argument(f"--{field.name}", type=float if field.type is float else int)
    return parser


def main() -> None:
    """Run from the command line."""
    parser = _parser()
    options = parser.parse_args()
    family = options.family
    given = {field.name: getattr(options, field.name) for field in fields(Recipe)}
    recipe = replace(RECIPES[family], **{k: v for k, v in given.items() if v is not None})
    start = checked(family, read_arrays(options.start.read_bytes())) if options.start else None
    torch.set_num_threads(1)

    records = Records.load(options.data)
    if unknown := set(options.hold_out) - records.names:
        parser.error(f"no such training record: {', '.join(sorted(unknown))}")
    left_out = records.only(records.unlicensed | set(options.hold_out))
    arrays = train(family, records.only(records.names - left_out.names), recipe, start)
    if options.out or not options.hold_out:
        path = options.out or _WEIGHTS / f"prior_{family}.npz"
        np.savez_compressed(path, allow_pickle=False, **arrays)

    if family is Family.AIR:
        stretches = {record.name: air.as_stretch(record) for record in left_out.air}
    else:
        stretches = {sensor.name: general.as_stretch(sensor) for sensor in left_out.sensors}
    for name, stretch in stretches.items():
        figures = measured(family, checked(family, arrays), stretch)
        print(f"{name}, held out:", "; ".join(f"{key} {x:.3f}" for key, x in figures.items()))


main()
