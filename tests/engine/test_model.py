"""The nowcast and the outlook on one grid."""

import numpy as np

from custom_components.weatherglass.engine.history import FULL_DETAIL, History
from custom_components.weatherglass.engine.model import Model, Settings, Weights
from custom_components.weatherglass.engine.nowcast.tuning import Tuning
from custom_components.weatherglass.engine.scoring.track_record import TrackRecord
from custom_components.weatherglass.engine.series.air import AIR_AND_INPUTS, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY
from tests.engine.outlook.places import GREENWICH, START, WEIGHTS, weather
from tests.engine.runs import PRIOR

ROWS, END = weather(6), START + 6 * SLOTS_PER_DAY


def new_model():
    settings = Settings(site=GREENWICH, series=AIR_AND_INPUTS, confidence=0.9, tuning=Tuning())
    return Model(settings, Weights(PRIOR, WEIGHTS, ""), 0)


def rebuilt(until):
    """Return a model that has replayed all rows, on its way to the slot `until`."""
    model, history = new_model(), History(AIR_AND_INPUTS)
    history.append(ROWS)
    while model.last < END:
        model.replay_some(history, until)
    return model


def test_a_rebuild_gives_what_live_steps_gave():
    live, model = new_model(), rebuilt(END)
    for until in range(START, END + 1, 48):
        live.advance(ROWS, until, TrackRecord(0.9))
    assert model.outlook(0.9) == live.outlook(0.9)
    np.testing.assert_allclose(
        model.forecaster.forecast().quantiles, live.forecaster.forecast().quantiles, atol=1e-4
    )


def test_old_rows_teach_the_outlook_alone():
    model = rebuilt(END + FULL_DETAIL + SLOTS_PER_DAY)
    assert not model.forecaster.nowcast.alone.hedge.counts.any()
    assert model.outlook(0.9).targets[AIR_TEMPERATURE].days_recorded == 6
