"""The networks that were trained beforehand, and make a new place good on its first day."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC
from functools import cache
import hashlib
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..series.kinds import KINDS, TEMPERATURE, Series
from ..series.slots import Floats, Site
from ..state import read_arrays
from .features import Family, Features
from .heads import LEVELS
from .network import Network
from .peaks import with_own_peaks

PRIOR_FILES = tuple(f"prior_{family}.npz" for family in Family)


class WrongFeaturesError(ValueError):
    """Weights were trained on other features than the code makes, or in another order."""


@dataclass(frozen=True)
class Guess:
    """The prior's answer, by (issue, target, head, ...), in units of the head's scale."""

    median: Floats
    spread: Floats
    """By level: each quantile less the median."""

    def readings(self, features: Features) -> Floats:
        """Return the quantiles in each series' own unit; NaN where it has no reading now."""
        changes = (self.median[..., None] + self.spread) * features.scale[..., None]
        return features.readings(changes)


@dataclass(frozen=True)
class Prior:
    """A network for each family of series."""

    networks: Mapping[Family, Network]
    digest: str

    @classmethod
    def from_bytes(cls, archives: Sequence[bytes]) -> Self:
        """Read the contents of `PRIOR_FILES`."""
        networks = {
            family: checked(family, read_arrays(archive))
            for family, archive in zip(Family, archives, strict=True)
        }
        return cls(networks, hashlib.sha256(b"".join(archives)).hexdigest())

    def __deepcopy__(self, memo: object) -> Self:
        """Share the weights, which never change."""
        return self

    def guess(self, features: Features) -> Guess:
        """Answer every head of every target."""
        median = np.empty_like(features.scale)
        spread = np.empty((*median.shape, len(LEVELS)), np.float32)
        for family, inputs in features.inputs.items():
            targets = [features.targets.index(row) for row in inputs.rows]
            arrays = {name: block.values for name, block in inputs.blocks.items()}
            median[:, targets], spread[:, targets] = self.networks[family].answer(**arrays)
        return Guess(median, with_own_peaks(features, median, spread))


@cache
def feature_names(family: Family) -> dict[str, tuple[str, ...]]:
    """Return the names in each block that a family's network reads, under their stored keys."""
    series = Series("air", TEMPERATURE), Series("general", KINDS["number"])
    site = Site(latitude=0, longitude=0, time_zone=UTC, indoor=True)
    inputs = Features.blank(series, site).inputs[family]
    return {f"names.{name}": block.names for name, block in inputs.blocks.items()}


def checked(family: Family, arrays: Mapping[str, NDArray[Any]]) -> Network:
    """Return the network in an archive's arrays, if it reads the features that the code makes."""
    names = feature_names(family)
    for key, expected in names.items():
        if key not in arrays or tuple(arrays[key].tolist()) != expected:
            raise WrongFeaturesError(f"the {family} weights do not match the code in {key}")
    return Network({key: arrays[key].astype(np.float32) for key in arrays.keys() - names.keys()})
