"""A CSV file as a header and blocks of rows. Only one block is in memory at a time."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
import csv
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path
from typing import Self

from .errors import RecordError, listed
from .header import MOST_COLUMNS, TITLE_ROWS, Header, find_header
from .lines import LONGEST_ROW, ROW_TOO_LONG, check_limits, read_lines
from .values import is_error

_ROWS_SAMPLED = 50

type Cells = tuple[str, ...]
"""A row. Lists would set off full garbage collections, which stall every thread."""
type Key = tuple[str, ...]
"""The cells that say which entity or device a row is about."""


@dataclass(frozen=True)
class Block:
    """Some rows as cells, and their numbers in the file."""

    rows: Sequence[int]
    cells: list[Cells]

    def column(self, position: int) -> list[str]:
        """Return a column's cells, without surrounding spaces."""
        return list(map(str.strip, map(itemgetter(position), self.cells)))

    def take(self, indices: Sequence[int]) -> Block:
        """Return only some of the rows."""
        return Block([self.rows[i] for i in indices], [self.cells[i] for i in indices])

    def grouped(self, positions: Sequence[int]) -> dict[Key, Block]:
        """Return the rows by what they hold in these columns."""
        if not positions:
            return {(): self}
        indices = defaultdict(list)
        for index, key in enumerate(zip(*map(self.column, positions), strict=True)):
            indices[key].append(index)
        return {key: self.take(group) for key, group in indices.items()}


@dataclass(frozen=True)
class Sheet:
    """A file whose header is known."""

    path: Path
    header: Header

    @classmethod
    def open(cls, path: Path, stated: Collection[str] = ()) -> Self:
        """Check the file's limits and find its header, or raise `RecordError`."""
        check_limits(path)
        start = list(islice(chain.from_iterable(read_lines(path)), TITLE_ROWS + 2))
        if not (header := find_header(start, stated)):
            cause = f"it has no header row of 2 to {MOST_COLUMNS:,} columns; add one"
            raise RecordError(path, None, f"{cause}, such as time,temperature")
        return cls(path, header)

    def error(self, cause: str, row: int | None = None) -> RecordError:
        """Blame a row, or else the header."""
        return RecordError(self.path, row or self.header.row, cause)

    def column_error(self, cause: str, labels: Sequence[str] | None = None) -> RecordError:
        """Blame the header, and list what it has."""
        return self.error(f"{cause}. The file has {listed(labels or self.header.labels)}")

    @cached_property
    def sample(self) -> Block:
        """Return the first rows below the header."""
        numbered = (row for b in self.blocks() for row in zip(b.rows, b.cells, strict=True))
        if not (first := dict(islice(numbered, _ROWS_SAMPLED))):
            raise self.error("there are no rows below the header")
        return Block(list(first), list(first.values()))

    def blocks(self, left_out: Counter[str] | None = None) -> Iterator[Block]:
        """Read the rows once more, each as wide as the header. Count comments in `left_out`."""
        for batch in self._batches():
            if self._is_tidy(batch):
                yield batch
            else:
                yield from self._tidied(batch, Counter() if left_out is None else left_out)

    def _is_tidy(self, batch: Block) -> bool:
        """Tell quickly that `_tidied` would change nothing, as in most of most files."""
        if set(map(len, batch.cells)) != {len(self.header.labels)}:
            return False
        starts = set(batch.column(0))
        special = {"", *(cells[0].strip() for cells in self.header.rows)}
        return starts.isdisjoint(special) and "#" not in "".join(starts)

    def _tidied(self, batch: Block, left_out: Counter[str]) -> Iterator[Block]:
        """Drop empty rows, repeated headers and comments, and fit the others to the header."""
        width = len(self.header.labels)
        rows, kept = [], []
        for row, cells in zip(batch.rows, batch.cells, strict=True):
            if not "".join(cells).strip() or cells in self.header.rows:
                continue
            if cells[0].startswith("#") and not is_error(cells[0]):
                left_out["comment_row"] += 1
                continue
            rows.append(row)
            kept.append(cells if len(cells) == width else self._fitted(cells, row))
            # Short rows below a wide header take far more memory than they do in the file.
            if len(rows) * width > LONGEST_ROW:
                yield Block(rows, kept)
                rows, kept = [], []
        if rows:
            yield Block(rows, kept)

    def _fitted(self, cells: Cells, row: int) -> Cells:
        width = len(self.header.labels)
        if "".join(cells[width:]).strip():
            raise self.error(f"it has {len(cells)} cells, but the header has {width}", row)
        return cells[:width] + ("",) * (width - len(cells))

    def _batches(self) -> Iterator[Block]:
        """Split lines into cells. A quoted cell may go on in the next batch of lines."""
        done, seen = self.header.last_row, 0
        unfinished: list[str] = []
        for batch in read_lines(self.path):
            lines = unfinished + batch[max(self.header.last_row - seen, 0) :]
            block, used = self._split(lines, done)
            yield block
            done, seen, unfinished = done + used, seen + len(batch), lines[used:]
            if sum(map(len, unfinished)) > LONGEST_ROW:
                raise self.error(f"a quote is not closed, or {ROW_TOO_LONG}", done + 1)
        if unfinished:
            raise self.error("not CSV: a quote is not closed where its cell ends", done + 1)

    def _split(self, lines: list[str], done: int) -> tuple[Block, int]:
        """Return the rows that end within these lines, and how many lines they take."""
        delimiter = self.header.delimiter
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        if '"' not in "".join(lines):
            numbers = range(done + 1, done + 1 + len(lines))
            return Block(numbers, list(map(tuple, reader))), len(lines)
        rows, split, used = [], [], 0
        try:
            for cells in reader:
                rows.append(done + used + 1)
                split.append(tuple(cells))
                used = reader.line_num
        except csv.Error as error:
            if reader.line_num < len(lines):
                raise self.error(f"not CSV: {error}", done + used + 1) from error
        return Block(rows, split), used
