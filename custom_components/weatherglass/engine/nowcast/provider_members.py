"""The members that use a weather provider: its forecast, corrected to this spot."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ..gap_statistics import filled, leading_means
from ..learning import Hedge
from ..series.kinds import HUMIDITY, PRESSURE, TEMPERATURE, Kind
from ..series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Flags, Floats, Ints
from ..series.window import Window
from .bands import Frame
from .blend import BlendInput, BlendSpec, gather
from .heads import DAY_LEADS, FIRST_DAY, LOW, MATURITY, SCORES, lagging, with_summaries
from .provider_hours import ProviderHours, by_lead, daily_cycle, rows_of
from .timeline import PAST_HOURS

INPUTS = 35
SPEC = BlendSpec(
    members={
        "sensors": 0.05,
        "provider": 0.08,
        "provider_shifted": 0.12,
        "provider_corrected": 0.75,
    },
    regressions=1,
    ridge=1.5,
    blend_rate=0.03,
)

_MISS_FADES = 6 * SLOTS_PER_HOUR
_OUTCOMES_TO_TRUST = 48
_SIX_HOURS = 6
"""A head."""
_SURPRISE = np.array([3, 12, 5, 0.2, 3, 0.4], np.float32)[:, None]
"""By series: how far an ordinary day is from the last few."""
_MATURITY = MATURITY[FIRST_DAY]
_SLOWLY = lagging(4)[:LOW, FIRST_DAY]
_REACH = -np.expm1(-_MATURITY / (2.5 * SLOTS_PER_HOUR))
"""By head: how much a provider knows that the sensors do not."""
_TRUST = {TEMPERATURE: 0.8, HUMIDITY: 0.7, PRESSURE: 1.0}
"""How far to follow a provider before its errors at this spot are known."""
_NARROWING = 1.3
"""The power of the share of error left, by which the band narrows.

At 1, a band with a simulated provider narrowed less than the error fell, and held over 90 %.
"""
_TAILS = 1.2 * SCORES * (1 + 0.035 * SCORES**2)
"""By level: the quantiles of a somewhat heavy-tailed error whose mean size is 1."""


@dataclass(frozen=True)
class Misses:
    """How the readings have differed from the provider, by (issue, target, ...)."""

    kinds: Sequence[Kind]
    offset: Floats
    cycle: Floats
    """By hours ahead: the usual part for the time of day."""
    recent_cycle: Floats
    unusual: Floats
    """By hours ago: what those two leave."""

    @classmethod
    def of(cls, hours: ProviderHours, window: Window, issued: Ints) -> Self:
        """Compare the last two weeks of a window that holds a place's air."""
        kinds = [series.kind for series in window.series]
        columns = window.index(issued)[:, None] - SLOTS_PER_HOUR * np.arange(PAST_HOURS + 1)
        readings = window.values[:, columns].swapaxes(0, 1)
        misses = readings - hours.past[:, rows_of(kinds)]
        misses[..., 0] = readings[..., 0] - hours.ahead[:, rows_of(kinds), 0]
        offset, cycle = daily_cycle(misses, 10)
        unusual = filled(misses[..., :25] - offset - cycle[..., 24::-1])
        return cls(kinds, offset, cycle, daily_cycle(misses, 1.5)[1], unusual)


def forecasts(hours: ProviderHours, misses: Misses, *, indoor: bool) -> tuple[Floats, Floats]:
    """Return the provider's forecast by head: as it is, and shifted by its known misses."""
    raw = by_lead(hours.ahead[:, rows_of(misses.kinds)])
    fading = misses.unusual[..., :1] * np.exp(-DAY_LEADS / _MISS_FADES)
    shifted = raw + misses.offset + by_lead(misses.cycle) + fading
    # A barometer's height is an offset and not an error; and no provider forecasts a room.
    is_pressure = np.array([[kind == PRESSURE] for kind in misses.kinds])
    paths = np.stack([np.where(is_pressure, raw + misses.offset, raw), shifted])
    if indoor:
        paths = np.where(is_pressure, paths, np.nan)
    heads = with_summaries(paths)
    heads[..., LOW:][np.isnan(paths).any(-1)] = np.nan
    return heads[0], heads[1]


@dataclass(frozen=True)
class Unlinked:
    """What the sensors alone forecast, by (issue, target, head), in units of the head's scale."""

    change: Floats
    spread: Floats
    """By level."""


def blend_input(
    hours: ProviderHours,
    misses: Misses,
    theirs: tuple[Floats, Floats],
    frame: Frame,
    sensors: Unlinked,
    hedge: Hedge,
) -> BlendInput:
    """Gather the members. `hedge` is that of the blend that they go to."""
    raw, shifted = ((path - frame.now) / frame.scale for path in theirs)
    direct = np.isfinite(shifted)
    disagreement = filled(shifted - sensors.change)
    level, usual = daily_cycle(hours.past, 3)
    anomaly = hours.ahead - level - usual

    own = anomaly[:, rows_of(misses.kinds)]
    cycles = [misses.recent_cycle - misses.cycle, misses.cycle - misses.cycle[..., :1]]
    timing = [by_lead(own, later) - by_lead(own) for later in (-1, 1)]
    paths = with_summaries(np.stack([*map(by_lead, cycles), *timing], 2)).swapaxes(2, 3)
    lately = leading_means(misses.unusual, 1, 4, 25) / frame.scale[..., _SIX_HOURS, None]
    inputs = gather(
        raw.shape,
        np.stack([disagreement, raw - shifted, sensors.change / 2], -1),
        np.array([0.3]),
        lately[:, :, None] * direct[..., None],
        paths / frame.scale[..., None] * direct[..., None],
        *_weather(anomaly - anomaly[..., :1]),
        *_weather(anomaly),
    )

    covered = np.isfinite(with_summaries(by_lead(hours.ahead))).any(1, keepdims=True)
    trust = np.array([[_TRUST[kind]] for kind in misses.kinds])
    anchor = sensors.change + trust * _REACH * disagreement
    return BlendInput(
        members=np.stack([sensors.change, raw, shifted], -1),
        anchors=np.where(covered, anchor, np.nan)[..., None],
        inputs=inputs.clip(-10, 10),
        spread=_spread(sensors.spread, frame.scale, direct, hedge),
    )


def _weather(anomaly: Floats) -> list[Floats]:
    """Return inputs for any target: the provider's anomalies, and a slow response to them."""
    path = 0.5 * filled(by_lead(anomaly)) / _SURPRISE
    return [part.swapaxes(1, 2)[:, None] for part in (with_summaries(path), path @ _SLOWLY)]


def _spread(alone: Floats, scale: Floats, direct: Flags, hedge: Hedge) -> Floats:
    """Narrow the sensors' own band by the share of the error that the provider has removed.

    The more that is, the less the sensors' own doubts say, and the more the band rests on the
    plain size of recent errors.
    """
    errors = filled(hedge.errors)
    trust = hedge.counts[..., -1] / (hedge.counts[..., -1] + _OUTCOMES_TO_TRUST)
    expected = 1 - 0.35 * _REACH * np.sqrt(_MATURITY / SLOTS_PER_DAY) * direct
    measured = np.minimum((errors[..., -1] + 0.005) / (errors[..., 0] + 0.005), 1)
    share = (expected + trust * (measured**_NARROWING - expected))[..., None]
    plain = (errors[..., -1] / scale)[..., None] * _TAILS
    return share * alone + np.minimum(1.4 * trust * (1 - measured), 0.8)[..., None] * (
        plain - share * alone
    )
