"""Read the recorder's statistics of a source. Run these in the recorder's executor."""

from typing import Literal

from homeassistant.components.recorder import statistics
from homeassistant.core import HomeAssistant

from ..engine import Origin, Rows, Summary, time_of
from ..present.units import Unit
from .sources import Source


def hourly(hass: HomeAssistant, source: Source, after: int, until: int) -> Rows:
    """Return the hours' means or, of a meter, its sums."""
    figure: Literal["sum", "mean"] = "sum" if source.kind.summary is Summary.METER else "mean"
    return _read(hass, source, (after, until), "hour", figure)


def five_minutely(hass: HomeAssistant, source: Source, after: int, until: int) -> Rows:
    """Return a rate's mean or a meter's total for each slot, as if they had been taken live."""
    figure: Literal["state", "mean"] = "state" if source.kind.summary is Summary.METER else "mean"
    return _read(hass, source, (after, until), "5minute", figure)


def _read(
    hass: HomeAssistant,
    source: Source,
    span: tuple[int, int],
    period: Literal["5minute", "hour"],
    figure: Literal["mean", "state", "sum"],
) -> Rows:
    ids = {source.entity_id}
    _, metadata = statistics.get_metadata(hass, statistic_ids=ids).get(source.entity_id, (0, None))
    unit = metadata and Unit.between(source.kept_in, metadata["unit_of_measurement"])
    if not metadata or not unit:
        return Rows()
    # Left to itself, the recorder would convert to whatever the entity shows at the moment.
    as_stored = {str(metadata["unit_class"]): str(metadata["unit_of_measurement"])}
    periods = statistics.statistics_during_period(
        hass, time_of(span[0]), time_of(span[1]), ids, period, as_stored, {figure}
    ).get(source.entity_id, [])
    values = {row["end"]: unit.read(v) for row in periods if (v := row.get(figure)) is not None}
    origin = Origin.STATISTIC if period == "hour" else Origin.RECORDED
    rows = Rows.of_reports(list(values), source.series[0], list(values.values()), origin)
    return rows.between(*span)
