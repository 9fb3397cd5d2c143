"""What the networks and the learners see: the past, free of scale, and zero where unknown."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

import numpy as np

from ...series.grid import MEMORY
from ...series.kinds import Role, Series
from ...series.slots import Floats, Ints, Site
from ...series.window import Window
from ..heads import HEADS
from . import air, clock, heating, movement, terms
from .analogues import Kernel
from .blocks import Block, column, joined
from .companions import row_of
from .lattice import Lattice
from .limits import floors, limits
from .moment import Moment
from .profile import Profile, scaled


class Family(StrEnum):
    """Series that share a network."""

    AIR = "air"
    """A place's own temperature, humidity and pressure."""
    GENERAL = "general"


@dataclass(frozen=True)
class Inputs:
    """What one family's network reads, by (issue, series of the family, ...)."""

    rows: list[int]
    """The family's rows in the moment's series."""
    context: Block
    """What all heads share."""
    heads: Block
    """By head."""
    anchors: Block
    """By head: changes from now, of which a forecast starts from a weighted mean."""
    terms: Block
    """By head: changes that a forecast may add in any proportion."""

    @property
    def blocks(self) -> dict[str, Block]:
        """Return the four blocks by name."""
        return {name: getattr(self, name) for name in ("context", "heads", "anchors", "terms")}


@dataclass(frozen=True)
class Features:
    """Arrays by (issue, target, ...), where targets are the forecast series, in their order."""

    moment: Moment
    targets: list[int]
    """The targets' rows in the moment's series."""
    lattice: Lattice
    lowest: Floats
    highest: Floats
    """By head: the range of readings that are possible."""
    scale: Floats
    """By head: the unit in which changes are predicted."""
    usual: Floats
    """By head, in that unit: the usual change, or for an amount the change to its usual level."""
    terms: Floats
    """By (head, term): changes that a forecast may be proportional to."""
    heating: Floats
    """With no target axis, by (head, feature)."""
    trends: Floats
    """By (issue, series, trend), for inputs too, and then for the dew point if there is one."""
    profile: Profile | None
    """Of the general family's series, if the place has any."""
    inputs: dict[Family, Inputs]
    """For the families that the place has."""

    @classmethod
    def of(cls, window: Window, site: Site, issued: Ints) -> Self:
        """Describe each issue slot from the readings up to it."""
        moment = Moment.of(window, site, issued)
        series = moment.series
        shared = _Shared.of(moment)
        targets = [row for row, one in enumerate(series) if one.role is Role.FORECAST]
        inputs, profile = {}, None
        if rows := moment.companions.air:
            inputs[Family.AIR] = _air_inputs(moment, shared, rows)
        if rows := [row for row in targets if row not in moment.companions.air]:
            profile = Profile.of(moment.past.only(rows), moment.scale.unit[:, rows], moment.local)
            inputs[Family.GENERAL] = _general_inputs(moment, shared, profile, rows)

        kinds, analogues = [series[row].kind for row in targets], moment.analogues
        usual = np.where(
            np.array([[kind.adds_up] for kind in kinds]),
            np.nan_to_num(analogues.median_level[:, targets]),
            analogues.change[..., Kernel.WEEKS][:, targets],
        )
        lowest, highest = limits(moment, targets)
        trends = [shared.outline.names.index(name) for name in movement.TRENDS]
        scale = moment.scale.by_head[:, targets]
        return cls(
            moment=moment,
            targets=targets,
            lattice=Lattice.of(moment, targets, lowest.min(-1), highest.max(-1)),
            lowest=lowest,
            highest=highest,
            scale=scale,
            usual=usual / scale,
            terms=shared.terms.values[:, targets],
            heating=shared.heating.values[:, 0],
            trends=shared.outline.values[..., trends],
            profile=profile,
            inputs=inputs,
        )

    @classmethod
    def blank(cls, series: tuple[Series, ...], site: Site) -> Self:
        """Describe one issue with no reading, which tells the features' names and numbers."""
        nothing = np.full((len(series), MEMORY), np.nan, np.float32)
        return cls.of(Window.of(series, 0, nothing), site, np.array([0]))

    @property
    def now(self) -> Floats:
        """Return the reading, or NaN where there is none and so no forecast."""
        return self.lattice.now

    def readings(self, changes: Floats) -> Floats:
        """Take quantiles of the change, by (head, level), to readings that are possible."""
        readings = self.now[..., None, None] + changes
        return readings.clip(self.lowest[..., None], self.highest[..., None])


