"""Features that differ from head to head."""

import numpy as np

from ..air.physics import humidity_after, solar_angle, sun_height
from ..gappy import filled, leading_means
from ..series.quantities import HOUR, Channel, Floats, Ints, Site, is_weekend
from .analogues import Analogues, Kernel
from .context import SETPOINT_REACH
from .heads import HIGH, LEADS, LOW, MATURITY, gather, with_extremes
from .past import OWN, Past
from .scale import Scale
from .schedule import Schedule

_LARGEST_TERM = 25
_TERMS_BY_HEAD = 24
_HOURS_BACK = np.maximum(MATURITY // HOUR, 1)
_HEADS = np.arange(len(MATURITY))
_IDENTITY = np.stack(
    [
        np.log(MATURITY / 72),
        MATURITY / 144 - 1,
        _HEADS == 0,
        _HEADS == 1,
        _HEADS == LOW,
        _HEADS == HIGH,
    ]
)
_apart = np.abs(_HEADS[:, None] - _HEADS)
_SMOOTHING = np.where(
    (_HEADS[:, None] < LOW) & (_HEADS < LOW), np.maximum(3 - _apart, 0), _apart == 0
)
_SMOOTHING = (_SMOOTHING / _SMOOTHING.sum(0)).astype(np.float32)


def _lagging(hours: float) -> Floats:
    """Return the matrix that takes a forcing by lead to a first-order response by head."""
    reached = np.exp(-np.maximum(MATURITY - np.append(0, LEADS)[:, None], 0) / (hours * HOUR))
    return np.diff(reached, axis=0).astype(np.float32)


_QUICK, SLOW = _lagging(1), _lagging(4)


def list_terms(past: Past, scale: Scale, analogues: Analogues, schedule: Schedule) -> Floats:
    """Return (issue, target, head, term): simple forecasts of the change, and pulls on it."""
    by_head, unit = scale.by_head[OWN][:, :, None], scale.unit[OWN][:, :, None]
    change, hourly = analogues.change[OWN], past.hourly[OWN]
    levels = [Kernel.YESTERDAY, Kernel.DAYS, Kernel.MONTH, Kernel.SAME_KIND_OF_DAY, Kernel.ALIKE]
    surprise = (hourly[..., 1:25] - analogues.approach[OWN])[..., [0, 2, 7]]

    temperature, humidity = past.now[:, :1], past.now[:, 1:2]
    warming = analogues.change[:, Channel.TEMPERATURE, Kernel.DAYS]
    drying = np.zeros_like(by_head)
    drying[:, Channel.HUMIDITY, 0] = humidity_after(temperature, humidity, warming) - humidity
    return gather(
        change / by_head,
        analogues.quantiles[:, :, None, :, 2] / by_head,
        change[:, :, [Kernel.DAYS, Kernel.ALIKE]] @ _SMOOTHING / by_head,
        analogues.reversion[:, :, None] / by_head,
        drying / by_head,
        _overrides(schedule, warming[:, None, :LOW], humidity) / by_head,
        (change[:, :, levels] + analogues.start[OWN][..., levels, None]) / unit,
        analogues.median_level[:, :, None] / unit,
        leading_means(hourly, 7, 25, 169)[..., None] / unit,
        surprise[..., None] / unit,
        (past.recent[OWN][..., [1, 2, 4, 12]] / scale.by_lag[OWN][..., 1:2])[..., None],
    ).clip(-_LARGEST_TERM, _LARGEST_TERM)


def _overrides(schedule: Schedule, expected: Floats, humidity: Floats) -> Floats:
    """Return (issue, target, term, head): what unusual setpoints would add to the usual change.

    A heater or cooler that runs more acts sooner than one that runs less, so those are kept apart.
    """
    raised = (schedule.ahead - np.maximum(schedule.usual, expected)).clip(0, SETPOINT_REACH / 2)
    lowered = (schedule.ahead - np.minimum(schedule.usual, expected)).clip(-SETPOINT_REACH / 2, 0)
    more_and_less = raised + lowered[:, ::-1]
    warming = np.concatenate([more_and_less @ _QUICK, more_and_less @ SLOW], 1)
    # Relative humidity falls by about 6 % of itself for each degree.
    return np.stack([warming, -0.06 * humidity[..., None] * warming, 0 * warming], 1)


def describe_heating(schedule: Schedule) -> Floats:
    """Return (issue, feature, head): how the setpoints will move, and how hard they will pull."""
    gaps = schedule.ahead.clip(-SETPOINT_REACH, SETPOINT_REACH)
    shifts = gaps - schedule.earlier[..., :1].clip(-SETPOINT_REACH, SETPOINT_REACH)
    pull = np.maximum(gaps[:, :1], 0) + np.minimum(gaps[:, 1:], 0)
    parts = [with_extremes(shifts), shifts @ _QUICK, shifts @ SLOW, pull @ _QUICK]
    return filled(np.concatenate(parts, 1))


def describe_heads(
    past: Past,
    scale: Scale,
    analogues: Analogues,
    heating: Floats,
    terms: Floats,
    issued: Ints,
    local: Ints,
    site: Site,
) -> Floats:
    """Return (issue, target, head, feature)."""
    count, by_head = len(issued), scale.by_head[:, :, None]
    own = by_head[OWN]
    others = analogues.change[:, :, [Kernel.YESTERDAY, Kernel.WEEKS]] / by_head
    sun = np.maximum(sun_height(issued[:, None] + np.append(0, LEADS), site), -0.1)
    sunning = (sun[:, None, 1:] - sun[:, None, :1]).astype(np.float32)
    angles = solar_angle(issued[:, None, None] + MATURITY, site) * [[1], [2]]

    shared = [
        others.reshape(count, -1, len(MATURITY)),
        2 * with_extremes(sun[:, None, 1:]),
        2 * with_extremes(sunning),
        3 * sunning @ SLOW,
        np.sin(angles),
        np.cos(angles),
        is_weekend(local[:, None, None] + MATURITY) * site.indoor,
        heating,
    ]
    features = gather(
        terms[..., :_TERMS_BY_HEAD].swapaxes(2, 3),
        analogues.quantiles[..., [0, 1, 3, 4]].swapaxes(2, 3) / own,
        analogues.scatter / own,
        np.log(own / scale.unit[OWN][..., None]),
        scale.step[OWN][..., None] / own,
        past.hourly[OWN][:, :, None, _HOURS_BACK] / own,
        np.concatenate(shared, 1, dtype=np.float32)[:, None],
        _IDENTITY[None, None],
    )
    return np.arcsinh(features)
