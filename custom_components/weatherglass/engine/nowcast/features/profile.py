"""Where a series usually stands at each hour, over eight weeks.

"The change from now" is a poor start for a load whose last hour was a kettle. These features
measure readings from the series' own median, and offer levels that a forecast can start from.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...gap_statistics import Ranked, filled, halving, leading_means, mean, weighted_means
from ...series.slots import SLOTS_PER_DAY, Floats, Ints, is_weekend
from ..heads import CURVE, FIRST_DAY_HOURS, HEADS, IS_LEAD, LOW, MATURITY, SMOOTHING
from .blocks import Block, column, columns, joined, picked
from .past import DAYS, Past
from .precedents import precedents

TAIL_LEVELS = (0.02, 0.06, 0.5, 0.85, 0.94, 0.98)

_LEVELS = (0.1, 0.3, 0.5, 0.7, 0.9)
_MIDDLE = _LEVELS.index(0.5)
_OVERALL_LEVELS = (0.02, 0.25, 0.5, 0.75, 0.9, 0.98)
_NEXT_HOUR = 0.35
"""What a reading an hour earlier or later counts for, in the tails of an hour's readings."""
_LATELY_HOURS = (6, 24)
_FORTNIGHT = 14
_AGO = np.arange(1, DAYS + 1)
_DAYS_SHOWN = (1, 2, 3, 4, 5, 6, 7, 14, 21)
_HALF_LIVES = (0.5, 3, 24)
"""In hours: how far back to look for how today compares with the usual."""
_LAST_HOURS = np.stack([halving(72, hours) for hours in _HALF_LIVES])
_NEW_LEVEL_HALF_LIVES = (10, 48)
_FARTHEST = 200
"""In units of a head's scale."""
_NEIGHBOURS = {
    "hour_before": np.insert(np.append(CURVE[0], CURVE[:-1]), LOW, HEADS[~IS_LEAD]),
    "hour_after": np.insert(np.append(CURVE[1:], CURVE[-1]), LOW, HEADS[~IS_LEAD]),
}
"""By head: the one next to it on the curve. A summary of the day has only itself."""


