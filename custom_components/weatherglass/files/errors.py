"""Why a file cannot be used."""

from collections.abc import Sequence
from pathlib import Path

_LONGEST_QUOTE = 80
_MOST_LISTED = 40


class RecordError(Exception):
    """A file cannot be read or written. The message is one line."""

    def __init__(self, path: Path, row: int | None, cause: str) -> None:
        """Name the file, the row (from 1, or None for the whole file) and the cause."""
        self.file, self.row, self.cause = path.name, row, " ".join(cause.split())
        where = self.file if row is None else f"{self.file}, row {row}"
        super().__init__(f"{where}: {self.cause}")


def quoted(cell: str) -> str:
    """Return a cell as it is shown in a message."""
    return repr(cell if len(cell) <= _LONGEST_QUOTE else cell[:_LONGEST_QUOTE] + "…")


def listed(labels: Sequence[str]) -> str:
    """Return headings or entities as they are shown in a message."""
    shown = ", ".join(map(quoted, labels[:_MOST_LISTED]))
    rest = len(labels) - _MOST_LISTED
    return f"{shown} and {rest} more" if rest > 0 else shown
