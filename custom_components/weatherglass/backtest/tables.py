"""Scorecards as tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape

from ..engine.outlook import OutlookScore
from ..engine.scoring.track_record import TrackRecord
from ..engine.series.kinds import Series, Summary
from .reliability import Trials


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
    return "-" if value is None else format(value, f"z{form}")


def title_of(series: Series) -> str:
    """Return a series' name, with its unit if it has one."""
    name = series.key.replace("_", " ").capitalize()
    return f"{name} ({series.kind.unit})" if series.kind.unit else name


def nowcast_tables(record: TrackRecord, targets: Sequence[Series]) -> list[Table]:
    """Return a table for each target that has been scored."""
    tables = []
    for target in targets:
        if not (scores := record.scores(target)):
            continue
        rows = [["ahead", "count", "error", "bias", "persistence", "skill", "in band", "width"]]
        rows[0] += ["provider", "skill"]
        rows += [
            [
                name,
                str(score.count),
                f"{score.error:.2f}",
                f"{score.bias:+z.2f}",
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
        tables.append(Table(title_of(target), rows))
    return tables


def outlook_tables(scorecard: Sequence[OutlookScore]) -> list[Table]:
    """Return a table for each target whose outlook has been scored."""
    header = ["day", "count", "error", "skill: normal", "skill: damped", "in band", "width"]
    tables = []
    for target in dict.fromkeys(score.target for score in scorecard):
        rows = [
            [
                str(score.horizon_days),
                str(score.count),
                f"{score.mae:.2f}",
                figure(score.skill_vs_climatology, ".0%"),
                figure(score.skill_vs_damped_persistence, ".0%"),
                f"{score.coverage:.0%}",
                f"{score.band_width:.2f}",
            ]
            for score in scorecard
            if score.target == target
        ]
        tables.append(Table(daily_title(target), [header, *rows]))
    return tables


def daily_title(target: Series) -> str:
    """Name a target's daily figure, with its unit."""
    kind = target.kind
    unit = f"{kind.unit}h" if kind.summary is Summary.RATE else kind.unit
    title = f"Daily {'total' if kind.adds_up else 'mean'} {target.key}"
    return f"{title} ({unit})" if unit else title


def risk_tables(trials: Mapping[str, Trials]) -> list[Table]:
    """Return the Brier scores of crossing probabilities, beside two baselines'."""
    header = ["question", "count", "happened", "ours", "recent rate", "yesterday"]
    rows = [
        [
            kind,
            str(len(some.stated)),
            f"{some.happened.mean():.0%}",
            *(f"{some.brier(p):.3f}" for p in (some.stated, some.recent_rate, some.yesterday)),
        ]
        for kind, some in trials.items()
    ]
    return [Table("Crossing a threshold (Brier score)", [header, *rows])] if rows else []
