"""The sensors in a place's lists, `sensors` and `solar`, as its config entry keeps them.

Under `series`, the entry names every such sensor that the place has ever had, by the key of its
series. So a sensor that comes back finds its history, and no other sensor inherits it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from homeassistant.const import CONF_ENTITY_ID, CONF_NAME, CONF_UNIT_OF_MEASUREMENT

from ..const import CONF_KIND, CONF_SENSORS, CONF_SERIES, CONF_SOLAR
from ..engine import KINDS, Series

LISTS = (CONF_SENSORS, CONF_SOLAR)


@dataclass(frozen=True, kw_only=True)
class AddedSensor:
    """What was settled when a sensor was added."""

    series: Series
    entity_id: str | None
    """None once the entity has been added again as another kind."""
    name: str
    unit: str | None
    """The entity's own."""

    @classmethod
    def restored(cls, key: str, stored: Mapping[str, Any]) -> Self:
        """Take the stored form."""
        return cls(
            series=Series(key, KINDS[stored[CONF_KIND]]),
            entity_id=stored[CONF_ENTITY_ID],
            name=stored[CONF_NAME],
            unit=stored[CONF_UNIT_OF_MEASUREMENT],
        )

    def dump(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            CONF_KIND: self.series.kind.name,
            CONF_ENTITY_ID: self.entity_id,
            CONF_NAME: self.name,
            CONF_UNIT_OF_MEASUREMENT: self.unit,
        }

    @property
    def kept_in(self) -> str | None:
        """Return the unit of its history. A kind that has no unit takes the entity's."""
        return self.series.kind.unit or self.unit


def listed_in(data: Mapping[str, Any]) -> list[str]:
    """Return the entities in both lists."""
    return [entity_id for name in LISTS for entity_id in data.get(name, ())]


def ever_added(data: Mapping[str, Any]) -> list[AddedSensor]:
    """Return all that a place has had, oldest first."""
    return [AddedSensor.restored(*item) for item in data.get(CONF_SERIES, {}).items()]


def added_sensors(data: Mapping[str, Any]) -> list[AddedSensor]:
    """Return those that a place has now."""
    listed = listed_in(data)
    return [sensor for sensor in ever_added(data) if sensor.entity_id in listed]
