"""Read a file's lines a batch at a time, within limits that a small machine can afford."""

from collections.abc import Iterator
import gzip
import io
from pathlib import Path
import zlib

from .errors import RecordError

SIZE_LIMIT = 50_000_000
"""The most bytes that a file may hold, after unpacking."""
ROW_LIMIT = 5_000_000
"""More than fit into `SIZE_LIMIT` if each has a time and a reading."""
LONGEST_ROW = 100_000
ROW_TOO_LONG = f"it is longer than {LONGEST_ROW // 1000} kB, so this is no table of readings"


def check_limits(path: Path) -> None:
    """Refuse a file that is past a limit, before any time is spent on its cells."""
    for _ in _chunks(path):
        pass


def read_lines(path: Path) -> Iterator[list[str]]:
    """Yield the lines, with their endings, in batches of about `LONGEST_ROW` bytes."""
    for rows_before, chunk in _chunks(path):
        try:
            text = chunk.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            row = rows_before + chunk.count(b"\n", 0, error.start) + 1
            raise RecordError(path, row, "this is not UTF-8 text; save it as CSV UTF-8") from error
        yield io.StringIO(text, newline="").readlines()


def _chunks(path: Path) -> Iterator[tuple[int, bytes]]:
    """Yield whole lines, and how many came before them."""
    rows, unfinished = 0, b""
    for content in _contents(path):
        lines = (unfinished + content).splitlines(keepends=True)
        # Only a line that began in an earlier read can be longer than one read.
        if len(lines[0]) > LONGEST_ROW:
            raise RecordError(path, rows + 1, ROW_TOO_LONG)
        if rows + len(lines) > ROW_LIMIT:
            raise RecordError(path, None, f"it has more than {ROW_LIMIT:,} rows; split it")
        unfinished = lines.pop()
        yield rows, b"".join(lines)
        rows += len(lines)
    yield rows, unfinished


def _contents(path: Path) -> Iterator[bytes]:
    try:
        if not path.is_file():
            raise RecordError(path, None, "there is no such file")
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            while content := file.read(LONGEST_ROW):
                if file.tell() > SIZE_LIMIT:
                    cause = f"it holds more than {SIZE_LIMIT // 10**6} MB; split it"
                    raise RecordError(path, None, cause)
                yield content
    except (EOFError, OSError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise RecordError(path, None, f"it cannot be read: {cause}") from error
