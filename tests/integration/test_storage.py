import gc
import json
from pathlib import Path
import shutil
from unittest.mock import patch

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE, EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CoreState
from homeassistant.util.file import WriteError, write_utf8_file_atomic
import numpy as np
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.weatherglass.engine.model import Model
from custom_components.weatherglass.engine.nowcast.sensor_members import SPEC
from custom_components.weatherglass.engine.place import Place
from tests.integration.home import WRITE, watch


@pytest.fixture
async def lived_in(home):
    await home.add(watches=[watch()])
    await home.teach(5)
    await home.run(5, minutes=30)
    return home


def forecasts(home):
    """Return the latest. An entity at rest may show a slightly older one."""
    latest = home.entry.runtime_data.data.forecasts
    assert latest
    return {
        (quantity.key, minutes): point[1:]
        for quantity, forecast in latest.items()
        if quantity.target
        for minutes, point in forecast.horizons.items()
    }


def rewrite(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


async def test_a_restart_keeps_history_model_and_scores(lived_in):
    home = lived_in
    before = (
        forecasts(home),
        await home.ask("get_scorecard"),
        (await home.history()).reports.tolist(),
    )
    with patch.object(Model, "replay_some", side_effect=AssertionError):
        await home.reload()
    assert before == (
        forecasts(home),
        await home.ask("get_scorecard"),
        (await home.history()).reports.tolist(),
    )
    assert before[1]["targets"]["temperature"]["live"]["60min"]["count"] == 1
    assert [path.name.split(".", 2)[2] for path in home.files()] == [
        "decisions",
        "history.2027-02",
        "history.2027-03",
        "model",
        "record",
    ]


async def test_shutdown_saves(hass, lived_in):
    before = lived_in.files("model")[0].read_text()
    hass.set_state(CoreState.stopping)
    for event in (EVENT_HOMEASSISTANT_STOP, EVENT_HOMEASSISTANT_FINAL_WRITE):
        hass.bus.async_fire(event)
        await hass.async_block_till_done()
    assert lived_in.files("model")[0].read_text() != before


async def test_each_part_is_written_in_its_own_rhythm(lived_in):
    announced = async_capture_events(lived_in.hass, "weatherglass_watch")
    with patch(WRITE, side_effect=write_utf8_file_atomic) as write:
        await lived_in.run(24, minutes=60)
    names = [
        Path(call.args[0]).name for call in write.call_args_list if "weatherglass." in call.args[0]
    ]
    # A watch's news is saved at once.
    news = len(announced)
    assert 24 <= sum("history" in name for name in names) <= 24 + news
    assert 4 <= sum("record" in name for name in names) <= 4 + news
    assert not [name for name in names if "decisions" in name]
    assert sum("model" in name for name in names) == 1


@pytest.mark.parametrize("data", [[], {"fingerprint": "other"}, "state"])
async def test_a_damaged_model_is_rebuilt_from_history(lived_in, data):
    home = lived_in
    before, live = (
        forecasts(home),
        (await home.ask("get_scorecard"))["targets"]["temperature"]["live"],
    )
    await home.unload()
    stored = json.loads(home.files("model")[0].read_text())["data"]
    rewrite(
        home.files("model")[0],
        data=stored | {"state": stored["state"][:5000]} if data == "state" else data,
    )
    await home.load()
    assert forecasts(home) == before
    assert (await home.ask("get_scorecard"))["targets"]["temperature"]["live"] == live
    assert not home.repairs


async def test_changed_tuning_takes_effect_after_a_restart_and_keeps_the_track_record(
    hass, lived_in
):
    home = lived_in
    before = (await home.ask("get_scorecard"))["targets"]["temperature"]
    await home.unload()
    flow = await hass.config_entries.options.async_init(home.entry.entry_id)
    await hass.config_entries.options.async_configure(
        flow["flow_id"], {"tuning": {"blend_rate": 5}}
    )
    await home.load()
    after = (await home.ask("get_scorecard"))["targets"]["temperature"]
    assert after["live"] == before["live"]
    assert moved(after["members"]["180min"]) > 2 * moved(before["members"]["180min"])


def moved(members):
    """Return how far the members' weights, in per cent, are from those that they started with."""
    first = np.array([SPEC.members[name] for name in members])
    return np.abs(
        [member["weight"] for member in members.values()] - 100 * first / first.sum()
    ).sum()


@pytest.mark.parametrize("part", ["history.2027-02", "record", "decisions"])
@pytest.mark.parametrize("content", ["[1]", '{"version": 1, "data": {"reports": 3}}', '{"a": 1}'])
async def test_a_file_of_the_wrong_shape_is_set_aside(lived_in, part, content):
    home = lived_in
    await home.unload()
    home.files(part)[0].write_text(content)
    await home.load()
    await home.reload()
    assert Path(home.repairs["storage_damaged"]["file"]).read_text() == content  # noqa: ASYNC240
    assert home.value("temperature_in_1_h")
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert not home.files()
    assert not home.repairs


async def test_a_truncated_file_is_set_aside(lived_in):
    home = lived_in
    await home.unload()
    (path,) = home.files("history.2027-03")
    path.write_text(half := path.read_text()[:300])
    await home.load()
    assert "storage_corruption" in home.repairs
    assert home.files("history.2027-03.corrupt.*")[0].read_text() == half
    assert home.entry.state is ConfigEntryState.LOADED


@pytest.mark.parametrize("part", ["history.2027-03", "record", "decisions"])
@pytest.mark.parametrize("version", [{"version": 3}, {"minor_version": 2}])
async def test_files_of_a_newer_release_are_left_untouched(lived_in, part, version):
    home = lived_in
    await home.unload()
    rewrite(home.files(part)[0], **version)
    before = {path: path.read_bytes() for path in home.files()}
    await home.load()
    await home.run(2, minutes=60)
    assert home.entry.state is ConfigEntryState.SETUP_ERROR
    assert home.entry.error_reason_translation_key == "storage_newer"
    assert {path: path.read_bytes() for path in home.files()} == before


@pytest.mark.parametrize("version", [{"version": 3}, {"minor_version": 2}])
async def test_a_model_of_a_newer_release_is_only_a_cache(lived_in, version):
    before = forecasts(lived_in)
    await lived_in.unload()
    rewrite(lived_in.files("model")[0], **version)
    await lived_in.load()
    assert forecasts(lived_in) == before
    assert not lived_in.repairs


async def test_a_file_that_cannot_be_read_is_tried_again(lived_in):
    await lived_in.unload()
    (path,) = lived_in.files("record")
    path.rename(aside := path.with_name("aside"))
    path.mkdir()
    await lived_in.load()
    assert lived_in.entry.state is ConfigEntryState.SETUP_RETRY
    path.rmdir()
    aside.rename(path)
    await lived_in.wait(seconds=30)
    assert lived_in.entry.state is ConfigEntryState.LOADED


async def test_a_full_disk_is_a_repair_and_loses_nothing(lived_in):
    home = lived_in
    with patch(WRITE, side_effect=WriteError("full")):
        await home.run(2, minutes=60)
        await home.reload()
    assert home.repairs["storage_failed"]["file"] == str(home.files("history.2027-03")[0])
    assert (await home.history()).span[1] == home.slot - 12
    before = await home.history()
    await home.run(1, minutes=60)
    assert not home.repairs
    await home.reload()
    assert len((await home.history()).between(*(before.span[0] - 1, before.span[1]))) == len(before)


def count_places():
    gc.collect()
    return sum(type(thing) is Place for thing in gc.get_objects())


async def test_reloading_leaves_nothing_behind(hass, lived_in):
    listeners, places = hass.bus.async_listeners(), count_places()
    for _ in range(5):
        await lived_in.entry.runtime_data.runner.async_forget(0, 1)
        # The second reload cuts short the rebuild that the first has started.
        assert await hass.config_entries.async_reload(lived_in.entry.entry_id)
        assert await hass.config_entries.async_reload(lived_in.entry.entry_id)
    await lived_in.settle()
    assert lived_in.state("status").state == "ready"
    assert count_places() == places
    listeners.pop(EVENT_HOMEASSISTANT_FINAL_WRITE, None)
    assert hass.bus.async_listeners().items() >= listeners.items()


@pytest.mark.parametrize("restarts", [0, 1])
async def test_the_first_stored_format_opens_whole(hass, home, restarts):
    fixture = Path(__file__).with_name("fixtures") / "format_1"
    expected = json.loads((fixture / "expected.json").read_text())
    shutil.copytree(fixture / "storage", hass.config.path(".storage"), dirs_exist_ok=True)
    home.freezer.move_to(expected["saved_at"])
    await home.add(expected["data"], watches=expected["watches"], entry_id=expected["entry_id"])
    for _ in range(restarts):
        await home.reload()
    history, card = await home.history(), await home.ask("get_scorecard")
    stored = history.between(0, expected["last_slot"])
    assert [len(stored.reports), len(stored.issues)] == expected["rows"]
    assert np.nansum(stored.reports["value"]) == pytest.approx(expected["sum_of_reports"])
    assert np.nansum(stored.issues["values"], dtype=float) == pytest.approx(
        expected["sum_of_issues"]
    )
    assert np.bincount(stored.reports["origin"]).tolist() == expected["origins"]
    assert card["targets"]["temperature"]["live"] == expected["live_scores"]
    assert card["watches"] == expected["watch_records"]
    decisions = json.loads(home.files("decisions")[0].read_text())["data"]
    assert decisions["forgotten"] == expected["forgotten"]
    assert not [kind for kind in home.repairs if kind.startswith("storage")]
