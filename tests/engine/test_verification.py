import numpy as np
import pytest

from custom_components.weatherglass.engine.scoring.track_record import TrackRecord
from custom_components.weatherglass.engine.series.air import AIR_HUMIDITY, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.kinds import KINDS, Series
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from custom_components.weatherglass.engine.state import DamagedError
from tests.engine.runs import FIRST, Run, garden, row_of

T = AIR_TEMPERATURE


def test_scores_are_those_of_the_forecasts_as_issued():
    run, readings = Run(garden(4).rows(), confidence=0.8), garden(4).readings[T][::SLOTS_PER_HOUR]
    value, lower, upper = run.hourly.bands(0.8)[:-3, row_of(T), 3].T
    truth, score = readings[3:], run.record.scores(T)["180min"]
    assert score.count == len(truth)
    assert score.error == pytest.approx(np.abs(value - truth).mean())
    assert score.bias == pytest.approx((value - truth).mean())
    assert score.persistence_error == pytest.approx(np.abs(readings[:-3] - truth).mean())
    assert score.coverage == pytest.approx(((lower <= truth) & (truth <= upper)).mean())
    assert score.confidence == pytest.approx(0.8)
    assert score.width == pytest.approx((upper - lower).mean())
    assert score.provider_error is None
    assert score.provider_skill is None


def test_forecasts_are_kept_two_weeks_and_scores_for_ever():
    record = Run(garden(16).rows()).record
    assert len(record.issued) == 14 * 24
    assert record.scores(T)["60min"].count == 16 * 24 - 1


def test_a_restored_record_goes_on_scoring_what_was_waiting():
    rows, whole = garden(4).rows(), Run(garden(4).rows())
    run = Run().advance(rows, FIRST + 2 * SLOTS_PER_DAY)
    stored, run.record = run.record.dump(), TrackRecord(0.9)
    run.record.restore(stored)
    run.advance(rows, whole.forecaster.last)
    for name, score in whole.record.scores(T).items():
        assert vars(run.record.scores(T)[name]) == pytest.approx(vars(score))


@pytest.mark.parametrize(
    "damage",
    [{"series": []}, {"series": {"temperature": {}}}, {"issued": "AAAA"}, {"settled": None}],
)
def test_a_damaged_record_is_refused(damage):
    with pytest.raises(DamagedError):
        TrackRecord(0.9).restore(TrackRecord(0.9).dump() | damage)


def test_scores_of_other_series_and_heads_are_no_damage_and_are_kept():
    rows, whole = garden(3).rows(), Run(garden(3).rows())
    run = Run().advance(rows, FIRST + SLOTS_PER_DAY)
    stored = run.record.dump()
    heads = stored["series"]["temperature"]["heads"]
    heads["2000min"] = heads["60min"]
    stored["series"] = {"tank": stored["series"]["pressure"], **stored["series"]}
    del stored["series"]["humidity"]
    run.record.restore(stored)
    run.advance(rows, whole.forecaster.last)

    for name, score in whole.record.scores(T).items():
        assert vars(run.record.scores(T)[name]) == pytest.approx(vars(score))
    assert 0 < run.record.scores(AIR_HUMIDITY)["60min"].count < 2 * 24
    again = run.record.dump()["series"]
    assert again["temperature"]["heads"]["2000min"]["totals"] == heads["60min"]["totals"]
    assert run.record.scores(Series("tank", KINDS["water_temperature"]))["60min"].count == 24
