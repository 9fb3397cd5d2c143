"""Each occasion is announced once, whatever happens to the watch meanwhile."""

from dataclasses import replace
import json

import numpy as np
import pytest

from custom_components.weatherglass.engine import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Event,
    Quantity,
    Risk,
    Tally,
    Watch,
)
from custom_components.weatherglass.engine.questions.watch import Watcher
from tests.engine.runs import FIRST

FROST = Event(quantity=Quantity.TEMPERATURE, above=False, threshold=0, window=18 * SLOTS_PER_HOUR)
WATCH = Watch(event=FROST, probability=0.4)
BLIND = None


class Life:
    """A watcher that is saved and restored at every step."""

    def __init__(self):
        self.watch, self.slot = WATCH, FIRST
        self.stored, self.news, self.alarms = Watcher(WATCH).dump(), [], []

    def live(self, hours, chance, *, at=None, doubted=False):
        """Let it be so likely, at so many hours from the start. A chance of 1 is happening now."""
        for _ in range(round(hours * SLOTS_PER_HOUR)):
            self.slot += 1
            onset = (
                self.slot if chance == 1 else max(FIRST + (at or 0) * SLOTS_PER_HOUR, self.slot + 1)
            )
            risk = chance is not BLIND and Risk(
                probability=chance,
                happening=chance == 1,
                expected_at=None,
                extreme=0,
                onsets=(onset,) * round(200 * chance),
            )
            watcher = Watcher(self.watch)
            watcher.restore(json.loads(json.dumps(self.stored)))
            self.result = watcher.look(risk or None, self.slot, doubted=doubted)
            self.news += self.result.news
            self.alarms.append(bool(self.result.raised))
            watcher.untold = []
            self.stored = watcher.dump()
        return self


def test_an_alarm_that_never_drops_still_announces_every_night():
    life, raised = Life(), set()
    for night in range(4):
        life.live(16, 0.9, at=24 * night + 16).live(8, 1)
        raised.add(life.result.raised)
    assert all(life.alarms)
    assert life.news == (["expected", "started", "ended"] * 4)[:-1]
    assert (life.result.tally.caught, len(raised)) == (4, 4)


def test_a_frost_that_stays_away_does_not_hide_the_next_nights():
    life = Life().live(16, 0.6, at=14).live(8, 0.6, at=38)
    assert all(life.alarms)
    assert life.news == ["expected", "called_off", "expected"]
    assert life.result.tally == Tally(false_alarms=1)


def test_a_wavering_forecast_is_one_occasion():
    life = Life().live(1, 0.5, at=14).live(3, 0.1, at=14).live(10, 0.5, at=16).live(1, 1)
    assert life.news == ["expected", "started"]


def test_a_frost_that_is_out_of_the_question_is_called_off_early():
    assert Life().live(1, 0.5, at=14).live(1, 0).news == ["expected", "called_off"]


def test_an_alarm_does_not_flap():
    life = Life().live(1, 0)
    for _ in range(20):
        life.live(1 / SLOTS_PER_HOUR, 0.45, at=9).live(1 / SLOTS_PER_HOUR, 0.25, at=9).live(
            2 / SLOTS_PER_HOUR, 0.1, at=9
        )
    assert np.count_nonzero(np.diff(life.alarms)) == 1


def test_crossings_close_together_are_one_occasion():
    life = Life().live(2, 0.5, at=2).live(1, 1).live(1.5, 0.6).live(1, 1).live(3, 0)
    assert life.news == ["expected", "started", "ended"]
    assert life.result.tally == Tally(caught=1, total_warning=2 * SLOTS_PER_HOUR)


def test_an_unforeseen_frost_is_announced_and_counted_as_missed():
    life = Life().live(1, 0).live(1, 1)
    assert (life.news, life.result.tally) == (["expected", "started"], Tally(missed=1))


def test_what_is_under_way_at_the_start_is_nobodys_miss():
    assert Life().live(1, 1).live(3, 0).result.tally == Tally()


@pytest.mark.parametrize("pause", [0, 1])
def test_an_outage_in_a_frost_does_not_make_it_two(pause):
    life = Life().live(2, 0.5, at=2).live(1, 1).live(3, BLIND).live(pause, 0.6).live(1, 1)
    assert life.news == ["expected", "started", "blind", "sees_again"]
    assert life.result.tally.caught == 1


def test_after_an_outage_of_a_day_the_frost_is_another():
    life = (
        Life().live(2, 0.5, at=2).live(1, 1).live(SLOTS_PER_DAY / SLOTS_PER_HOUR, BLIND).live(1, 1)
    )
    assert life.news[2:] == ["blind", "sees_again", "ended", "expected", "started"]


def test_a_short_dropout_is_no_news_and_nonsense_is_at_once():
    assert Life().live(1, 0).live(0.4, BLIND).live(1, 0).news == []
    assert Life().live(1, 0).live(1 / SLOTS_PER_HOUR, BLIND, doubted=True).news == ["blind"]


def test_a_higher_probability_turns_the_alarm_off():
    life = Life().live(1, 0.55, at=9)
    life.watch = replace(WATCH, probability=0.9)
    assert not life.live(1 / SLOTS_PER_HOUR, 0.55, at=9).result.raised


def test_another_question_closes_the_open_occasion():
    life = Life().live(1, 1)
    life.watch = replace(WATCH, event=replace(FROST, threshold=-5))
    assert life.live(1, 0).news == ["expected", "started", "ended"]