@dataclass(frozen=True)
class _Shared:
    """The blocks that are made once, for all of a place's series."""

    outline: Block
    detail: Block
    terms_by_head: Block
    terms: Block
    scatter: Block
    heating: Block

    @classmethod
    def of(cls, moment: Moment) -> Self:
        by_head = terms.by_head(moment)
        return cls(
            outline=movement.outline(moment),
            detail=movement.detail(moment),
            terms_by_head=by_head,
            terms=joined(moment.scale.by_head.shape, by_head, terms.pulls(moment)),
            scatter=terms.scatter(moment),
            heating=heating.ahead(moment.schedule),
        )


def _air_inputs(moment: Moment, shared: _Shared, rows: list[int]) -> Inputs:
    shape, indoor = (len(moment.issued), len(rows)), moment.site.indoor
    companions = {name: getattr(moment.companions, name) for name in air.COMPANIONS}
    context = joined(
        shape,
        *_only(rows, shared.outline, shared.detail),
        *(air.companion_outline(name, shared.outline, row) for name, row in companions.items()),
        *air.state(moment),
        *heating.at_issue(moment.schedule),
        *clock.at_issue(moment, weekends=indoor),
        *air.identity(moment, rows),
    )
    heads = joined(
        (*shape, len(HEADS)),
        *_only(rows, shared.terms_by_head, shared.scatter),
        *(air.companion_change(name, moment, row) for name, row in companions.items()),
        *clock.at_valid_time(moment, weekends=indoor),
        shared.heating,
        *clock.HEAD_IDENTITY,
        air.freezing(moment, rows),
    )
    unchanged = column("now", np.zeros((*shape, len(HEADS)), np.float32))
    return Inputs(rows, context, heads.squashed(), unchanged, *_only(rows, shared.terms))


def _general_inputs(moment: Moment, shared: _Shared, profile: Profile, rows: list[int]) -> Inputs:
    shape, scale = (len(moment.issued), len(rows)), moment.scale.by_head[:, rows]
    kinds, companions = [moment.series[row].kind for row in rows], moment.companions
    weather = companions.outdoor_temperature if moment.site.indoor else companions.temperature
    anchors = profile.anchors()
    context = joined(
        shape,
        *_only(rows, shared.outline, shared.detail),
        profile.at_issue(floors(moment, rows)),
        air.companion_outline("weather", shared.outline, weather),
        column("weather.warmth", np.tanh((row_of(moment.past.now, weather) - 15) / 20)),
        *clock.at_issue(moment, weekends=True),
        column("adds_up", np.array([kind.adds_up for kind in kinds], np.float32)),
        column("solar", np.array([kind.solar for kind in kinds], np.float32)),
    )
    changes = joined(
        scale.shape,
        *_only(rows, shared.terms_by_head, shared.scatter),
        air.companion_change("weather", moment, weather),
        *clock.at_valid_time(moment, weekends=True),
        *clock.HEAD_IDENTITY,
    )
    heads = joined(scale.shape, changes.squashed(), profile.at_valid_time(anchors, scale))
    return Inputs(rows, context, heads, scaled(anchors, scale), *_only(rows, shared.terms))


def _only(rows: list[int], *blocks: Block) -> list[Block]:
    return [Block(block.names, block.values[:, rows]) for block in blocks]
