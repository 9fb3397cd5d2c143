"""Arrays as short text: scaled integers, differenced, zlib, base64. The format is stored.

The integers have four bytes, or eight if the text starts with `8:`.
"""

import base64
import zlib

import numpy as np
from numpy.typing import ArrayLike

from .series.slots import Floats

_PREFIXES = {4: "", 8: "8:"}
_MISSING = {4: -(2**30), 8: -(2**62)}


def pack(values: ArrayLike, *, decimals: int = 0) -> str:
    """Pack values, flattened and rounded. NaN is kept."""
    scaled = np.rint(np.ravel(values).astype(float) * 10**decimals)
    width = 8 if (np.abs(scaled) >= -_MISSING[4]).any() else 4
    integers = np.nan_to_num(scaled, nan=_MISSING[width]).astype(f"<i{width}")
    steps = np.diff(integers, prepend=integers.dtype.type(0))
    # With the sign in the lowest bit and the bytes in planes, the upper planes are almost all zero.
    planes = ((steps << 1) ^ (steps >> (8 * width - 1))).view("u1").reshape(-1, width).T
    return _PREFIXES[width] + base64.b64encode(zlib.compress(planes.tobytes())).decode()


def unpack(text: str, *, decimals: int = 0) -> Floats:
    """Return the flat values of `pack`. Raise ValueError or TypeError if the text is damaged."""
    width = 8 if text[:2] == _PREFIXES[8] else 4
    try:
        content = zlib.decompress(base64.b64decode(text[len(_PREFIXES[width]) :]))
    except zlib.error as error:
        raise ValueError(error) from error
    folded = np.frombuffer(content, "u1").reshape(width, -1).T.copy().view(f"<u{width}").ravel()
    signed = f"i{width}"
    scaled = np.cumsum((folded >> 1).astype(signed) ^ -(folded & 1).astype(signed), dtype=signed)
    return np.where(scaled == _MISSING[width], np.nan, scaled / 10**decimals)
