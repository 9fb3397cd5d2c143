"""What the user decided about a place's past, and how far the recorder has been asked for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from ..series.rows import Mark, Rows


@dataclass(frozen=True, kw_only=True)
class Decisions:
    """Small, and stored apart from everything that is written often."""

    revision: int = 0
    """Goes up whenever the past is changed."""
    forgotten: tuple[tuple[int, int], ...] = ()
    """Ranges (after, until] that the recorder must not fill again."""
    marks: tuple[tuple[int, str, Mark], ...] = ()
    """Each is a slot, the key of a series, and what was decided."""
    sources: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By role: the names of the source that had it last."""
    backfilled: frozenset[str] = frozenset()
    """The roles whose source's past has been fetched."""
    unfilled: int | None = None
    """The slot after which there is a gap that the recorder has failed to fill so far."""

    def marks_between(self, after: int, until: int) -> Rows:
        """Return the marks with `after < slot <= until`."""
        return Rows.join(Rows.of_mark(*mark) for mark in self.marks if after < mark[0] <= until)

    def dump(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            "revision": self.revision,
            "forgotten": [list(span) for span in self.forgotten],
            "marks": [[slot, key, mark.name.lower()] for slot, key, mark in self.marks],
            "sources": {role: list(names) for role, names in self.sources.items()},
            "backfilled": sorted(self.backfilled),
            "unfilled": self.unfilled,
        }

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        return cls(
            revision=int(stored["revision"]),
            forgotten=tuple((int(after), int(until)) for after, until in stored["forgotten"]),
            marks=tuple(
                (int(slot), str(key), Mark[mark.upper()]) for slot, key, mark in stored["marks"]
            ),
            sources={role: tuple(map(str, names)) for role, names in stored["sources"].items()},
            backfilled=frozenset(map(str, stored["backfilled"])),
            unfilled=None if stored["unfilled"] is None else int(stored["unfilled"]),
        )
