"""Features of a place's air: its series as companions, moisture, and the freezing point."""

import numpy as np

from ...series.kinds import HUMIDITY, PRESSURE, TEMPERATURE
from .analogues import Kernel
from .blocks import Block, column, columns
from .companions import row_of
from .moment import Moment

COMPANIONS = ("temperature", "humidity", "pressure", "outdoor_temperature", "dew_point")
"""Fields of `Companions`."""

_KERNELS = (Kernel.YESTERDAY, Kernel.WEEKS)
_STALL_CENTRE, _STALL_WIDTH = -0.9, 1.6
"""In °C: the temperatures over which cooling stalls, while dew and soil freeze."""
_FALLS = (0, 1, 2)
"""How much colder than usual it might get, in units of the head's scale."""


def companion_outline(name: str, outline: Block, row: int | None) -> Block:
    """Return another series' outline, by (issue, 1)."""
    return columns(name, outline.names, row_of(outline.values, row))


def companion_change(name: str, moment: Moment, row: int | None) -> Block:
    """Return how another series usually changes, by (issue, 1, head)."""
    change = row_of(moment.analogues.change, row).take(_KERNELS, -1)
    return columns(
        f"{name}.change", _KERNELS, change / row_of(moment.scale.by_head, row)[..., None]
    )


def state(moment: Moment) -> list[Block]:
    """Describe the air in absolute terms, by (issue, 1)."""
    now, rows = moment.past.now, moment.companions
    temperature, humidity = row_of(now, rows.temperature), row_of(now, rows.humidity)
    outdoor, dew_point = row_of(now, rows.outdoor_temperature), row_of(now, rows.dew_point)
    return [
        column("air.warmth", np.tanh((temperature - 15) / 20)),
        column("air.humidity", (humidity - 60) / 25),
        column("air.saturation", np.exp((humidity - 100) / 5)),
        column("air.outdoor_above_temperature", np.tanh((outdoor - temperature) / 15)),
        column("air.outdoor_above_dew_point", np.tanh((outdoor - dew_point) / 15)),
    ]


def identity(moment: Moment, rows: list[int]) -> list[Block]:
    """Say where the air is, and which quantity each of these series is."""
    kinds = (TEMPERATURE, HUMIDITY, PRESSURE)
    is_kind = [[moment.series[row].kind == kind for kind in kinds] for row in rows]
    return [
        column("indoor", np.array(moment.site.indoor, np.float32)),
        columns("is", [kind.name for kind in kinds], np.array(is_kind, np.float32)),
    ]


def freezing(moment: Moment, rows: list[int]) -> Block:
    """Say how much of a fall through freezing lies ahead outdoors, by (issue, series, head).

    Cooling stalls there, which no feature that is free of scale could tell.
    """
    applies = [row == moment.companions.temperature and not moment.site.indoor for row in rows]
    now, scale = moment.past.now[:, rows, None, None], moment.scale.by_head[:, rows, :, None]
    usual = moment.analogues.change[:, rows][..., Kernel.WEEKS, None]
    ahead = now + usual - scale * np.array(_FALLS, np.float32)
    thawed_now, thawed_ahead = (np.tanh((t - _STALL_CENTRE) / _STALL_WIDTH) for t in (now, ahead))
    passed = np.maximum(thawed_now - thawed_ahead, 0) * np.array(applies)[:, None, None]
    return columns("freezing", _FALLS, 2 * passed / np.maximum(scale, 0.5))
