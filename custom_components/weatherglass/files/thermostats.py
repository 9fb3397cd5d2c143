"""A climate entity in Home Assistant's history download: its state is a mode, not a number."""

from collections.abc import Mapping, Sequence

from ..engine.series.air import AIR_HUMIDITY, AIR_TEMPERATURE, SETPOINTS
from ..engine.series.kinds import Series
from .sheet import Block

AIMS = ("temperature", "target_temp_low", "target_temp_high")
MEASURED = {"current_temperature": AIR_TEMPERATURE, "current_humidity": AIR_HUMIDITY}


def setpoints_of[T](mode: str, attributes: Mapping[str, T]) -> list[T | None]:
    """Return what a climate entity heats to and what it cools to."""
    target, low, high = map(attributes.get, AIMS)
    low, high = (target if bound is None else bound for bound in (low, high))
    if mode == "heat":
        return [low if target is None else target, None]
    if mode == "cool":
        return [None, high if target is None else target]
    return [low, high] if mode in ("heat_cool", "auto") else [None, None]


def setpoint_cells(block: Block, labels: Sequence[str], state: int, series: Series) -> list[str]:
    """Return the cells that a column of this setpoint would have."""
    targets = {name: block.column(labels.index(name)) for name in AIMS if name in labels}
    cells = []
    for index, mode in enumerate(block.column(state)):
        attributes = {name: column[index] for name, column in targets.items() if column[index]}
        cells.append(setpoints_of(mode, attributes)[SETPOINTS.index(series)] or "off")
    return cells
