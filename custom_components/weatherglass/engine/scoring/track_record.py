"""Score forecasts as they were issued."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..gappy import filled
from ..nowcast.forecasts import Forecasts
from ..nowcast.heads import HIGH, HORIZONS, LOW, MATURITY, outcomes
from ..packing import pack, unpack
from ..series.grid import Window
from ..series.quantities import DAY, TARGETS, Channel, Floats
from ..series.rows import DECIMALS
from ..state import DamagedError

SCORED = {f"{minutes}min": head for minutes, head in HORIZONS.items()} | {"low": LOW, "high": HIGH}
"""The heads that have sensors, by name. The names and their order are stored."""

_HEADS = list(SCORED.values())
_KEPT = 14 * DAY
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
_SHAPE = (len(TARGETS), len(SCORED))


@dataclass(frozen=True, kw_only=True)
class Score:
    """How one head has done. Errors are mean absolute errors in the target's unit."""

    count: int
    error: float
    bias: float
    """The mean of forecast less outcome."""
    persistence_error: float
    """Of "nothing changes"; for the low and the high, of "the same as in the last 24 hours"."""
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
    """Totals for ever, and the last two weeks' hourly forecasts."""

    def __init__(self, confidence: float) -> None:
        """Start empty. `confidence` is that of the bands added from now on."""
        self._confidence = confidence
        self._settled = 0
        self._totals = np.zeros((len(_TOTALS), *_SHAPE))
        self.issued = np.empty(0, int)
        self.said: Floats = np.empty((0, *_SHAPE, len(_SAID)))
        """By (issue, target, scored head, [value, lower, upper, provider, confidence])."""

    def add(self, forecasts: Forecasts) -> None:
        """Keep forecasts until they mature. Each hour is taken once."""
        bands = forecasts.bands(self._confidence)[:, :, _HEADS]
        provider = forecasts.provider[:, :, _HEADS, None].astype(float).round(DECIMALS)
        said = np.concatenate([bands, provider, np.full_like(provider, self._confidence)], -1)
        new = forecasts.issued > self._settled
        old = self.issued > forecasts.issued[-1] - _KEPT
        self.issued = np.concatenate([self.issued[old], forecasts.issued[new]])
        self.said = np.concatenate([self.said[old], said[new]])

    def settle(self, window: Window, until: int) -> None:
        """Score the forecasts that have matured since the last call, against real readings."""
        after, self._settled = max(self._settled, until - _KEPT + DAY), max(until, self._settled)
        matures = self.issued[:, None] + MATURITY[_HEADS]
        due = (after < matures) & (matures <= until)
        if not (waiting := due.any(1)).any():
            return
        issued = self.issued[waiting]
        truth, averaged = outcomes(window, np.append(issued, issued - DAY))
        now = window.values[: len(TARGETS), window.index(issued)].T
        # The low and the high that are shown take in the reading at their issue.
        truth[: len(issued), :, LOW] = np.minimum(truth[: len(issued), :, LOW], now)
        truth[: len(issued), :, HIGH] = np.maximum(truth[: len(issued), :, HIGH], now)
        persistence = now[..., None].repeat(len(_HEADS), -1)
        persistence[..., -2:] = truth[len(issued) :, :, LOW:]
        truth = np.where(averaged, np.nan, truth)[: len(issued), :, _HEADS]
        truth, persistence = (a.astype(float).round(DECIMALS) for a in (truth, persistence))
        value, lower, upper, provider, confidence = self.said[waiting].transpose(3, 0, 1, 2)

        due = due[waiting, None] & np.isfinite(value + truth + persistence)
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
        self._totals += (filled(np.stack(figures)) * due).sum(1)

    def rewind(self, slot: int) -> None:
        """Drop forecasts issued after `slot`, which a clock that ran ahead has left behind."""
        kept = self.issued <= slot
        self.issued, self.said = self.issued[kept], self.said[kept]
        self._settled = min(self._settled, slot)

    def scores(self, target: Channel) -> dict[str, Score]:
        """Return the scores of a target's heads that have had an outcome."""
        scores = {}
        for name, row in zip(SCORED, self._totals[:, target].T.tolist(), strict=True):
            total = dict(zip(_TOTALS, row, strict=True))
            if not (count := total["count"]):
                continue
            compared = total["provider_count"]
            scores[name] = Score(
                count=round(count),
                error=total["error"] / count,
                bias=total["bias"] / count,
                persistence_error=total["persistence_error"] / count,
                coverage=total["inside"] / count,
                confidence=total["confidence"] / count,
                width=total["width"] / count,
                provider_count=round(compared),
                provider_error=total["provider_error"] / compared if compared else None,
                error_beside_provider=total["error_beside_provider"] / compared
                if compared
                else None,
            )
        return scores

    def dump(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            "settled": self._settled,
            "totals": dict(zip(_TOTALS, self._totals.tolist(), strict=True)),
            "issued": pack(self.issued),
            "said": pack(self.said.T, decimals=DECIMALS),
        }

    def restore(self, stored: Mapping[str, Any]) -> None:
        """Take the stored form, or raise `DamagedError` and stay as before."""
        try:
            totals = np.array([stored["totals"][name] for name in _TOTALS], float)
            issued = unpack(stored["issued"]).astype(int)
            shape = (len(issued), *self.said.shape[1:])
            said = unpack(stored["said"], decimals=DECIMALS).reshape(shape[::-1]).T
            restored = int(stored["settled"]), totals.reshape(self._totals.shape), issued, said
        except (KeyError, TypeError, ValueError) as error:
            raise DamagedError(repr(error)) from error
        self._settled, self._totals, self.issued, self.said = restored
