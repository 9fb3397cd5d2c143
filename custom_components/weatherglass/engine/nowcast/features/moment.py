"""All that is known about a place at some issue times, before it is put as features."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ...series.air import SETPOINTS
from ...series.kinds import Series
from ...series.slots import Ints, Site
from ...series.window import Window
from .analogues import Analogues
from .companions import Companions
from .past import Past
from .scale import Scale
from .schedule import Schedule


@dataclass(frozen=True)
class Moment:
    """A place at a batch of issues. It depends on no reading after each issue."""

    series: Sequence[Series]
    """Those that are measured, and so not the setpoints."""
    site: Site
    issued: Ints
    local: Ints
    """The issue slots on the local clock."""
    companions: Companions
    past: Past
    scale: Scale
    analogues: Analogues
    schedule: Schedule

    @classmethod
    def of(cls, window: Window, site: Site, issued: Ints) -> Self:
        """Look back from each issue slot."""
        setpoints = np.stack([window.values_of(series) for series in SETPOINTS])
        window = window.only([r for r, one in enumerate(window.series) if not one.kind.is_setting])
        series = window.series
        local, companions = site.local(issued), Companions.of(series)
        past = Past.of(window, issued, companions)
        scale = Scale.of(past, series, companions, indoor=site.indoor)
        about_air = (*companions.air, companions.outdoor_temperature, companions.dew_point)
        air = [row for row in about_air if row is not None]
        return cls(
            series=series,
            site=site,
            issued=issued,
            local=local,
            companions=companions,
            past=past,
            scale=scale,
            analogues=Analogues.of(past, scale.unit, local, air),
            schedule=Schedule.of(window, companions.temperature, setpoints, issued, site),
        )
