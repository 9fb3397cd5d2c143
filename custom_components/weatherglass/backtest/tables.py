"""Scorecards as tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from ..engine.quantities import TARGETS, UNITS
from ..engine.verification import TrackRecord


@dataclass(frozen=True)
class Table:
    """Cells of text; the first row is the header."""

    title: str
    rows: Sequence[Sequence[str]]

    def as_text(self) -> str:
        """Return aligned columns."""
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        return "\n".join(
            [self.title, *("  ".join(map(str.rjust, r, widths, strict=True)) for r in self.rows)]
        )

    def as_html(self) -> str:
        """Return a table element."""
        rows = (
            "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row)
            for tag, row in zip(["th"] + ["td"] * len(self.rows), self.rows, strict=False)
        )
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        return f"<table><caption>{escape(self.title)}</caption>{body}</table>"


def figure(value: float | None, form: str) -> str:
    """Format a number that may be missing."""
    return "-" if value is None else format(value, form)


def nowcast_tables(record: TrackRecord) -> list[Table]:
    """Return a table for each target that has been scored."""
    tables = []
    for target in TARGETS:
        if not (scores := record.scores(target)):
            continue
        rows = [["ahead", "count", "error", "bias", "persistence", "skill", "in band", "width"]]
        rows[0] += ["provider", "skill"]
        rows += [
            [
                name,
                str(score.count),
                f"{score.error:.2f}",
                f"{score.bias:+.2f}",
                f"{score.persistence_error:.2f}",
                figure(score.skill, ".0%"),
                f"{score.coverage:.0%}",
                f"{score.width:.2f}",
                figure(score.provider_error, ".2f"),
                figure(score.provider_skill, ".0%"),
            ]
            for name, score in scores.items()
        ]
        if not any(score.provider_count for score in scores.values()):
            rows = [row[:-2] for row in rows]
        tables.append(Table(f"{target.key.capitalize()} ({UNITS[target]})", rows))
    return tables
