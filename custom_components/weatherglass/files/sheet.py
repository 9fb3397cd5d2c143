"""A CSV file as a header and blocks of rows. Only one block is in memory at a time."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
import csv
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Self

from .errors import RecordError, listed
from .header import MOST_COLUMNS, TITLE_ROWS, Header, find_header
from .lines import LONGEST_ROW, ROW_TOO_LONG, check_limits, read_lines
from .values import is_error

type Key = tuple[str, ...]
"""The cells that say which entity or device a row is about."""


@dataclass(frozen=True)
class Block:
    """Some rows, each as wide as the header, and their numbers in the file."""

    rows: list[int]
    cells: list[list[str]]

    def column(self, position: int) -> list[str]:
        """Return a column's cells, without surrounding spaces."""
        return [row[position].strip() for row in self.cells]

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

    def blocks(self, left_out: Counter[str] | None = None) -> Iterator[Block]:
        """Read the rows below the header once more, and count comments in `left_out`."""
        width = len(self.header.labels)
        for batch in self._batches():
            block = Block([], [])
            for row, cells in batch:
                if not "".join(cells).strip() or cells in self.header.rows:
                    continue
                if cells[0].startswith("#") and not is_error(cells[0]):
                    if left_out is not None:
                        left_out["comment_row"] += 1
                    continue
                block.rows.append(row)
                block.cells.append(cells if len(cells) == width else self._fitted(cells, row))
                # Short rows below a wide header take far more memory than they do in the file.
                if len(block.rows) * width > 2 * LONGEST_ROW:
                    yield block
                    block = Block([], [])
            if block.rows:
                yield block

    def _fitted(self, cells: list[str], row: int) -> list[str]:
        width = len(self.header.labels)
        if "".join(cells[width:]).strip():
            raise self.error(f"it has {len(cells)} cells, but the header has {width}", row)
        return cells[:width] + [""] * (width - len(cells))

    def _batches(self) -> Iterator[list[tuple[int, list[str]]]]:
        """Split lines into cells. A quoted cell may go on in the next batch of lines."""
        done, seen = self.header.last_row, 0
        unfinished: list[str] = []
        problem = None
        for batch in read_lines(self.path):
            lines = unfinished + batch[max(self.header.last_row - seen, 0) :]
            seen += len(batch)
            reader = csv.reader(
                lines, delimiter=self.header.delimiter, skipinitialspace=True, strict=True
            )
            rows, used = [], 0
            try:
                for cells in reader:
                    rows.append((done + used + 1, cells))
                    used = reader.line_num
            except csv.Error as error:
                problem = self.error(f"not CSV: {error}", done + used + 1)
                if reader.line_num < len(lines):
                    raise problem from error
            yield rows
            done, unfinished = done + used, lines[used:]
            if sum(map(len, unfinished)) > LONGEST_ROW:
                raise self.error(f"a quote is not closed, or {ROW_TOO_LONG}", done + 1)
        if unfinished and problem:
            raise problem
