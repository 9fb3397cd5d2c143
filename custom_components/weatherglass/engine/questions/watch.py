"""A standing question about a risk: an alarm that does not flap, its occasions and its tally."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from ..series.slots import SLOTS_PER_HOUR
from .occasions import CALM, UNLIKELY, News, Occasion, Sight, Tally
from .risk import Event, Risk


@dataclass(frozen=True, kw_only=True)
class Watch:
    """An event, and the probability at which to raise the alarm."""

    event: Event
    probability: float
    wall: str | None = None
    """For the humidity at a wall: the name of the wall's thermometer."""


@dataclass(frozen=True, kw_only=True)
class WatchResult:
    """What a watch says at one step."""

    risk: Risk | None
    """None while it lacks a reading."""
    raised: int
    """When the alarm was raised or, if it has stayed on, its latest occasion announced; or 0."""
    tally: Tally
    news: tuple[News, ...]
    """What has not been announced yet, oldest first."""


class Watcher:
    """Follows one watch from step to step. Times are slots, with 0 for never."""

    def __init__(self, watch: Watch) -> None:
        """Start with a clean record."""
        self.watch = watch
        self.tally = Tally()
        self.untold: list[News] = []
        """Kept, and stored, until it has been announced."""
        self._raised = 0
        self._last_likely = 0
        self._last_seen = 0
        self._sight = Sight()
        self._occasion: Occasion | None = None

    def look(self, risk: Risk | None, slot: int, *, doubted: bool = False) -> WatchResult:
        """Take a step's risk, or None. `doubted` says that a sensor is sending, but nonsense."""
        self.untold += self._sight.update(slot, sees=risk is not None, doubted=doubted)
        if risk:
            self._update_alarm(risk, slot)
            self.untold += self._update_occasion(risk, slot)
        return WatchResult(
            risk=risk, raised=self._raised, tally=replace(self.tally), news=tuple(self.untold)
        )

    def _update_alarm(self, risk: Risk, slot: int) -> None:
        if risk.probability >= self.watch.probability * (UNLIKELY if self._raised else 1):
            self._last_likely = slot
            if not self._raised:
                self._raised = self._occasion.announced if self._occasion else slot
        elif not 0 <= slot - self._last_likely < CALM:
            self._raised = 0

    def _update_occasion(self, risk: Risk, slot: int) -> list[News]:
        news, probability = [], self.watch.probability
        is_first_look = not self._last_seen
        # A clock that was set back leaves as little to go by as one that ran on.
        elapsed, self._last_seen = abs(slot - self._last_seen), slot

        if self._occasion and self._occasion.is_over(risk, slot, elapsed, probability):
            news.append(self._occasion.closing)
            # What came due during an outage may well have happened.
            self.tally.false_alarms += not self._occasion.started and elapsed <= SLOTS_PER_HOUR
            self._occasion = None
        if not self._occasion and risk.probability >= probability:
            news.append(News.EXPECTED)
            self._occasion = Occasion(slot, risk.onsets[len(risk.onsets) // 2])
            self._raised = slot
        if not self._occasion and risk.happening:
            # A total can have passed its threshold while the next is unlikely to.
            self._occasion = Occasion(slot, slot)
        if self._occasion and risk.happening and not self._occasion.started:
            news.append(News.STARTED)
            self._occasion.started = True
            # An event that was already under way when the watch began is nobody's miss.
            if not is_first_look:
                self._count_start(slot - self._occasion.announced)
        return news

    def _count_start(self, warning: int) -> None:
        if warning > 0:
            self.tally.caught += 1
            self.tally.total_warning += min(warning, self.watch.event.window)
        else:
            self.tally.missed += 1

    def dump(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            "event": self.watch.event.dump(),
            "probability": self.watch.probability,
            "tally": asdict(self.tally),
            "raised": self._raised,
            "last_likely": self._last_likely,
            "last_seen": self._last_seen,
            **asdict(self._sight),
            "occasion": self._occasion and asdict(self._occasion),
            "untold": [news.value for news in self.untold],
        }

    def restore(self, stored: Mapping[str, Any]) -> None:
        """Take the stored form, as far as it is about the watch as it is set now."""
        self._sight = Sight.restored(stored)
        self.untold = [News(news) for news in stored["untold"]]
        occasion = stored["occasion"] and Occasion(**_whole_numbers(stored["occasion"]))
        if stored["event"] != self.watch.event.dump():
            # Whoever acted on the old question's occasion is waiting to hear that it is over.
            self.untold += [occasion.closing] if occasion else []
            return
        self.tally = Tally(**_whole_numbers(stored["tally"]))
        self._occasion, self._last_seen = occasion, int(stored["last_seen"])
        if stored["probability"] in (None, self.watch.probability):
            self._raised, self._last_likely = int(stored["raised"]), int(stored["last_likely"])


def _whole_numbers(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: int(value) for name, value in fields.items()}