@dataclass(frozen=True)
class Profile:
    """Arrays by (issue, series, ...), in the series' units, relative to the reading now."""

    past: Past
    unit: Floats
    overall: Floats
    """By level: quantiles of all hours of the last two weeks."""
    lately: dict[int, Floats]
    """For a number of last hours, their quantiles by level."""
    days: Floats
    """By (head, days ago from 1): the reading at the valid time."""
    usual: dict[str, Floats]
    """For each way to weight earlier days, the quantiles of `days` by (head, level)."""
    tails: Floats
    """By (head, tail level): the same with the hours either side, as rare readings need more."""

    @classmethod
    def of(cls, past: Past, unit: Floats, local: Ints) -> Self:
        """Rank the past of each issue, at the local slots `local`."""
        hours = _FORTNIGHT * 24
        overall = Ranked(past.hourly[..., :hours]).quantiles(halving(hours, 120), _OVERALL_LEVELS)
        lately = {
            span: Ranked(past.hourly[..., :span]).quantiles(halving(span, span), _LEVELS)
            for span in _LATELY_HOURS
        }
        days = past.after(DAYS).swapaxes(2, 3)
        ranked = Ranked(days)
        weightings = {
            "week": halving(DAYS, 4),
            "season": halving(DAYS, 25),
            "same_kind_of_day": _same_kind_of_day(local),
            "alike": _alike(past, unit),
        }
        usual = {}
        for name, weights in weightings.items():
            quantiles = ranked.quantiles(weights, _LEVELS)
            # On its first day, a series has not yet seen most hours.
            usual[name] = np.where(np.isnan(quantiles), lately[24][:, :, None], quantiles)
        usual["nearby_hours"] = SMOOTHING.T @ usual["season"]
        return cls(past, unit, overall, lately, days, usual, _tails(days))

    def at_issue(self, lowest: Floats) -> Block:
        """Describe the last hours and days, given each series' lowest possible reading."""
        past = self.past
        readings = joined(
            past.now.shape,
            picked("hours_ago", past.hourly, range(25)),
            picked("mean_days_ago", mean(past.before(7)), range(8)),
            columns("overall", _OVERALL_LEVELS, self.overall),
            *(columns(f"last_hours.{span}", _LEVELS, q) for span, q in self.lately.items()),
            column("lowest_possible", np.maximum(lowest - past.now, -20 * self.unit[..., 0])),
        )
        return joined(
            past.now.shape,
            columns(
                "standing", readings.names, self._standing(readings.values[:, :, None])[:, :, 0]
            ),
            *self._regularity(),
        )

    def anchors(self) -> Block:
        """Return levels that a forecast may start from, by (issue, series, head)."""
        usual, overall = self.usual, self.overall[:, :, None]
        week, envelope = usual["week"][..., _MIDDLE], usual["week"][..., -1]
        departures = weighted_means(_LAST_HOURS, self._departures(week)[..., :72, None])
        standing = self._standing(self.past.hourly[:, :, None])[:, :, 0]
        return joined(
            week.shape,
            column("now", np.zeros_like(week)),
            column("floor", overall[..., 0]),
            *(
                column(f"last_hours.{span}", quantiles[..., _MIDDLE, None])
                for span, quantiles in self.lately.items()
            ),
            *(columns(name, _LEVELS, quantiles) for name, quantiles in usual.items()),
            columns("days_ago", (1, 7), self._on_days((1, 7))),
            columns("shifted", _HALF_LIVES, week[..., None] + departures.swapaxes(2, 3)),
            columns("share_of_envelope", _HALF_LIVES, self._in_proportion(envelope)),
            *(
                column(f"{name}.smoothed", usual[name][..., _MIDDLE] @ SMOOTHING)
                for name in ("week", "same_kind_of_day", "alike")
            ),
            *(self._at_new_level(name) for name in ("nearby_hours", "same_kind_of_day")),
            *precedents(self.past, standing, self.unit),
        )

    def at_valid_time(self, anchors: Block, scale: Floats) -> Block:
        """Describe each head's hour on earlier days, given the anchors and the heads' scale."""
        week, season = self.usual["week"], self.usual["season"]
        others = [days for days in _DAYS_SHOWN if days not in (1, 7)]
        readings = joined(
            scale.shape,
            anchors,
            columns("days_ago", others, self._on_days(others)),
            column("highest", np.fmax.reduce(self.days[..., : 2 * _FORTNIGHT], -1)),
            column("lowest", np.fmin.reduce(self.days[..., : 2 * _FORTNIGHT], -1)),
            column(
                "mean", weighted_means(halving(DAYS, 10)[None], self.days.swapaxes(2, 3))[:, :, 0]
            ),
            *(column(name, week[:, :, heads, _MIDDLE]) for name, heads in _NEIGHBOURS.items()),
            columns("tails", TAIL_LEVELS, self.tails),
        )
        widths = joined(
            scale.shape,
            columns("week", _LEVELS[1:], np.diff(week)),
            columns("season", _LEVELS[1:], np.diff(season)),
            columns("tails", TAIL_LEVELS[1:], np.diff(self.tails)),
        )
        log_widths = np.log(np.maximum(widths.values, 0) / scale[..., None] + 0.01) / 2 + 0.5
        return joined(
            scale.shape,
            columns("standing", readings.names, self._standing(readings.values)),
            columns("width", widths.names, log_widths),
        )

    def _standing(self, readings: Floats) -> Floats:
        """Measure readings, by (issue, series, any, any), from the median: finely when near it."""
        median = self.overall[..., _OVERALL_LEVELS.index(0.5), None, None]
        return np.arcsinh(4 * (readings - median) / self.unit[..., None]) / 2

    def _on_days(self, ago: tuple[int, ...] | list[int]) -> Floats:
        """Return the readings at the valid time so many days ago, or else the usual one."""
        readings = self.days.take(np.subtract(ago, 1), -1)
        return np.where(np.isnan(readings), self.usual["week"][..., _MIDDLE, None], readings)

    def _departures(self, by_head: Floats) -> Floats:
        """Return the last two weeks' readings, by hours ago, less a daily curve."""
        return self.past.hourly[..., : _FORTNIGHT * 24] - _backwards(by_head, _FORTNIGHT)

    def _at_new_level(self, weighting: str) -> Block:
        """Move a usual day by the median departure from it lately, which ignores spikes."""
        usual = self.usual[weighting][..., _MIDDLE]
        departures = Ranked(self._departures(usual)[..., : 7 * 24])
        shifts = [departures.quantiles(halving(7 * 24, h), (0.5,)) for h in _NEW_LEVEL_HALF_LIVES]
        moved = np.stack([usual + shift for shift in shifts], -1)
        return columns(f"{weighting}.at_new_level", _NEW_LEVEL_HALF_LIVES, moved)

    def _in_proportion(self, envelope: Floats) -> Floats:
        """Scale a daily envelope by the share of it that the last hours reached.

        For a roof, the envelope is a clear day and the share is how clear the sky has been.
        """
        floor = self.overall[..., :1]
        reached = self.past.hourly[..., :72] - floor
        possible = np.where(np.isnan(reached), 0, _backwards(envelope, 3) - floor)
        doubt = 0.05 * self.unit
        reached, possible = (
            filled(hours)[:, :, None] @ _LAST_HOURS.T for hours in (reached, possible)
        )
        share = (reached + 0.6 * doubt[..., None]) / (np.maximum(possible, 0) + doubt[..., None])
        return floor[..., None] + (envelope - floor)[..., None] * share.clip(0, 2)

    def _regularity(self) -> list[Block]:
        """Say how closely the series keeps to its usual day, and how long a departure lasts."""
        departures = self._departures(self.usual["season"][..., _MIDDLE]) / self.unit
        spans, lags = (6, 24, 72, _FORTNIGHT * 24), (1, 2, 4, 12, 24, 48)
        lasting = [mean(np.abs(departures[..., lag:] - departures[..., :-lag])) for lag in lags]
        hourly, days = self.past.hourly / self.unit, (2, 6, 7, 8)
        repeats = [mean(np.abs(hourly[..., :672] - hourly[..., 24 * d :][..., :672])) for d in days]
        return [
            picked("departure", np.arcsinh(2 * departures[..., :25]), (0, 1, 2, 3, 4, 6, 12, 24)),
            columns("mean_departure", spans, np.arcsinh(2 * leading_means(departures, *spans))),
            columns(
                "departure_size", spans, np.log(leading_means(np.abs(departures), *spans) + 0.02)
            ),
            columns("departure_change", lags, np.log(np.stack(lasting, -1) + 0.02)),
            columns("change_over_days", days, 2 * np.log(np.stack(repeats, -1) + 0.02)),
        ]


