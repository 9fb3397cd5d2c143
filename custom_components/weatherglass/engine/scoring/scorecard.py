"""How well a place forecasts, and which members carry the weight."""

from collections.abc import Mapping
from dataclasses import dataclass
import math
from typing import Literal, Self

from ..air.room import Response
from ..air.warm_ups import WarmUpScore
from ..nowcast.blend import Blend
from ..nowcast.hourly_model import Nowcast
from ..outlook import OutlookScore
from ..questions.occasions import Tally
from ..series.kinds import Series
from .track_record import Score, TrackRecord, scored_heads

_ENOUGH_LIVE = 48


@dataclass(frozen=True)
class Member:
    """A member's share of its blend, and its mean absolute error of the last weeks."""

    weight: float
    error: float


@dataclass(frozen=True)
class TargetScores:
    """Each mapping is by the name of the head."""

    live: Mapping[str, Score]
    """Of forecasts that were shown at the time."""
    replayed: Mapping[str, Score]
    """Of forecasts made afterwards, from history."""
    members: Mapping[str, Mapping[str, Member]]
    linked_members: Mapping[str, Mapping[str, Member]]
    """Of the blend that weighs the sensors' own forecast against the provider's."""

    @property
    def basis(self) -> Literal["live", "replayed"]:
        """Name the scores to go by."""
        day = self.live.get("1440min")
        enough = day is not None and day.count >= _ENOUGH_LIVE
        return "live" if enough or not self.replayed else "replayed"

    @property
    def best(self) -> Mapping[str, Score]:
        """Return the live scores once there are enough, else the replayed ones."""
        return self.live if self.basis == "live" else self.replayed

    @property
    def skill(self) -> float | None:
        """Return the share of persistence's error that is avoided, over the six horizons."""
        scores = [score for name, score in self.best.items() if name.endswith("min")]
        persistence = sum(score.persistence_error for score in scores)
        return 1 - sum(score.error for score in scores) / persistence if persistence else None


@dataclass(frozen=True)
class Scorecard:
    """A place's scores."""

    targets: Mapping[Series, TargetScores]
    thermostat: Response | None
    warm_ups: WarmUpScore | None

    @classmethod
    def of(
        cls,
        targets: tuple[Series, ...],
        live: TrackRecord,
        replayed: TrackRecord,
        nowcast: Nowcast,
    ) -> Self:
        """Read the records and the model."""
        by_row = nowcast.targets
        air = [by_row[row] for row in nowcast.air]
        scores = {
            target: TargetScores(
                live.scores(target),
                replayed.scores(target),
                _members(nowcast.alone, by_row.index(target), target),
                _members(nowcast.linked, air.index(target), target) if target in air else {},
            )
            for target in targets
        }
        if (thermostat := nowcast.thermostat) is None:
            return cls(scores, None, None)
        return cls(scores, thermostat.room.response, thermostat.warm_ups.score)


@dataclass(frozen=True)
class FullScorecard:
    """The scores of the nowcast, of the outlook, and of the watches by key."""

    nowcast: Scorecard
    outlook: tuple[OutlookScore, ...]
    watches: Mapping[str, Tally]


def _members(blend: Blend, row: int, target: Series) -> dict[str, dict[str, Member]]:
    """List the members that have been tried, with weights that add up to 1."""
    weights, errors = blend.hedge.weights[row].tolist(), blend.hedge.errors[row].tolist()
    heads = {}
    for name, head in scored_heads(target).items():
        members = zip(blend.members, weights[head], errors[head], strict=True)
        if tried := [member for member in members if math.isfinite(member[2])]:
            total = sum(weight for _, weight, _ in tried)
            heads[name] = {member: Member(weight / total, error) for member, weight, error in tried}
    return heads
