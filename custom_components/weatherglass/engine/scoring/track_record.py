"""Score forecasts as they were issued."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..gap_statistics import filled
from ..nowcast.forecasts import Forecasts
from ..nowcast.heads import DAY_MEAN, HIGH, HORIZONS, LOW, MATURITY, SUMMARIES, outcomes
from ..packing import pack, unpack
from ..series.kinds import Series
from ..series.slots import SLOTS_PER_DAY, Flags, Floats, Ints
from ..series.window import Window
from ..shown import shown_bands
from ..state import DamagedError

SCORED = {f"{minutes}min": head for minutes, head in HORIZONS.items()} | {"low": LOW, "high": HIGH}
"""The heads that have sensors, by name. The names are stored."""
_WITH_TOTAL = SCORED | {"total": DAY_MEAN}
DAYS = ("today", "tomorrow")
"""The local days whose totals are scored, by names that are stored too."""
_HEADS = list(_WITH_TOTAL.values())
_HOURS_SUMMED = np.where(np.equal(_HEADS, DAY_MEAN), 24, 1)

_KEPT = 14 * SLOTS_PER_DAY
_SAID = ("value", "lower", "upper", "provider", "confidence")
_TOTALS = (
    "count",
    "error",
    "bias",
    "persistence_error",
    "inside",
    "confidence",
    "width",
    "provider_count",
    "provider_error",
    "error_beside_provider",
)


@dataclass(frozen=True, kw_only=True)
class Score:
    """How one head has done. Errors are mean absolute errors in the target's unit."""

    count: int
    error: float
    bias: float
    """The mean of forecast less outcome."""
    persistence_error: float
    """Of "nothing changes"; for a low, a high, a rate or a meter, of "as on the day before"."""
    coverage: float
    """The share of outcomes inside the band."""
    confidence: float
    """The share that was promised."""
    width: float
    provider_count: int
    provider_error: float | None
    error_beside_provider: float | None
    """Ours, on the outcomes that the provider forecast too."""

    @property
    def skill(self) -> float | None:
        """Return the share of persistence's error that is avoided."""
        return 1 - self.error / self.persistence_error if self.persistence_error else None

    @property
    def provider_skill(self) -> float | None:
        """Return the share of the provider's error that is avoided."""
        if not self.provider_error or self.error_beside_provider is None:
            return None
        return 1 - self.error_beside_provider / self.provider_error


