import pytest

from devtools.demo import LIVING_ROOM, LIVING_ROOM_LINKS, PROVIDER, THERMOSTAT
from tests.real.places import add_place, assert_forecasting


@pytest.mark.parametrize("link", [PROVIDER, THERMOSTAT])
def test_forecasts_go_on_while_a_link_is_away(home, log, link):
    add_place(home, LIVING_ROOM, LIVING_ROOM_LINKS)
    assert log.levels(link) == []

    for available, logged in [(False, ["INFO"]), (True, ["INFO", "INFO"])]:
        home.disturb(link, available=available)
        for _ in range(24):
            home.skip(minutes=5)
            assert_forecasting(home, 12)
        assert log.levels(link) == logged
