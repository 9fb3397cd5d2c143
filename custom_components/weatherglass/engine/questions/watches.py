"""All of a place's watches."""

from collections.abc import Mapping
import math
from typing import Any

from ..prediction import Prediction
from ..series.air import AIR_TEMPERATURE
from ..series.doubt import Doubt
from ..series.kinds import Series
from ..series.rows import Rows
from .risk import assess
from .surprise import Expectations, SurpriseWatch, SurpriseWatcher
from .surprise.recent_past import Past
from .walls import Wall
from .watch import Watch, Watcher, WatchResult


class Watches:
    """Watches and their walls, by the watch's key."""

    def __init__(self, watches: Mapping[str, Watch | SurpriseWatch]) -> None:
        """Start with clean records."""
        self.watchers = {
            key: Watcher(watch) if isinstance(watch, Watch) else SurpriseWatcher(watch)
            for key, watch in watches.items()
        }
        self.walls = {
            key: Wall(watch.wall)
            for key, watch in watches.items()
            if isinstance(watch, Watch) and watch.wall
        }

    def look(
        self,
        prediction: Prediction,
        doubts: Mapping[Series, Doubt],
        walls: Mapping[str, Rows],
        expectations: Expectations,
    ) -> tuple[dict[str, WatchResult], dict[str, Doubt | None]]:
        """Return every watch's result; and the walls that have no reading, with any doubt."""
        slot, air = prediction.issued, prediction.now(AIR_TEMPERATURE)
        results: dict[str, WatchResult] = {}
        unread = {}
        for key, watcher in self.watchers.items():
            if isinstance(watcher, SurpriseWatcher):
                series, past = watcher.watch.series, None
                if not prediction.lacks((series,)):
                    past = Past(prediction.window, expectations, series)
                results[key] = watcher.look(past, slot, doubted=series in doubts)
                continue
            event, temperature = watcher.watch.event, None
            doubted = not doubts.keys().isdisjoint(event.quantity.needs)
            if wall := self.walls.get(key):
                wall.take(walls.get(key, Rows()), slot)
                temperature, doubt = wall.read(slot, air)
                doubted |= doubt is not None or AIR_TEMPERATURE in doubts
                if math.isnan(temperature):
                    unread[key] = doubt
            risk = assess(prediction, event, temperature)
            results[key] = watcher.look(risk, slot, doubted=doubted)
        return results, unread

    def look_blindly(self, slot: int) -> dict[str, WatchResult]:
        """Return every watch's result at a step that has no forecast at all."""
        return {key: watcher.look(None, slot) for key, watcher in self.watchers.items()}

    def dump(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            key: watcher.dump() | {"wall": self.walls[key].dump() if key in self.walls else None}
            for key, watcher in self.watchers.items()
        }

    def restore(self, stored: Mapping[str, Any]) -> None:
        """Take the stored form of the watches that still exist."""
        for key in self.watchers.keys() & stored.keys():
            self.watchers[key].restore(stored[key])
            if key in self.walls and stored[key]["wall"]:
                self.walls[key].restore(stored[key]["wall"])