class TrackRecord:
    """Totals for ever, and the last two weeks' hourly forecasts.

    It has a column for each series and head that was ever scored, whether or not it still is.
    """

    def __init__(self, confidence: float) -> None:
        """Start empty. `confidence` is that of the bands added from now on."""
        self.confidence = confidence
        self._settled = 0
        self._columns: dict[tuple[str, str], int] = {}
        """By the key of a series and the name of a head."""
        self._decimals: dict[str, int] = {}
        self._totals: Floats = np.zeros((0, len(_TOTALS)))
        self.issued = np.empty(0, int)
        self._said: Floats = np.empty((0, 0, len(_SAID)))
        """By (issue, column, field of `_SAID`)."""

    def add(self, forecasts: Forecasts, targets: Sequence[Series]) -> None:
        """Keep the forecasts of these targets until they mature. Each hour is taken once."""
        columns, scored = self._columns_of(targets), _is_scored(targets)
        bands = shown_bands(forecasts, targets, self.confidence)[:, :, _HEADS]
        bands = bands * _HOURS_SUMMED[:, None]
        provider = _rounded(forecasts.provider[:, :, _HEADS], targets)[..., None]
        confidence = np.full_like(provider, self.confidence)
        said = np.full((len(bands), *self._said.shape[1:]), np.nan)
        said[:, columns] = np.concatenate([bands, provider, confidence], -1)[:, scored]
        new = forecasts.issued > self._settled
        old = self.issued > forecasts.issued[-1] - _KEPT
        self.issued = np.concatenate([self.issued[old], forecasts.issued[new]])
        self._said = np.concatenate([self._said[old], said[new]])

    def settle(self, window: Window, until: int) -> None:
        """Score the forecasts that have matured since the last call, against real readings."""
        after, self._settled = (
            max(self._settled, until - _KEPT + SLOTS_PER_DAY),
            max(until, self._settled),
        )
        matures = self.issued[:, None] + MATURITY[_HEADS]
        due = (after < matures) & (matures <= until)
        rows = [row for row, series in enumerate(window.series) if series.key in self._decimals]
        if not (waiting := due.any(1)).any() or not rows:
            return
        window = window.only(rows)
        columns, scored = self._columns_of(window.series), _is_scored(window.series)
        truth, persistence = (
            values[:, scored] for values in _truth_and_persistence(window, self.issued[waiting])
        )
        due = due[waiting][:, scored.nonzero()[1]]
        self._count(
            columns, self._said[waiting][:, columns], np.where(due, truth, np.nan), persistence
        )

    def add_days(self, issued: Ints, targets: Sequence[Series], bands: Floats) -> None:
        """Keep totals by (issue, target, day, [value, lower, upper]), of issues just added."""
        columns, kept = self._columns_of(targets, DAYS), np.isin(issued, self.issued)
        rounded = _rounded(bands.reshape(*bands.shape[:2], -1), targets)
        fields = np.full((len(issued), len(columns), len(_SAID)), self.confidence)
        fields[..., :3] = rounded.reshape(len(issued), len(columns), 3)
        fields[..., _SAID.index("provider")] = np.nan
        said = np.array(self._said)
        said[np.searchsorted(self.issued, issued[kept])[:, None], columns] = fields[kept]
        self._said = said

    def settle_day(
        self,
        targets: Sequence[Series],
        name: str,
        issued: tuple[int, int],
        truth: Floats,
        yesterday: Floats,
    ) -> None:
        """Score what was said of one of `DAYS`, from a slot to just before another.

        `yesterday` is the last total that was known then.
        """
        columns = self._columns_of(targets, (name,))
        said = self._said[(issued[0] <= self.issued) & (self.issued < issued[1])][:, columns]
        # With nothing left to come, as after sunset, a total is no forecast.
        is_open = said[..., _SAID.index("lower")] < said[..., _SAID.index("upper")]
        self._count(columns, said, np.where(is_open, truth, np.nan), yesterday)

    def _count(self, columns: list[int], said: Floats, truth: Floats, persistence: Floats) -> None:
        """Add outcomes, by (issue, one of `columns`), to the totals. NaN is no outcome."""
        value, lower, upper, provider, confidence = np.moveaxis(said, -1, 0)
        due = np.isfinite(value + truth + persistence)
        error, compared = np.abs(value - truth), np.isfinite(provider)
        figures = [
            due,
            error,
            value - truth,
            np.abs(persistence - truth),
            (lower <= truth) & (truth <= upper),
            confidence,
            upper - lower,
            compared,
            np.abs(provider - truth),
            error * compared,
        ]
        totals = np.array(self._totals)
        totals[columns] += (filled(np.stack(figures, -1)) * due[..., None]).sum(0)
        self._totals = totals

    def rewind(self, slot: int) -> None:
        """Drop forecasts issued after `slot`, which a clock that ran ahead has left behind."""
        kept = self.issued <= slot
        self.issued, self._said = self.issued[kept], self._said[kept]
        self._settled = min(self._settled, slot)

    def bands(self, target: Series, head: str) -> Floats:
        """Return what a head said at each of `issued`, as [value, lower, upper] or NaN."""
        if (column := self._columns.get((target.key, head))) is None:
            return np.full((len(self.issued), 3), np.nan)
        return self._said[:, column, :3]

    def scores(self, target: Series) -> dict[str, Score]:
        """Return the scores of a target's heads that have had an outcome, by name."""
        names = [*scored_heads(target), *DAYS]
        columns = {name: self._columns.get((target.key, name)) for name in names}
        totals = {name: self._totals_of(at) for name, at in columns.items() if at is not None}
        return {name: _score(total) for name, total in totals.items() if total["count"]}

    def dump(self) -> dict[str, Any]:
        """Return the stored form."""
        series: dict[str, Any] = {
            key: {"decimals": decimals, "heads": {}} for key, decimals in self._decimals.items()
        }
        for (key, head), column in self._columns.items():
            series[key]["heads"][head] = {
                "totals": self._totals_of(column),
                "said": pack(self._said[:, column].T, decimals=self._decimals[key]),
            }
        return {"settled": self._settled, "issued": pack(self.issued), "series": series}

    def restore(self, stored: Mapping[str, Any]) -> None:
        """Take the stored form, or raise `DamagedError` and stay as before."""
        try:
            settled, issued = int(stored["settled"]), unpack(stored["issued"]).astype(int)
            decimals = {key: int(series["decimals"]) for key, series in stored["series"].items()}
            heads = {
                (key, name): head
                for key, series in stored["series"].items()
                for name, head in series["heads"].items()
            }
            totals = np.empty((len(heads), len(_TOTALS)))
            said = np.empty((len(issued), len(heads), len(_SAID)))
            for column, ((key, _), head) in enumerate(heads.items()):
                totals[column] = [head["totals"][name] for name in _TOTALS]
                fields = unpack(head["said"], decimals=decimals[key])
                said[:, column] = fields.reshape(len(_SAID), len(issued)).T
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise DamagedError(repr(error)) from error
        self._columns = {name: column for column, name in enumerate(heads)}
        self._settled, self._decimals = settled, decimals
        self._totals, self.issued, self._said = totals, issued, said

    def _columns_of(self, targets: Sequence[Series], heads: Sequence[str] = ()) -> list[int]:
        """Return the column of these heads, or the usual ones, of each target. Add any missing.

        Like every change, this replaces what it changes, so that a shallow copy stays as it was.
        """
        names = [(target.key, head) for target in targets for head in heads or scored_heads(target)]
        if new := [name for name in names if name not in self._columns]:
            self._columns = {name: at for at, name in enumerate([*self._columns, *new])}
            self._decimals = self._decimals | {one.key: one.kind.decimals for one in targets}
            self._totals = np.pad(self._totals, ((0, len(new)), (0, 0)))
            self._said = np.pad(self._said, ((0, 0), (0, len(new)), (0, 0)), constant_values=np.nan)
        return [self._columns[name] for name in names]

    def _totals_of(self, column: int) -> dict[str, float]:
        return dict(zip(_TOTALS, self._totals[column].tolist(), strict=True))


