"""The members that use a weather provider: its forecast, corrected to this spot."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..gappy import filled, leading_means
from ..learning import Hedge
from ..series.grid import Window
from ..series.quantities import DAY, HOUR, TARGETS, Channel, Flags, Floats, Ints
from .blend import BlendInput, BlendOutput, BlendSpec
from .features import Features
from .heads import LEADS, LOW, MATURITY, SCORES, gather, with_extremes
from .horizon import SLOW
from .past import OWN
from .provider_hours import ProviderHours, by_lead, daily_cycle
from .timeline import PAST_HOURS

SPEC = BlendSpec(
    members={
        "sensors": 0.05,
        "provider": 0.08,
        "provider_shifted": 0.12,
        "provider_corrected": 0.75,
    },
    regressions=1,
    inputs=35,
    ridge=1.5,
    blend_rate=0.03,
    band_rate=0.0005,
)

_MISS_FADES = 6 * HOUR
_OUTCOMES_TO_TRUST = 48
_SURPRISE = np.array([3, 12, 5, 0.2, 3, 0.4], np.float32)[:, None]
"""By series: how far an ordinary day is from the last few."""
_REACH = -np.expm1(-MATURITY / (2.5 * HOUR))
"""By head: how much a provider knows that the sensors do not."""
_TRUST = np.array([[0.8], [0.7], [1.0]])
"""By target: how far to follow a provider before its errors at this spot are known."""
_TAILS = 1.2 * SCORES * (1 + 0.035 * SCORES**2)
"""By level: the quantiles of a somewhat heavy-tailed error whose mean size is 1."""


@dataclass(frozen=True)
class Misses:
    """How the readings have differed from the provider, by (issue, target, ...)."""

    offset: Floats
    cycle: Floats
    """By hours ahead: the usual part for the time of day."""
    recent_cycle: Floats
    unusual: Floats
    """By hours ago: what those two leave."""

    @classmethod
    def of(cls, hours: ProviderHours, window: Window, issued: Ints) -> Self:
        """Compare the last two weeks."""
        columns = window.index(issued)[:, None] - HOUR * np.arange(PAST_HOURS + 1)
        readings = window.values[: len(TARGETS), columns].swapaxes(0, 1)
        misses = readings - hours.past[OWN]
        misses[..., 0] = readings[..., 0] - hours.ahead[OWN][..., 0]
        offset, cycle = daily_cycle(misses, 10)
        unusual = filled(misses[..., :25] - offset - cycle[..., 24::-1])
        return cls(offset, cycle, daily_cycle(misses, 1.5)[1], unusual)


def forecasts(hours: ProviderHours, misses: Misses, *, indoor: bool) -> tuple[Floats, Floats]:
    """Return the provider's forecast by head: as it is, and shifted by its known misses."""
    raw = by_lead(hours.ahead[OWN])
    fading = misses.unusual[..., :1] * np.exp(-LEADS / _MISS_FADES)
    paths = np.stack([raw, raw + misses.offset + by_lead(misses.cycle) + fading])
    # A barometer's height is an offset and not an error; and no provider forecasts a room.
    paths[0, :, Channel.PRESSURE] += misses.offset[:, Channel.PRESSURE]
    if indoor:
        paths[:, :, : Channel.PRESSURE] = np.nan
    heads = with_extremes(paths)
    heads[..., LOW:][np.isnan(paths).any(-1)] = np.nan
    return heads[0], heads[1]


def blend_input(
    hours: ProviderHours,
    misses: Misses,
    theirs: tuple[Floats, Floats],
    features: Features,
    sensors: BlendOutput,
    hedge: Hedge,
) -> BlendInput:
    """Gather the members. `hedge` is that of the blend that they go to."""
    raw, shifted = ((path - features.now[..., None]) / features.scale for path in theirs)
    direct = np.isfinite(shifted)
    disagreement = filled(shifted - sensors.change)
    level, usual = daily_cycle(hours.past, 3)
    anomaly = hours.ahead - level - usual

    turn, ahead = (
        filled(by_lead(part)) / _SURPRISE for part in (anomaly - anomaly[..., :1], anomaly)
    )
    cycles = [misses.recent_cycle - misses.cycle, misses.cycle - misses.cycle[..., :1]]
    timing = [by_lead(anomaly[OWN], later) - by_lead(anomaly[OWN]) for later in (-1, 1)]
    paths = with_extremes(np.stack([*map(by_lead, cycles), *timing], 2))
    scale = np.where(direct, features.scale, np.nan)[:, :, None]
    inputs = gather(
        *(part[:, :, None] for part in (disagreement, raw - shifted, sensors.change / 2)),
        np.full((1, 1, 1, 1), 0.3),
        leading_means(misses.unusual, 1, 4, 25)[..., None]
        / features.scale[:, :, None, 6:7]
        * direct[:, :, None],
        paths / scale,
        *(
            0.5 * part[:, None]
            for path in (turn, ahead)
            for part in (with_extremes(path), path @ SLOW)
        ),
    )

    covered = np.isfinite(with_extremes(by_lead(hours.ahead))).any(1, keepdims=True)
    anchor = sensors.change + _TRUST * _REACH * disagreement
    return BlendInput(
        members=np.stack([sensors.change, raw, shifted], -1),
        anchors=np.where(covered, anchor, np.nan)[..., None],
        inputs=inputs.clip(-10, 10),
        spread=_spread(sensors.spread, features.scale, direct, hedge),
    )


def _spread(alone: Floats, scale: Floats, direct: Flags, hedge: Hedge) -> Floats:
    """Narrow the sensors' own band by the share of the error that the provider has removed.

    The more that is, the less the sensors' own doubts say, and the more the band rests on the
    plain size of recent errors.
    """
    errors = filled(hedge.errors)
    trust = hedge.counts[..., -1] / (hedge.counts[..., -1] + _OUTCOMES_TO_TRUST)
    expected = 1 - 0.35 * _REACH * np.sqrt(MATURITY / DAY) * direct
    measured = np.minimum((errors[..., -1] + 0.005) / (errors[..., 0] + 0.005), 1)
    share = (expected + trust * (measured - expected))[..., None]
    plain = (errors[..., -1] / scale)[..., None] * _TAILS
    return share * alone + np.minimum(1.4 * trust * (1 - measured), 0.8)[..., None] * (
        plain - share * alone
    )
