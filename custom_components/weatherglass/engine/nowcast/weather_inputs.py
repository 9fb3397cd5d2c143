"""A provider's cloud and temperature, put as inputs for series that it does not forecast itself.

Each function returns inputs by (issue, target or 1, head, input), with NaN at the heads that the
provider says nothing about.
"""

import numpy as np

from ..air.physics import sun_height
from ..gap_statistics import filled, halving, weighted_means
from ..series.rows import PROVIDER_FIELDS, PROVIDER_HOURS
from ..series.slots import SLOTS_PER_HOUR, Floats, Ints, Site
from .heads import FIRST_DAY_HOURS, LEADS, MATURITY, SUMMARIES, lagging, with_summaries
from .provider_hours import TIMELINE_HOURS, daily_cycle
from .timeline import PAST_HOURS

INPUTS = 12
"""The most that either function returns."""

_TEMPERATURE, _CLOUD = map(PROVIDER_FIELDS.index, ("temperature", "cloud_coverage"))
_USUAL_HALF_LIFE_DAYS = 3
_HEATING_BELOW, _COOLING_ABOVE = 15, 20
_SURPRISE = np.array([4, 4, 4, 0.3], np.float32)[:, None]
"""How far an ordinary day is from the last few: in temperature, cold, heat and sunshine."""
_WARMTH_AND_SUN = [0, 3]
_LIKE_A_HOUSE, _LIKE_A_POOL = lagging(4), 4 * lagging(40)
_FELT_ALREADY = np.exp(-LEADS / (12 * SLOTS_PER_HOUR))
"""By lead: how much of the present weather the sensors' own forecast carries on."""
_SEEN_ALREADY = np.exp(-MATURITY / (3 * SLOTS_PER_HOUR))
"""By head: the same for the present sky."""


def from_warmth(hours: Floats, issued: Ints, site: Site) -> Floats:
    """Say how much warmer and sunnier it will be than usual, and how slow things would follow.

    `hours` are the provider's, by (issue, field, hour of the timeline).
    """
    temperature = hours[:, _TEMPERATURE]
    cold, heat = (_HEATING_BELOW - temperature).clip(0), (temperature - _COOLING_ABOVE).clip(0)
    sun = sun_height(issued[:, None] + TIMELINE_HOURS * SLOTS_PER_HOUR, site).clip(0)
    drivers = np.stack([temperature, cold, heat, sun * _clear(hours)], 1, dtype=np.float32)
    level, cycle = daily_cycle(drivers[..., PAST_HOURS::-1], _USUAL_HALF_LIFE_DAYS)
    usual = level + cycle[..., np.arange(PROVIDER_HOURS) % 24]
    unusual = filled(drivers[..., PAST_HOURS:] - usual) / _SURPRISE

    ahead = _by_lead(unusual[..., 1:])
    news = ahead - _FELT_ALREADY * unusual[..., :1]
    parts = [
        with_summaries(news),
        news @ _LIKE_A_HOUSE,
        news[:, _WARMTH_AND_SUN] @ _LIKE_A_POOL,
        ahead[:, _WARMTH_AND_SUN] @ _LIKE_A_POOL,
    ]
    inputs = np.concatenate(parts, 1).swapaxes(1, 2)
    is_silent = np.isnan(temperature[:, PAST_HOURS + -(-MATURITY // SLOTS_PER_HOUR)])
    return np.where(is_silent[..., None], np.nan, inputs)[:, None]


def from_cloud(hours: Floats, best: Floats, expected: Floats) -> Floats:
    """Say how clear the sky will be, in proportion to what a clear one would yield.

    `best` is that yield and `expected` the sensors' own forecast, by (issue, target, head).
    """
    clear = _clear(hours)[:, None]
    recency = halving(PAST_HOURS + 1, _USUAL_HALF_LIFE_DAYS * 24)[None]
    usual = weighted_means(recency, clear[..., PAST_HOURS::-1, None])[..., 0]
    ahead = clear[..., PAST_HOURS:].copy()
    # Many providers start at the next whole hour.
    ahead[..., 0] = np.where(np.isnan(ahead[..., 0]), ahead[..., 1], ahead[..., 0])

    sky = with_summaries(_by_lead((ahead[..., :-1] + ahead[..., 1:]) / 2)) + np.zeros_like(best)
    # A day's figures depend on the sky of its bright hours.
    brightness = best[..., FIRST_DAY_HOURS] + 1e-6
    sky[..., SUMMARIES] = np.average(sky[..., FIRST_DAY_HOURS], -1, brightness, keepdims=True)
    shares = [sky - 0.5, sky - usual, _SEEN_ALREADY * (sky - ahead[..., :1]), 0.2]
    return np.stack([*(best * share for share in shares), best / 2 - expected], -1)


def _clear(hours: Floats) -> Floats:
    return 1 - hours[:, _CLOUD].clip(0, 100) / 100


def _by_lead(hourly: Floats) -> Floats:
    """Let the first of 48 hours stand for the quarter of an hour too."""
    return np.concatenate([hourly[..., :1], hourly], -1)
