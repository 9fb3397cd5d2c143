"""Save and restore the parts of a model as named arrays."""

import base64
from collections.abc import Iterator, Mapping
import io
from typing import Any, ClassVar
from zipfile import BadZipFile
import zlib

import numpy as np
from numpy.typing import NDArray


class DamagedError(ValueError):
    """Stored data does not have the form that it should."""


class Stateful:
    """A part of a model. `STATE` names the attributes that change as it runs.

    Each is a number, a list of numbers, an array of fixed shape, another part, or a tuple or a
    dictionary of parts. A part that a place has no use for is None.
    """

    STATE: ClassVar[tuple[str, ...]]

    def _leaves(self, prefix: str = "") -> Iterator[tuple[str, Stateful, str]]:
        for name in self.STATE:
            value = getattr(self, name)
            if value is None:
                continue
            parts = value if isinstance(value, tuple) else (value,)
            if isinstance(value, dict):
                parts = tuple(value.values())
            if not all(isinstance(part, Stateful) for part in parts):
                yield prefix + name, self, name
                continue
            for index, part in enumerate(parts):
                yield from part._leaves(f"{prefix}{name}{index}.")  # noqa: SLF001

    def dump(self) -> str:
        """Return the state as text."""
        arrays: dict[str, Any] = {key: getattr(part, name) for key, part, name in self._leaves()}
        buffer = io.BytesIO()
        np.savez_compressed(buffer, **arrays)
        return base64.b64encode(buffer.getvalue()).decode()

    def restore(self, text: str) -> None:
        """Take on a dumped state. After a `DamagedError` the object is not to be used."""
        try:
            arrays = read_arrays(base64.b64decode(text))
            for key, part, name in self._leaves():
                setattr(part, name, _like(getattr(part, name), arrays[key]))
        except (BadZipFile, EOFError, KeyError, TypeError, ValueError, zlib.error) as error:
            raise DamagedError(repr(error)) from error


def read_arrays(archive: bytes) -> Mapping[str, NDArray[Any]]:
    """Unpack an `.npz` archive, which checks its checksums and refuses pickles."""
    with np.load(io.BytesIO(archive), allow_pickle=False) as arrays:
        return dict(arrays)


def _like(current: object, stored: NDArray[Any]) -> object:
    if not isinstance(current, np.ndarray):
        return stored.tolist()
    if (stored.shape, stored.dtype) != (current.shape, current.dtype):
        raise ValueError(f"expected {current.dtype}{current.shape}")
    return stored
