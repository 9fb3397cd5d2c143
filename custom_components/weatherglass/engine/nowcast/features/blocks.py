"""Blocks of named features. A feature is named where it is made, so the two cannot drift apart."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import chain

import numpy as np

from ...series.slots import Floats


@dataclass(frozen=True)
class Block:
    """Features on the last axis of `values`, with one name each."""

    names: tuple[str, ...]
    values: Floats

    def squashed(self) -> Block:
        """Compress large values, by the inverse hyperbolic sine."""
        return Block(self.names, np.arcsinh(self.values))


def column(name: str, values: Floats) -> Block:
    """Name one feature, which has no axis of features yet."""
    return Block((name,), values[..., None])


def columns(name: str, labels: Sequence[Hashable], values: Floats) -> Block:
    """Name the features on the last axis `name.label`."""
    return Block(_names(name, tuple(labels)), values)


def picked(name: str, values: Floats, places: Sequence[int]) -> Block:
    """Take some places of the last axis, and label each with its place."""
    return columns(name, places, values.take(places, -1))


def joined(shape: tuple[int, ...], *blocks: Block) -> Block:
    """Put blocks side by side, broadcast to `shape`, with zero for anything missing."""
    names = tuple(chain.from_iterable(block.names for block in blocks))
    values, start = np.empty((*shape, len(names)), np.float32), 0
    for block in blocks:
        end = start + len(block.names)
        values[..., start:end] = block.values
        start = end
    values[np.isnan(values)] = 0
    return Block(names, values)


@cache
def _names(name: str, labels: tuple[Hashable, ...]) -> tuple[str, ...]:
    words = (label.name.lower() if isinstance(label, Enum) else label for label in labels)
    return tuple(f"{name}.{word}" for word in words)
