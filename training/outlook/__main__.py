"""Train the outlook's weights, or measure how weights trained this way do elsewhere."""

import argparse
from pathlib import Path

import numpy as np
import torch

from custom_components.weatherglass.engine.outlook.air_rows import AIR_KINDS

from .fit import fit_weights
from .reference import write_reference
from .stations import load_stations
from .validate import validate

_ROOT = Path(__file__).resolve().parents[2]
_WEIGHTS = _ROOT / "custom_components/weatherglass/weights/outlook.npz"
_REFERENCE = _ROOT / "tests/engine/outlook/reference.npz"


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="training.outlook", description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with sites.json and train/")
    parser.add_argument("--validate", action="store_true", help="score, and write nothing")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    stations = load_stations(arguments.data)
    if arguments.validate:
        validate(stations)
        return
    licensed = [station for station in stations if station.licensed]
    print("Training on", *(station.name for station in licensed))
    weights, models = fit_weights(licensed)
    _WEIGHTS.write_bytes(weights.to_bytes())
    write_reference(_REFERENCE, models)
    for kind, tau in zip(AIR_KINDS, np.exp(weights.network.log_tau), strict=True):
        print(f"{kind.name}: τ = {tau:.1f} days")


main()
