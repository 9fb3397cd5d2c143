"""Train the prior, or try a recipe on stations that are held out."""

import argparse
from itertools import chain
from pathlib import Path

import numpy as np
import torch

from custom_components.weatherglass.engine.nowcast.prior import Prior

from .draws import Draws
from .examples import for_checking, from_oddities, from_rooms, from_stations
from .fit import disagreement, error_ratio, exported, fit, joined
from .stations import load_stations

_WEIGHTS = Path(__file__).parents[2] / "custom_components/weatherglass/weights/nowcast.npz"


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(prog="scripts/train nowcast", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds sites.json and train/")
    parser.add_argument("--hold-out", nargs="+", default=[], help="score these; write no weights")
    parser.add_argument("--outdoor", type=int, default=8000, help="stretches of outdoor records")
    parser.add_argument("--indoor", type=int, default=1000, help="stretches of real rooms")
    parser.add_argument("--rooms", type=int, default=6000, help="simulated rooms")
    parser.add_argument("--networks", type=int, default=2)
    parser.add_argument("--steps", type=int, default=80000)
    options = parser.parse_args()
    torch.set_num_threads(1)

    records, unlicensed = load_stations(options.data)
    if unknown := set(options.hold_out) - {record.name for record in records}:
        parser.error(f"no such training record: {', '.join(sorted(unknown))}")
    used = [record for record in records if record.name not in {*unlicensed, *options.hold_out}]
    outdoor = [record for record in used if not record.site.indoor]
    examples = joined(
        chain(
            from_stations(Draws(1), outdoor, options.outdoor),
            from_stations(Draws(2), [r for r in used if r.site.indoor], options.indoor),
            from_rooms(Draws(3), outdoor, options.rooms),
            from_oddities(Draws(4), outdoor, options.rooms // 10),
        )
    )
    print(f"{len(examples['change'])} examples from {len(used)} records", flush=True)
    networks = [fit(examples, steps=options.steps, seed=seed) for seed in range(options.networks)]
    if (difference := disagreement(networks[0], examples)) > 1e-3:
        raise SystemExit(f"the engine's network differs from PyTorch's by {difference}")

    weights = exported(networks)
    prior = Prior({name: array.astype(np.float32) for name, array in weights.items()}, "")
    for record in records:
        if record not in used:
            ratio = error_ratio(prior, for_checking(Draws(0), record))
            print(f"{record.name}, held out: {ratio:.3f} of persistence's error")
    if not options.hold_out:
        np.savez_compressed(_WEIGHTS, allow_pickle=False, **weights)


main()
