"""The members that use a weather provider: its forecast, corrected to this spot."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..grid import Window
from ..physics import dew_point, sun_height
from ..quantities import HOUR, TARGETS, Channel, Floats, Ints, Site
from .blend import Opinions, Recipe, Verdict
from .features import Features
from .gappy import filled, halving, mean, weighted_means
from .heads import LEADS, LOW, MATURITY, with_extremes
from .horizon import SLOW
from .timeline import PAST_HOURS

RECIPE = Recipe(
    members={"sensors": 0.1, "provider": 0.08, "provider_shifted": 0.12, "provider_corrected": 0.7},
    regressions=1,
    inputs=26,
    ridge=3,
    blend_rate=0.05,
    band_rate=0.0008,
    band_eagerness=8,
)
K: dict[str, float] = dict(tau=4, hl=7, trust=0.7, narrow=0.35, sh=0.3)

_DAYS = PAST_HOURS // 24
_HOURS = np.arange(-PAST_HOURS, 26)
# Typical surprises in temperature, humidity, pressure, sunshine and dew point.
_SURPRISE = np.array([3, 12, 5, 0.2, 3], np.float32)[:, None]


@dataclass(frozen=True)
class Said:
    """A provider's values at the issue's minute of each hour, by (issue, series, ...).

    The series are the targets, then sunshine and dew point.
    """

    past: Floats
    """By hours ago, from 0."""
    ahead: Floats
    """By hours ahead, from 0 to 25."""

    @classmethod
    def of(cls, views: Floats, issued: Ints, site: Site) -> Self:
        """Read views of the timeline."""
        share = (issued % HOUR / HOUR).astype(np.float32)[:, None, None]
        this, following = views[..., : len(_HOURS)], views[..., 1 : len(_HOURS) + 1]
        values = np.where(share > 0, this + share * (following - this), this)
        sun = sun_height(issued[:, None] + _HOURS * HOUR, site).clip(0)
        values[:, 3] = sun * (1 - values[:, 3] / 100)
        dew = dew_point(values[:, :1].clip(-90, 90), values[:, 1:2])
        values = np.concatenate([values, dew], 1)
        ahead = values[..., PAST_HOURS:].copy()
        # Many providers start at the next whole hour.
        ahead[..., 0] = np.where(np.isnan(ahead[..., 0]), ahead[..., 1], ahead[..., 0])
        return cls(values[..., PAST_HOURS::-1], ahead)


def _by_lead(hourly: Floats, shift: int = 0) -> Floats:
    """Take values by hours ahead from 0 to values by lead, `shift` hours later."""
    quarter = 0.75 * hourly[..., :1] + 0.25 * hourly[..., 1:2]
    return np.concatenate([quarter, hourly[..., 1 + shift : 25 + shift]], -1)


def _daily_cycle(past: Floats, half_life: float) -> tuple[Floats, Floats]:
    """Return the recent mean, and the usual departure from it by hours ahead from 0 to 25."""
    days = past[..., 1:].reshape(*past.shape[:2], _DAYS, 24)[..., ::-1]
    weights = halving(_DAYS, half_life)[None]
    level = weighted_means(halving(PAST_HOURS + 1, half_life * 24)[None], past[..., None])[..., 0]
    seen = weights @ np.isfinite(days).astype(np.float32)
    cycle = (weights @ filled(days - level[..., None]) / (seen + 1))[..., 0, :]
    return level, cycle[..., np.arange(26) % 24]


def opinions(
    said: Said, window: Window, issued: Ints, site: Site, features: Features, sensors: Verdict
) -> tuple[Opinions, Floats]:
    """Gather the members, and return also the provider's own forecast by (issue, target, head)."""
    own = np.s_[:, : len(TARGETS)]
    columns = window.index(issued)[:, None] - HOUR * np.arange(PAST_HOURS + 1)
    misses = window.values[: len(TARGETS), columns].swapaxes(0, 1) - said.past[own]
    misses[..., 0] = features.now - said.ahead[own][..., 0]
    offset, cycle = _daily_cycle(misses, K["hl"])
    _, recent_cycle = _daily_cycle(misses, 1.5)
    unusual = filled(misses[..., :25] - offset - cycle[..., 24::-1])
    fading = np.exp(-LEADS / (K["tau"] * HOUR))

    raw = _by_lead(said.ahead[own])
    shifted = raw + offset + _by_lead(cycle) + unusual[..., :1] * fading
    # A barometer's height is an offset and not an error. A room is not what a provider forecasts.
    raw[:, Channel.PRESSURE] += offset[:, Channel.PRESSURE]
    if site.indoor:
        raw[:, : Channel.PRESSURE] = shifted[:, : Channel.PRESSURE] = np.nan
    complete = np.where(
        np.isnan(raw).any(-1, keepdims=True) & (np.arange(len(MATURITY)) >= LOW), np.nan, 0
    )
    raw, shifted = (with_extremes(path) + complete for path in (raw, shifted))
    raw_change, shifted_change = (
        (path - features.now[..., None]) / features.scale for path in (raw, shifted)
    )

    level, usual = _daily_cycle(said.past, 3)
    anomaly = said.ahead - level - usual
    turn = filled(_by_lead(anomaly - anomaly[..., :1])) / _SURPRISE
    disagreement = filled(shifted_change - sensors.change)

    def timing(shift: int) -> Floats:
        moved = _by_lead(anomaly[own], shift) - _by_lead(anomaly[own])
        return with_extremes(filled(moved))

    wide = features.scale[..., 6:7]
    mine = [
        disagreement,
        filled(raw_change - shifted_change) * (np.arange(3) != 2)[:, None],
        filled(sensors.change) / 2,
        np.full_like(disagreement, 0.3),
        *(
            np.broadcast_to(mean(unusual[..., :hours])[..., None] / wide, disagreement.shape)
            for hours in (1, 4, 25)
        ),
        with_extremes(_by_lead(recent_cycle - cycle)) / features.scale,
        with_extremes(_by_lead(cycle - cycle[..., :1])) / features.scale,
        timing(-1) / features.scale,
        timing(1) / features.scale,
    ]
    if site.indoor:
        mine[4:] = [part * (np.arange(3) == 2)[:, None] for part in mine[4:]]
    ahead = filled(_by_lead(anomaly)) / _SURPRISE
    shared = np.concatenate([with_extremes(turn), turn @ SLOW, ahead @ SLOW], 1) * K["sh"]
    shared = shared.swapaxes(1, 2)[:, None].repeat(len(TARGETS), 1)
    inputs = np.concatenate([np.stack(mine, -1), shared], -1, dtype=np.float32).clip(-10, 10)

    covered = np.isfinite(with_extremes(_by_lead(said.ahead))).any(1, keepdims=True)
    reach = -np.expm1(-MATURITY / (2.5 * HOUR)) * np.isfinite(shifted_change)
    anchor = np.where(covered, sensors.change + K["trust"] * reach * disagreement, np.nan)
    return Opinions(
        given=np.stack([sensors.change, raw_change, shifted_change], -1),
        anchors=anchor[..., None],
        inputs=inputs,
        spread=sensors.spread
        * (1 - K["narrow"] * reach * np.sqrt(MATURITY / MATURITY[-1]))[..., None],
    ), raw
