"""Some weeks of a real or invented place, as the engine's grid would hold them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from custom_components.weatherglass.engine.series.grid import MEMORY
from custom_components.weatherglass.engine.series.kinds import Series
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, Flags, Floats, Site
from custom_components.weatherglass.engine.series.window import Window

from .draws import Draws
from .stations import Record


@dataclass(frozen=True, kw_only=True)
class Stretch:
    """Readings by (series, slot) from the slot `first` on, with nothing known before."""

    site: Site
    series: Sequence[Series]
    first: int
    values: Floats
    issuable: Flags
    """By slot: where examples may be issued."""
    shortest_lead: int = 0
    """In slots. Nearer outcomes were filled in, and must not be learned from."""

    def window(self) -> Window:
        """Return the readings, after as long a gap as the engine remembers."""
        values = np.pad(
            self.values.astype(np.float32), ((0, 0), (MEMORY, 0)), constant_values=np.nan
        )
        return Window.of(tuple(self.series), self.first + len(self.issuable) - 1, values)


def parts(draws: Draws, records: Sequence[Record], length: int) -> Iterator[Record]:
    """Cut parts with few gaps out of records for ever, favouring long records and fast sensors."""
    odds = np.array([min(r.length, 1200 * SLOTS_PER_DAY) ** 0.7 / r.interval**0.5 for r in records])
    while True:
        record = records[draws.choice(len(records), p=odds / odds.sum())]
        part = record.part(int(draws.integers(max(record.length - length, 1))), length)
        if np.isfinite(part.values[0]).mean() > 0.7:
            yield part


def mixed[T](draws: Draws, shares: Sequence[tuple[float, Iterator[T]]]) -> Iterator[T]:
    """Draw for ever from endless sources, each as often as its share says."""
    odds = np.array([share for share, _ in shares])
    while True:
        yield next(shares[draws.choice(len(shares), p=odds / odds.sum())][1])
