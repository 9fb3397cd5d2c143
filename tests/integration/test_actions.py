from datetime import datetime, timedelta
import json
from pathlib import Path

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest
import voluptuous as vol

from custom_components.weatherglass.diagnostics import async_get_config_entry_diagnostics
from custom_components.weatherglass.engine.series.slots import slot_of
from tests.integration.home import START, watch

HEADINGS = {"temperature (°C)", "humidity (%)", "pressure (hPa)"}
BELOW = {"quantity": "temperature", "direction": "below"}


@pytest.fixture
async def taught(home):
    await home.add(watches=[watch()])
    await home.teach(5)
    return home


@pytest.fixture
def folder(hass, tmp_path):
    (folder := tmp_path / "allowed").mkdir()
    hass.config.allowlist_external_dirs = {str(folder)}
    return folder


async def refused(home, key, action, **data):
    with pytest.raises(ServiceValidationError) as caught:
        await home.ask(action, **data)
    assert caught.value.translation_key == key
    return str(caught.value)


@pytest.mark.parametrize(("step", "hours", "count"), [(15, 24, 96), ("30", 6, 12), (60, 24, 24)])
async def test_get_forecast(taught, step, hours, count):
    answer = await taught.ask("get_forecast", step=step, hours=hours)
    assert len(answer) == 2 + 6
    for quantity in ("temperature", "dew_point", "vapour_pressure_deficit"):
        points = answer[quantity]["forecast"]
        assert len(points) == count
        assert all(point["lower"] <= point["value"] <= point["upper"] for point in points)
    assert answer["temperature"]["forecast"][-1]["value"] == taught.value(
        f"temperature_in_{hours}_h"
    )


async def test_get_forecast_gives_the_low_and_high_of_its_hours(taught):
    day, evening = [(await taught.ask("get_forecast", hours=h))["temperature"] for h in (24, 6)]
    for name in ("low", "high"):
        assert day[name]["value"] == taught.value(f"temperature_{name}")
    assert day["low"]["value"] < evening["low"]["value"] <= evening["now"]
    assert evening["now"] <= evening["high"]["value"] <= day["high"]["value"]


async def test_a_duration_does_not_move_the_expected_start(taught):
    threshold = taught.value("temperature_forecast") - 2
    answers = [
        await taught.ask("get_probability", **BELOW, threshold=threshold, duration=hours)
        for hours in (0, 2, 4)
    ]
    starts = [datetime.fromisoformat(answer["expected_at"]) for answer in answers]
    assert max(starts) - min(starts) <= timedelta(minutes=45)


async def test_any_confidence(taught):
    widths = []
    for confidence in (50, 85, 99):
        hours = await taught.ask("get_forecast", confidence=confidence, quantities="dew_point")
        days = await taught.ask("get_outlook", confidence=confidence, days=3)
        bands = hours["dew_point"]["forecast"][-1], days["temperature"]["days"][-1]
        widths.append([band["upper"] - band["lower"] for band in bands])
    assert all(a < b < c for a, b, c in zip(*widths, strict=True))


async def test_get_outlook(home):
    await home.add()
    await refused(home, "no_outlook", "get_outlook")
    await home.teach(5)
    outlook = (await home.ask("get_outlook"))["temperature"]
    assert (outlook["basis"], outlook["days_recorded"], len(outlook["days"])) == (
        "typical_seasons",
        4,
        180,
    )
    assert outlook["days"][2]["value"] == home.value("temperature_on_day_3")
    assert outlook["days"][150]["normal"] > outlook["days"][0]["normal"] + 5
    assert outlook["days"][0]["heating_degree_days"] > outlook["days"][0]["growing_degree_days"]


