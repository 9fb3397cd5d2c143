"""Arrays as short text: scaled integers, differenced, zlib, base64. The format is stored."""

import base64
import zlib

import numpy as np
from numpy.typing import ArrayLike

from .series.quantities import Floats

_MISSING = -(2**30)


def pack(values: ArrayLike, *, decimals: int = 0) -> str:
    """Pack values, flattened and rounded. NaN is kept."""
    scaled = np.rint(np.ravel(values).astype(float) * 10**decimals)
    steps = np.diff(np.nan_to_num(scaled, nan=_MISSING).astype("<i4"), prepend=np.int32(0))
    # With the sign in the lowest bit and the bytes in planes, three planes are almost all zero.
    planes = ((steps << 1) ^ (steps >> 31)).view("u1").reshape(-1, 4).T
    return base64.b64encode(zlib.compress(planes.tobytes())).decode()


def unpack(text: str, *, decimals: int = 0) -> Floats:
    """Return the flat values of `pack`. Raise ValueError or TypeError if the text is damaged."""
    try:
        planes = np.frombuffer(zlib.decompress(base64.b64decode(text)), "u1").reshape(4, -1)
    except zlib.error as error:
        raise ValueError(error) from error
    folded = planes.T.copy().view("<u4").ravel()
    scaled = np.cumsum((folded >> 1).astype("i4") ^ -(folded & 1).astype("i4"), dtype="i4")
    return np.where(scaled == _MISSING, np.nan, scaled / 10**decimals)
