"""The engine's results as attributes and action responses, in the user's units."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from ..engine import (
    DAYS,
    DayOutlook,
    Member,
    OutlookScore,
    Point,
    Quantity,
    Score,
    Series,
    TargetOutlook,
)
from .quantities import Quantities
from .units import Unit


def percent(share: float | None) -> float | None:
    """Return a share in per cent."""
    return None if share is None else round(100 * share, 1)


def _difference(value: float | None, unit: Unit) -> float | None:
    return None if value is None else unit.show_difference(value)


def show_curve(
    quantity: Quantity, points: Sequence[Point], unit: Unit, minutes: int = 60
) -> list[dict[str, Any]]:
    """Describe a curve. A rate's or a meter's points are of periods, so they have a start too."""
    shown = unit.show_points(points)
    if quantity.is_amount:
        for row, point in zip(shown, points, strict=True):
            row["start"] = (point.time - timedelta(minutes=minutes)).isoformat()
    return shown


def show_scores(
    scores: Mapping[str, Score], target: Series, quantities: Quantities
) -> dict[str, Any]:
    """Describe a target's scores by head. Those of totals name their unit."""
    shown: dict[str, Any] = {}
    for name, score in scores.items():
        if target.kind.adds_up and name in ("low", "high"):
            continue
        is_total = name in ("total", *DAYS)
        unit = quantities.unit(Quantity.total_of(target) if is_total else Quantity.of(target))
        shown[name] = {
            **({"unit": unit.symbol} if is_total else {}),
            "count": score.count,
            "error": unit.show_difference(score.error),
            "bias": unit.show_difference(score.bias),
            "persistence_error": unit.show_difference(score.persistence_error),
            "skill": percent(score.skill),
            "coverage": percent(score.coverage),
            "confidence": percent(score.confidence),
            "width": unit.show_difference(score.width),
        }
        if score.provider_count:
            shown[name]["provider"] = {
                "count": score.provider_count,
                "error": _difference(score.provider_error, unit),
                "our_error": _difference(score.error_beside_provider, unit),
                "skill": percent(score.provider_skill),
            }
    return shown


def _show_member(member: Member, unit: Unit) -> dict[str, Any]:
    return {"weight": percent(member.weight), "error": unit.show_difference(member.error)}


def show_members(heads: Mapping[str, Mapping[str, Member]], unit: Unit) -> dict[str, Any]:
    """Describe a blend's members by head."""
    return {
        head: {name: _show_member(member, unit) for name, member in members.items()}
        for head, members in heads.items()
    }


def show_day(day: DayOutlook, unit: Unit) -> dict[str, Any]:
    """Describe a day of the outlook."""
    shown = {
        "date": day.date.isoformat(),
        "horizon_days": day.horizon_days,
        "value": unit.show(day.value),
        **unit.show_bounds(day),
        "normal": unit.show(day.normal),
        "anomaly": unit.show_difference(day.anomaly),
        "low": unit.show(day.low),
        "high": unit.show(day.high),
        "beats_climatology": day.beats_climatology,
        "uses_provider": day.uses_provider,
    }
    if day.heating_degree_days is not None:
        shown["heating_degree_days"] = _difference(day.heating_degree_days, unit)
        shown["growing_degree_days"] = _difference(day.growing_degree_days, unit)
    return shown


def show_basis(outlook: TargetOutlook) -> dict[str, Any]:
    """Describe what an outlook rests on."""
    return {
        "basis": outlook.basis.value,
        "days_recorded": outlook.days_recorded,
        "last_recorded": outlook.last_recorded.isoformat(),
    }


def show_outlook_score(score: OutlookScore, unit: Unit) -> dict[str, Any]:
    """Describe how one horizon of the outlook has done."""
    return {
        "horizon_days": score.horizon_days,
        "count": score.count,
        "independent_count": round(score.independent_count, 1),
        "error": unit.show_difference(score.mae),
        "bias": unit.show_difference(score.bias),
        "skill_vs_climatology": percent(score.skill_vs_climatology),
        "skill_vs_damped_persistence": percent(score.skill_vs_damped_persistence),
        "coverage": percent(score.coverage),
        "width": unit.show_difference(score.band_width),
        "beats_climatology": score.beats_climatology,
        "members": {
            name: _show_member(Member(score.member_weight[name], error), unit)
            for name, error in score.member_mae.items()
        },
    }
