from datetime import datetime

from astral import Observer
from astral.sun import elevation
import numpy as np
import pytest

from custom_components.weatherglass.engine.air import physics
from custom_components.weatherglass.engine.series.slots import slot_of
from tests.engine.runs import OUTDOOR


def test_moist_air_matches_the_psychrometric_tables():
    assert physics.saturation_pressure(20) == pytest.approx(23.39, abs=0.1)
    assert physics.dew_point(20, 50) == pytest.approx(9.3, abs=0.05)
    assert physics.absolute_humidity(20, 100) == pytest.approx(17.3, abs=0.1)
    assert physics.vapour_pressure_deficit(25, 60) == pytest.approx(1.27, abs=0.01)
    assert physics.humidity_after(20, 50, -10.7) == pytest.approx(100, abs=0.5)


@pytest.mark.parametrize("moment", ["2027-06-21T12:00Z", "2027-11-03T08:00Z", "2036-03-20T03:10Z"])
def test_the_sun_is_where_astral_puts_it(moment):
    when = datetime.fromisoformat(moment)
    height = physics.sun_height(np.array([slot_of(when.timestamp())]), OUTDOOR)[0]
    expected = elevation(Observer(OUTDOOR.latitude, OUTDOOR.longitude), when, with_refraction=False)
    assert np.degrees(np.arcsin(height)) == pytest.approx(expected, abs=0.5)