async def test_get_probability_agrees_with_the_watch_in_either_unit(hass, taught):
    metric = await taught.ask("get_probability", **BELOW, threshold=0, window=18)
    assert round(metric["probability"]) == taught.value("frost_probability")
    assert metric["expected_at"] == taught.state("frost_expected").state
    hass.config.units = US_CUSTOMARY_SYSTEM
    answer = await taught.ask("get_probability", **BELOW, threshold=32, window=18)
    assert answer == metric | {
        "threshold": 32,
        "threshold_unit": "°F",
        "extreme": pytest.approx(metric["extreme"] * 1.8 + 32, abs=0.01),
    }
    forecast = await taught.ask("get_forecast")
    assert (forecast["dew_point"]["unit"], forecast["pressure"]["unit"]) == ("°F", "inHg")
    assert forecast["temperature"]["now"] == pytest.approx(
        taught.value("temperature_forecast") * 1.8 + 32
    )


@pytest.mark.parametrize("bad", [{"threshold": "nan"}, {"threshold": 0, "window": 49}, {}])
async def test_bad_numbers_are_refused(taught, bad):
    with pytest.raises(vol.Invalid):
        await taught.ask("get_probability", **BELOW, **bad)


async def test_missing_and_stale_sensors(home):
    await home.add({"temperature": "sensor.thermometer", "placement": "indoor"})
    await refused(home, "no_sensor", "get_forecast", quantities=["dew_point"])
    await home.run(2, temperature="unavailable")
    for action, data in (("get_forecast", {}), ("get_probability", BELOW | {"threshold": 0})):
        with pytest.raises(
            HomeAssistantError, match=r"no current reading from sensor\.thermometer"
        ):
            await home.ask(action, **data)
    await home.unload()
    await refused(home, "service_config_entry_not_loaded", "get_scorecard")


async def test_the_scorecard_and_diagnostics(hass, taught):
    card = await taught.ask("get_scorecard")
    members = card["targets"]["temperature"]["members"]["180min"]
    assert set(members) == {"persistence", "climatology", "prior", "learned", "adapted"}
    assert sum(member["weight"] for member in members.values()) == pytest.approx(100, abs=0.3)
    tomorrow = card["targets"]["humidity"]["outlook"][0]
    assert tomorrow["horizon_days"] == 1
    assert tomorrow["members"]["climatology"]["error"] > 0
    diagnostics = await async_get_config_entry_diagnostics(hass, taught.entry)
    assert diagnostics["scorecard"] == card
    assert set(diagnostics["site"].values()) == {"**REDACTED**"}
    assert "Amsterdam" not in json.dumps(diagnostics)


async def test_forget_a_range(taught):
    await taught.run(5, minutes=30)
    before = (await taught.ask("get_scorecard"))["targets"]["temperature"]
    assert await taught.ask("forget", start="2027-02-26 00:00", end="2027-02-28 00:00") == {
        "start": "2027-02-26T00:00:00+01:00",
        "end": "2027-02-28T00:00:00+01:00",
        "readings_deleted": 3 * (2 * 288 + 1),
    }
    start, end = (
        slot_of(datetime.fromisoformat(f"2027-02-{day}T00:00+01:00").timestamp())
        for day in (26, 28)
    )
    history = await taught.history()
    assert not history.between(start - 1, end)
    assert len(history.between(start - 2, end + 1)) == 6
    after = (await taught.ask("get_scorecard"))["targets"]["temperature"]
    assert after["live"] == before["live"]
    assert after["replayed"]["60min"]["count"] < before["replayed"]["60min"]["count"] - 40


async def test_forget_everything_starts_afresh(taught):
    await taught.ask("forget", everything=True)
    assert not await taught.history()
    assert taught.state("status").state == "learning"
    assert taught.value("temperature_in_1_h")


async def test_forget_needs_to_be_told_what(taught):
    await refused(taught, "forget_what", "forget")
    await refused(taught, "forget_what", "forget", everything=True, start=START)
    await refused(taught, "forget_order", "forget", start=START + timedelta(days=1))
    assert taught.state("status").state == "ready"