def scaled(anchors: Block, scale: Floats) -> Block:
    """Put anchors in units of each head's scale."""
    return Block(anchors.names, (anchors.values / scale[..., None]).clip(-_FARTHEST, _FARTHEST))


def _tails(days: Floats) -> Floats:
    hours = [days, *(days[:, :, heads] for heads in _NEIGHBOURS.values())]
    by_age = halving(DAYS, 14)
    weights = np.concatenate([by_age, _NEXT_HOUR * by_age, _NEXT_HOUR * by_age])
    return Ranked(np.concatenate(hours, -1)).quantiles(weights, TAIL_LEVELS)


def _backwards(by_head: Floats, days: int) -> Floats:
    """Lay the next 24 hours' curve over some earlier days, by hours ago."""
    return np.tile(by_head[..., FIRST_DAY_HOURS][..., ::-1], days)


def _same_kind_of_day(local: Ints) -> Floats:
    """Weight days, by (issue, 1, head, days ago), for being the valid time's kind of day."""
    valid = local[:, None, None, None] + np.where(IS_LEAD, MATURITY, SLOTS_PER_DAY // 2)[:, None]
    week = is_weekend(valid - SLOTS_PER_DAY * np.arange(1, 8)) == is_weekend(valid)
    by_weekday = np.where(week, np.float32(1), np.float32(0.08))
    by_weekday[..., -1] = 2.5
    return by_weekday[..., (_AGO - 1) % 7] * halving(DAYS, 20)


def _alike(past: Past, unit: Floats) -> Floats:
    """Weight days, by (issue, series, 1, days ago), for having stood where today does."""
    hours = past.hourly[..., :-1].reshape(*past.now.shape, DAYS + 1, 24)
    apart = np.sqrt(np.abs(hours[:, :, 1:] - hours[:, :, :1]) / unit[..., None])
    distance = weighted_means(halving(24, 5)[None], apart.swapaxes(2, 3))
    distance = np.where(np.isnan(apart[..., 0])[:, :, None], np.nan, distance)
    relative = distance / (mean(distance)[..., None] + 1e-3)
    return (filled(np.exp(-7 * relative)) + 1e-6) * halving(DAYS, 25)
