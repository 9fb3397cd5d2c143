"""From records to a family's weights."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray
import torch

from custom_components.weatherglass.engine.nowcast import network as engine
from custom_components.weatherglass.engine.nowcast.features import Family

from . import air, general
from .draws import Draws
from .examples import Pool, examples
from .fit import fit
from .network import Network, exported, imported
from .records import Records


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """How long and how hard to train."""

    steps: int
    rate: float = 2e-3
    dropout: float = 0.04
    networks: int = 2
    pool: int = 800_000
    """The examples held at once. Each takes up to 5.8 kB."""
    fresh: int = 50
    """The new examples for each step."""
    seed: int = 0


RECIPES = {
    Family.AIR: Recipe(steps=80_000),
    Family.GENERAL: Recipe(steps=47_000, dropout=0.06, networks=3, fresh=20),
}


def train(
    family: Family, records: Records, recipe: Recipe, start: engine.Network | None = None
) -> dict[str, NDArray[Any]]:
    """Return the arrays of a weights file, trained from nothing or from `start`."""
    torch.manual_seed(recipe.seed)
    draws = Draws(recipe.seed)
    if family is Family.AIR:
        stretches = air.stretches(draws, records.air)
    else:
        stretches = general.stretches(draws, records)
    if start is None:
        networks = [Network(family, recipe.dropout) for _ in range(recipe.networks)]
    else:
        networks = imported(family, start.weights, recipe.dropout)
    pool = Pool((examples(draws, stretch, family) for stretch in stretches), recipe.pool)
    fit(networks, pool, steps=recipe.steps, rate=recipe.rate, fresh=recipe.fresh)
    return exported(family, networks)