async def test_export_and_import(taught, folder):
    home, path = taught, str(folder / "garden.csv.gz")
    before = (await home.history()).reports
    assert (await home.ask("export_history", path=path))["reports"] == len(before)
    await refused(home, "file_exists", "export_history", path=path)
    await home.ask("export_history", path=path, overwrite=True)
    await home.hass.config_entries.async_remove(home.entry.entry_id)

    await home.add()
    answer = await home.ask("import_history", path=path)
    assert HEADINGS.isdisjoint(answer.pop("columns_ignored"))
    assert answer == {
        "columns_used": {name: name for name in {"time", *HEADINGS}},
        "start": "2027-02-24T13:10:00+01:00",
        "end": "2027-03-01T13:00:00+01:00",
        "reports_read": len(before),
        "reports_added": len(before),
        "left_out": {},
    }
    again = await home.ask("import_history", path=path)
    assert (again["reports_added"], again["left_out"]) == (0, {"already_imported": len(before)})
    assert (await home.history()).reports.tolist() == before.tolist()
    assert home.state("status").state == "ready"


async def test_an_import_is_all_or_nothing(home, folder):
    await home.add()
    (path := folder / "station.csv").write_text(
        "time;Temperature\n2027-01-05 10:00;50,0\n2027-01-05 11:00;mild\n"
    )
    assert "unit" in await refused(home, "bad_file", "import_history", path=str(path))
    assert "row 3" in await refused(
        home, "bad_file", "import_history", path=str(path), temperature_unit="°F"
    )
    await refused(home, "unknown_time_zone", "import_history", path=str(path), time_zone="Moon")
    assert not await home.history()
    path.write_text(path.read_text().replace("mild", "59,0"))
    await home.ask("import_history", path=str(path), temperature_unit="°F", time_zone="UTC")
    assert (await home.history()).reports["value"].tolist() == [10, 15]


async def test_a_column_can_be_named_and_a_file_of_other_things_is_refused(home, folder):
    await home.add({"temperature": "sensor.thermometer", "placement": "outdoor"})
    (path := folder / "logger.csv").write_text("time,Probe A,humidity\n2027-01-05 10:00,50,80\n")
    message = await refused(home, "nothing_to_import", "import_history", path=str(path))
    assert "Probe A" in message
    await home.ask("import_history", path=str(path), columns={"Probe A": "temperature (°F)"})
    assert (await home.history()).reports["value"].tolist() == [10, 80]


async def test_a_file_from_the_future_is_refused(home, folder):
    await home.add()
    (path := folder / "logger.csv").write_text("time,temp_c\n2027-05-01 10:00,5\n")
    await refused(home, "all_in_the_future", "import_history", path=str(path))


async def test_nothing_is_exported_to_the_public_folder(hass, home, folder):
    await home.add()
    (www := Path(hass.config.path("www", "files"))).mkdir(parents=True)
    (folder / "link").symlink_to(www)
    hass.config.allowlist_external_dirs.add(str(www.parent))
    for path in ("www/garden.csv", "www/files/../garden.csv", str(folder / "link" / "garden.csv")):
        await refused(home, "public_folder", "export_history", path=path)


async def test_files_outside_the_allowed_folders_are_refused(home, folder):
    await home.add()
    for action in ("import_history", "export_history"):
        await refused(home, "path_not_allowed", action, path=str(folder / ".." / "other.csv"))
    await refused(home, "not_csv", "export_history", path=str(folder / "notes.yaml"))


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("forget", {"everything": True}),
        ("import_history", {"path": "a.csv"}),
        ("export_history", {"path": "a.csv"}),
    ],
)
async def test_changes_and_files_are_for_administrators(
    hass, home, hass_read_only_user, action, data
):
    await home.add()
    data = data | {"config_entry_id": home.entry.entry_id}
    with pytest.raises(Unauthorized):
        await hass.services.async_call(
            "weatherglass", action, data, True, Context(hass_read_only_user.id)
        )
