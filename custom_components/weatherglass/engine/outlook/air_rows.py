"""The outlook is for air alone. Its networks and its arrays have a row for each of air's kinds."""

from collections.abc import Sequence

from ..series.air import AIR
from ..series.kinds import HUMIDITY, PRESSURE, TEMPERATURE, Series, first_of

AIR_KINDS = (TEMPERATURE, HUMIDITY, PRESSURE)
"""In the order in which the weights were trained, which is also that of a provider's fields."""
TEMPERATURE_ROW, PRESSURE_ROW = map(AIR_KINDS.index, (TEMPERATURE, PRESSURE))


def air_among(series: Sequence[Series]) -> tuple[Series, ...]:
    """Return a place's series for each row. A row that it lacks stays empty, under a usual name."""
    rows = (first_of(series, kind) for kind in AIR_KINDS)
    return tuple(
        usual if row is None else series[row] for row, usual in zip(rows, AIR, strict=True)
    )
