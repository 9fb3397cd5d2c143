import pytest

from devtools.demo import GARDEN, GARDEN_LINKS, LIVING_ROOM, LIVING_ROOM_LINKS, PROVIDER, THERMOSTAT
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


def test_the_weather_entity_passes_on_the_providers_sky(home):
    add_place(home, GARDEN, GARDEN_LINKS)

    def forecast(entity_id, kind):
        return home.ask("weather.get_forecasts", entity_id=entity_id, type=kind)[entity_id][
            "forecast"
        ]

    theirs = {row["datetime"]: row["cloud_coverage"] for row in forecast(PROVIDER, "hourly")}
    ours = forecast("weather.garden", "hourly")
    assert [row["cloud_coverage"] for row in ours] == [theirs[row["datetime"]] for row in ours]
    assert "sunny" not in {row["condition"] for row in ours if not row["is_daytime"]}
    assert len(forecast("weather.garden", "daily")) == 7
