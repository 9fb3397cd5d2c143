"""Screen each reading and each provider's forecast once, for the nowcast and the outlook."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from .series.grid import MEMORY, Grid
from .series.kinds import Series
from .series.provider_screen import ProviderScreen
from .series.rows import Rows
from .series.slots import Site
from .series.window import Swap, Window
from .state import Stateful


@dataclass(frozen=True)
class Stretch:
    """The slots from `first` to `window.last`, in which no sensor changes level.

    Stretches follow one another without a gap, except across a silence of over eight weeks.
    """

    first: int
    window: Window
    """The screened readings of these slots and of the eight weeks before."""
    rows: Rows
    """The rows of these slots, with each doubted forecast of the provider as a withdrawal."""
    swaps: tuple[Swap, ...]
    """The changes of level that open the stretch."""


class Intake(Stateful):
    """A place's one grid, and the screen for its provider."""

    STATE = ("grid", "provider")

    def __init__(self, site: Site, series: Sequence[Series]) -> None:
        """Start with no reading."""
        self.grid = Grid(site, series)
        self.provider = ProviderScreen(site)

    def advance(self, rows: Rows, until: int, *, period: int = MEMORY) -> Iterator[Stretch]:
        """Take the rows after the last slot taken, up to `until`, as the result is iterated.

        Each slot that is a multiple of `period` opens a stretch.
        """
        grid = self.grid
        rows = rows.between(grid.last, until).thinned()
        while grid.last < until:
            grid.skip_silence(rows, until, MEMORY)
            next_period = ((grid.last + 1) // period + 1) * period
            yield from self._screen(rows, min(until, next_period - 1))

    def _screen(self, rows: Rows, until: int) -> Iterator[Stretch]:
        after = self.grid.last
        rows = rows.between(after, until)
        whole = self.grid.advance(rows.reports, until, rows.marks)
        # A swap moves the past to a new level, which must not show in what was issued before it.
        cuts = sorted({after, until, *(swap.slot - 1 for swap in whole.swaps)})
        for start, stop in pairwise(cuts):
            window, taken = whole.as_known_at(stop), rows.between(start, stop)
            believed = replace(taken, issues=self.provider.screened(taken.issues, window))
            swaps = tuple(swap for swap in whole.swaps if swap.slot == start + 1)
            yield Stretch(start + 1, window, believed, swaps)
