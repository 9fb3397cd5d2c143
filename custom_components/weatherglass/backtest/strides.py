"""Walk through a record, and tell how far that has got."""

from collections.abc import Callable, Iterator

import numpy as np

from ..engine.series.rows import Rows
from ..engine.series.slots import SLOTS_PER_DAY

_STRIDE = 5 * SLOTS_PER_DAY


def strides(rows: Rows, progress: Callable[[float], None]) -> Iterator[int]:
    """Yield the slots to advance to, up to the last report's. A long silence is one stride."""
    slots = rows.reports["slot"]
    ends = np.minimum((np.unique(slots // _STRIDE) + 1) * _STRIDE, slots[-1]).tolist()
    for done, end in enumerate(ends, 1):
        yield end
        progress(done / len(ends))
