"""Line plots as SVG, so that a report needs no library and no network."""

from collections.abc import Callable, Mapping
from html import escape

import numpy as np

from ..engine.series.slots import Floats, Ints

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 880, 250, 56, 840, 12, 222


def plot(
    title: str,
    x: Floats,
    lines: Mapping[str, Floats],
    *,
    label: Callable[[float], str],
    band: tuple[Floats, Floats] | None = None,
) -> str:
    """Return a figure. NaN breaks a line; the band belongs to the first line."""
    values = np.concatenate([*lines.values(), *(band or ())])
    if len(x) < 2 or np.isnan(values).all():
        return ""
    lowest, highest = np.nanmin(values), max(np.nanmax(values), np.nanmin(values) + 0.1)
    across = np.interp(x, (x[0], x[-1]), (_LEFT, _RIGHT))

    def points(y: Floats, run: Ints) -> list[str]:
        down = np.interp(y[run], (lowest, highest), (_BOTTOM, _TOP))
        return [f"{a:.1f},{b:.1f}" for a, b in zip(across[run], down, strict=True)]

    shapes, decimals = [], 2 if highest - lowest < 2 else 1
    for share in np.linspace(0, 1, 5):
        left, top = _LEFT + share * (_RIGHT - _LEFT), _BOTTOM + share * (_TOP - _BOTTOM)
        value = lowest + share * (highest - lowest)
        shapes += [
            f'<path class="rule" d="M{_LEFT},{top}H{_RIGHT}"/>',
            f'<text x="{_LEFT - 6}" y="{top + 4}" text-anchor="end">{value:z.{decimals}f}</text>',
            f'<text x="{left}" y="{_HEIGHT - 8}" text-anchor="middle">'
            f"{escape(label(x[0] + share * (x[-1] - x[0])))}</text>",
        ]
    if band:
        for run in _runs(band[0]):
            outline = " ".join(points(band[0], run) + points(band[1], run[::-1]))
            shapes.append(f'<polygon class="c0" points="{outline}"/>')
    for index, y in enumerate(lines.values()):
        shapes += [
            f'<polyline class="c{index}" points="{" ".join(points(y, run))}"/>' for run in _runs(y)
        ]
    legend = "".join(f' <span class="c{i}">― {escape(name)}</span>' for i, name in enumerate(lines))
    return (
        f"<figure><figcaption>{escape(title)}{legend}</figcaption>"
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img">{"".join(shapes)}</svg></figure>'
    )


def _runs(values: Floats) -> list[Ints]:
    known = np.flatnonzero(np.isfinite(values))
    return np.split(known, np.flatnonzero(np.diff(known) > 1) + 1)