def scored_heads(target: Series) -> Mapping[str, int]:
    """Return a target's scored heads by name. A rate's or a meter's total is that of 24 hours."""
    return _WITH_TOTAL if target.kind.adds_up else SCORED


def _is_scored(targets: Sequence[Series]) -> Flags:
    """Tell, by (target, one of `_HEADS`), which have a column."""
    return np.array([[name in scored_heads(one) for name in _WITH_TOTAL] for one in targets])


def _truth_and_persistence(window: Window, issued: Ints) -> tuple[Floats, Floats]:
    """Return what came, and what persistence foretold, by (issue, series, head)."""
    both_days, averaged = outcomes(window, np.append(issued, issued - SLOTS_PER_DAY))
    truth, day_before = np.split(both_days, 2)
    now = window.values[:, window.index(issued)].T
    # The low and the high that are shown take in the reading at their issue.
    truth[..., LOW] = np.minimum(truth[..., LOW], now)
    truth[..., HIGH] = np.maximum(truth[..., HIGH], now)
    truth[averaged[: len(issued)]] = np.nan
    persistence = now[..., None].repeat(truth.shape[-1], -1)
    persistence[..., SUMMARIES] = day_before[..., SUMMARIES]
    adds_up = [series.kind.adds_up for series in window.series]
    persistence[:, adds_up] = day_before[:, adds_up]
    truth, persistence = (values[..., _HEADS] * _HOURS_SUMMED for values in (truth, persistence))
    return _rounded(truth, window.series), _rounded(persistence, window.series)


def _rounded(values: Floats, series: Sequence[Series]) -> Floats:
    """Round values by (issue, series, head) as the readings of each series are."""
    precision = np.array([[10.0**one.kind.decimals] for one in series])
    return np.rint(values * precision) / precision


def _score(total: Mapping[str, float]) -> Score:
    count, compared = total["count"], total["provider_count"]
    return Score(
        count=round(count),
        error=total["error"] / count,
        bias=total["bias"] / count,
        persistence_error=total["persistence_error"] / count,
        coverage=total["inside"] / count,
        confidence=total["confidence"] / count,
        width=total["width"] / count,
        provider_count=round(compared),
        provider_error=total["provider_error"] / compared if compared else None,
        error_beside_provider=total["error_beside_provider"] / compared if compared else None,
    )
