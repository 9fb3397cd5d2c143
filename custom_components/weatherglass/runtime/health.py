"""Tell the user, once, when something that a place depends on fails, and when it is back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
import math

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import CoreState, HomeAssistant, callback

from ..const import AWAY, CONF_QUANTITY, CONF_THERMOSTAT, CONF_WEATHER, LOGGER
from ..engine import (
    SLOTS_PER_HOUR,
    Cause,
    Doubt,
    Snapshot,
    Summary,
    cause_if_impossible,
    quantities_from,
    slot_of,
)
from ..ingest.feeds import Feeds
from ..ingest.numbers import number
from ..ingest.provider_feed import ProviderFault
from ..ingest.sources import Source
from .repairs import Repairs
from .settings import targets_of, watch_subentries
from .ticker import slot_now

CLOCK_BEHIND = "clock_behind"
PASSING = ("source_", "provider_", "recorder_", "clock_", "watch_")
"""The prefixes of the repairs that say nothing once a place is no longer running."""

_CLOCK_GRACE = SLOTS_PER_HOUR // 2


@dataclass(frozen=True)
class _Kind:
    """A kind of fault."""

    log_line: str | None
    grace: int = 0
    """The slots that it may last before it is a repair."""
    can_be_confirmed: bool = False


KINDS = {
    "source_missing": _Kind("does not exist", grace=2),
    "source_unavailable": _Kind("has no reading", grace=SLOTS_PER_HOUR),
    "source_unit": _Kind("has no usable unit"),
    "source_stale": _Kind("has stopped or is stuck"),
    "source_impossible": _Kind("sends impossible values"),
    "source_mislabelled": _Kind("sends values that are not in its unit"),
    "source_fault_code": _Kind("sends what looks like a fault code", can_be_confirmed=True),
    "source_wrong_scale": _Kind("seems to be out by a power of ten", can_be_confirmed=True),
    "source_wrong_unit": _Kind("seems to send another unit", can_be_confirmed=True),
    "source_jump": _Kind("has jumped further than it plausibly can", can_be_confirmed=True),
    # The provider's feed logs its own failures.
    "provider_missing": _Kind(None, grace=2),
    "provider_silent": _Kind(None, grace=3 * SLOTS_PER_HOUR),
    "provider_doubted": _Kind("forecasts what cannot be true here"),
}


@dataclass(frozen=True)
class _Fault:
    kind: str
    details: dict[str, str] = field(default_factory=dict)


class Health:
    """Looks at a place's sources after every step."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, feeds: Feeds) -> None:
        """Start with no fault known."""
        self._hass = hass
        self._entry = entry
        self._feeds = feeds
        self._repairs = Repairs(hass, entry)
        self._failing_since: dict[str, int] = {}
        self._clock_wrong_since: int | None = None

    @callback
    def async_check(self, snapshot: Snapshot) -> None:
        """Log changes, and raise or clear repairs."""
        if self._hass.state is not CoreState.running or snapshot.prediction is None:
            return
        faults = {entity_id: fault for entity_id, fault in self._faults(snapshot) if fault}
        for entity_id in self._failing_since.keys() - faults.keys():
            del self._failing_since[entity_id]
            if entity_id != self._entry.data.get(CONF_WEATHER):
                LOGGER.info("%s is back for %s", entity_id, self._entry.title)
        standing = [(fault.kind, entity_id) for entity_id, fault in faults.items()]
        self._repairs.clear_all(("source_", "provider_"), but=standing)

        for entity_id, fault in faults.items():
            kind = KINDS[fault.kind]
            if entity_id not in self._failing_since and kind.log_line:
                LOGGER.info(
                    "%s %s, so %s goes without", entity_id, kind.log_line, self._entry.title
                )
            since = self._failing_since.setdefault(entity_id, snapshot.slot)
            if snapshot.slot - since >= kind.grace:
                show = self._repairs.ask if kind.can_be_confirmed else self._repairs.show
                show(fault.kind, entity_id, entity_id=entity_id, **fault.details)

    @callback
    def async_check_watches(self) -> None:
        """Raise a repair for each watch that needs a sensor which the place does not have."""
        possible = [quantity.key for quantity in quantities_from(targets_of(self._entry.data))]
        lost = [w for w in watch_subentries(self._entry) if w.data[CONF_QUANTITY] not in possible]
        self._repairs.clear_all(("watch_",))
        for watch in lost:
            self._repairs.show("watch_without_sensor", watch.subentry_id, watch=watch.title)

    @callback
    def async_check_clock(self, slot: int, *, right: bool) -> None:
        """Raise a repair once the clock has been behind for longer than setting it takes."""
        if right:
            self._clock_wrong_since = None
            self._repairs.clear(CLOCK_BEHIND)
        elif self._clock_wrong_since is None:
            self._clock_wrong_since = slot
        elif abs(slot - self._clock_wrong_since) >= _CLOCK_GRACE:
            self._repairs.ask(CLOCK_BEHIND)

    @callback
    def async_check_recorder(self, error: Exception | None) -> None:
        """Raise or clear the repair for a recorder that cannot be read."""
        if error:
            self._repairs.show("recorder_failed", error=str(error))
        else:
            self._repairs.clear("recorder_failed")

    def _faults(self, snapshot: Snapshot) -> Iterator[tuple[str, _Fault | None]]:
        for source in self._feeds.sources:
            series = source.series[0]
            # A setpoint that is off has no value either.
            unread = series not in snapshot.held and source.role != CONF_THERMOSTAT
            yield source.entity_id, self._diagnose(source, snapshot.doubts.get(series), unread)
        for key, wall in self._feeds.walls.items():
            doubt, unread = snapshot.unread_walls.get(key), key in snapshot.unread_walls
            yield wall.entity_id, self._diagnose(wall, doubt, unread)
        if provider := self._entry.data.get(CONF_WEATHER):
            yield provider, self._diagnose_provider(snapshot.provider_doubt)

    def _diagnose(self, source: Source, doubt: Doubt | None, unread: bool) -> _Fault | None:
        if (state := self._hass.states.get(source.entity_id)) is None:
            return _Fault("source_missing")
        if source.role == CONF_THERMOSTAT and (source.is_appliance or state.state == "off"):
            is_away = state.state in AWAY
            return _Fault("source_unavailable") if is_away else None
        shown = source.shown(state.state, state.attributes)
        if math.isnan(number(shown)):
            # An inverter that sleeps still has a value, which is zero.
            return None if source.kind.solar and not unread else _Fault("source_unavailable")
        unit = str(state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or "-")
        if source.unit(self._hass, state.attributes) is None:
            return _Fault("source_unit", {"unit": unit})
        # Any total is possible, and a new meter takes two slots to have counted anything.
        if not unread or source.kind.summary is Summary.METER:
            return None

        reading = {"reading": f"{shown} {unit}"}
        value = source.read(self._hass, state.state, state.attributes)[0]
        if cause := cause_if_impossible(source.kind, value):
            is_mislabelled = cause in (Cause.WRONG_SCALE, Cause.WRONG_UNIT)
            return _Fault("source_mislabelled" if is_mislabelled else "source_impossible", reading)
        if doubt:
            return _Fault(f"source_{doubt.cause}", reading)
        # A value that is newer than the step has not been looked at yet.
        return (
            None if slot_of(state.last_changed_timestamp) > slot_now() else _Fault("source_stale")
        )

    def _diagnose_provider(self, doubt: Doubt | None) -> _Fault | None:
        if fault := self._feeds.provider.fault:
            is_missing = fault is ProviderFault.MISSING
            return _Fault("provider_missing" if is_missing else "provider_silent")
        return _Fault("provider_doubted") if doubt else None
