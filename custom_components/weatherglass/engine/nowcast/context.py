"""Features that describe the moment of issue."""

import numpy as np

from ..air.physics import solar_angle, sun_height
from ..gappy import filled, leading_means, mean
from ..series.quantities import DAY, HOUR, TARGETS, Channel, Floats, Ints, Site, is_weekend
from .analogues import Analogues, Kernel
from .past import DEW_POINT, Past
from .scale import Scale
from .schedule import OFF, Schedule

SETPOINT_REACH = 8
"""Degrees beyond which a setpoint is as good as off, or on for good."""
TRENDS = [3, 6, 11, 16]
"""In a series' outline: its change over 1 and 6 hours, its 3-hour surprise, and its day's mean."""


def describe_issue(
    series: tuple[Floats, Floats],
    past: Past,
    schedule: Schedule,
    issued: Ints,
    local: Ints,
    site: Site,
) -> Floats:
    """Return (issue, target, feature): the target in detail, every series in outline, the place."""
    outline, detail = series
    shared = np.hstack(
        [outline.reshape(len(issued), -1), _air(past, schedule), _calendar(issued, local, site)]
    )
    count = len(TARGETS)
    parts = [
        outline[:, :count],
        detail[:, :count],
        shared[:, None].repeat(count, 1),
        np.eye(count)[None].repeat(len(issued), 0),
    ]
    return filled(np.concatenate(parts, -1, dtype=np.float32))


def describe_series(past: Past, scale: Scale, analogues: Analogues) -> tuple[Floats, Floats]:
    """Return (issue, series, feature) twice: in outline, and in detail."""
    hourly, recent, unit, hour = past.hourly, past.recent, scale.unit, scale.by_lag[..., 1:2]
    present = np.where(np.isfinite(past.now), 1, np.nan).astype(np.float32)[..., None]
    days = mean(past.before)
    means = leading_means(days, 1, 4, days.shape[-1])
    surprise = hourly[..., 1:25] - analogues.approach
    moves = np.abs(np.diff(recent))
    pace = leading_means(moves, HOUR, moves.shape[-1]) / hour * 4

    outline = [
        recent[..., [2, 4, 8, 12]] / hour,
        hourly[..., [2, 3, 6, 12, 24, 48]] / unit,
        surprise[..., [0, 2, 5, 11]] / unit,
        analogues.start[..., [Kernel.DAYS, Kernel.MONTH]] / unit,
        means / unit,
        pace[..., 1:],
        scale.unrest[..., 1, :],
        scale.size,
        present,
    ]
    detail = [
        recent[..., [1, 3, 5, 6, 7, 10, 15, 18, 21, 24, 30]] / hour,
        hourly[..., [4, 5, *range(7, 12), *range(13, 24), 25, 26, 27, 30, 33, 36, 40, 44]] / unit,
        surprise[..., [1, 3, 7, 9, 14, 17, 20, 22]] / unit,
        analogues.start[..., Kernel.WEEKS :] / unit,
        days[..., 1:7] / unit,
        *(
            pick.reduce(hourly[..., :hours], -1, keepdims=True) / unit
            for pick in (np.fmin, np.fmax)
            for hours in (25, 169)
        ),
        np.log(scale.by_lag / unit),
        scale.unrest[..., [0, 2, 3, 5], :].reshape(*past.now.shape, -1),
        scale.step / hour,
        pace[..., :1],
        (moves > 0).sum(-1, keepdims=True) / moves.shape[-1],
        np.logical_and.accumulate(moves == 0, -1).sum(-1, keepdims=True) / 4,
        2 * leading_means(np.isfinite(hourly).astype(np.float32), 4, 25, 73, 169, 673),
    ]
    first, second = (np.concatenate(part, -1, dtype=np.float32) for part in (outline, detail))
    return np.arcsinh(first) * present, np.arcsinh(second)


def _air(past: Past, schedule: Schedule) -> Floats:
    temperature, outdoor = (
        past.now[:, Channel.TEMPERATURE],
        past.now[:, Channel.OUTDOOR_TEMPERATURE],
    )
    humidity = past.now[:, Channel.HUMIDITY]
    gaps = schedule.earlier.clip(-SETPOINT_REACH, SETPOINT_REACH)
    running = np.abs(schedule.earlier[..., :1]) < OFF / 2
    setpoints = [gaps[..., :1], gaps[..., [1, 2, 4]] - gaps[..., :1], mean(gaps)[..., None], 1]
    return np.column_stack(
        [
            np.tanh((temperature - 15) / 20),
            (humidity - 60) / 25,
            np.exp((humidity - 100) / 5),
            np.tanh((outdoor - temperature) / 15),
            np.tanh((outdoor - past.now[:, DEW_POINT]) / 15),
            *((np.arcsinh(part) * running).reshape(len(gaps), -1) for part in setpoints),
        ]
    )


def _calendar(issued: Ints, local: Ints, site: Site) -> Floats:
    angles = solar_angle(issued, site)[:, None] * [1, 2]
    noon = issued - np.rint(angles[:, 0] / (2 * np.pi) * DAY).astype(int) + DAY // 2
    return np.column_stack(
        [
            np.sin(angles),
            np.cos(angles),
            sun_height(np.column_stack([issued, issued - 2 * HOUR, noon]), site) * 2,
            is_weekend(local[:, None] + DAY * np.arange(-1, 2)) * site.indoor,
            np.full(len(issued), site.indoor),
        ]
    )
