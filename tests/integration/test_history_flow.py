"""Import by upload, and export by download."""

from http import HTTPStatus
from pathlib import Path
import tempfile

from aiohttp import FormData
import pytest

LOGGER = "Date,Sonde `[x](y)`,RH\n01/02/2027 10:00,50,80\n01/02/2027 11:00,59,70\n"


@pytest.fixture
async def menu(hass, home):
    await home.add()
    flows = hass.config_entries.subentries
    flow = await flows.async_init((home.entry.entry_id, "history"), context={"source": "user"})

    async def answer(answers):
        return await flows.async_configure(flow["flow_id"], answers)

    return answer


async def test_an_upload_is_previewed_and_corrected_before_anything_changes(
    home, menu, hass_client, monkeypatch, tmp_path
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    client = await hass_client()

    async def upload(text):
        (form := FormData()).add_field("file", text.encode(), filename="logger.csv")
        answer = await client.post("/api/file_upload", data=form)
        return await menu({"file": (await answer.json())["file_id"]})

    await menu({"next_step_id": "upload"})
    assert (await upload(""))["errors"] == {"base": "problem"}
    form = await upload(LOGGER)
    kinds = form["data_schema"]({})
    assert list(kinds.values())[1:] == ["ignore", "humidity"]

    kinds["2. Sonde `[x](y)`"] = "temperature"
    form = await menu(kinds | {"details": {"temperature_unit": "°F"}})
    assert "ambiguous" in form["description_placeholders"]["problem"]
    form = await menu(kinds | {"details": {"temperature_unit": "°F", "date_order": "day_first"}})
    preview = form["description_placeholders"]
    assert "`Sonde '[x](y)' → temperature (°F)`" in preview["used"]
    assert (preview["count"], preview["start"]) == ("4", "2027-02-01 10:00")
    assert not await home.history()

    assert (await menu({}))["description_placeholders"]["added"] == "4"
    await home.settle()
    assert (await home.history()).reports["value"].tolist() == [10, 80, 15, 70]
    assert not list(Path(tmp_path).rglob("logger.csv"))  # noqa: ASYNC240


async def test_only_an_administrator_downloads_history(
    hass, home, menu, hass_client, hass_client_no_auth, hass_read_only_access_token
):
    await home.teach(1)
    admin, anyone = await hass_client(), await hass_client_no_auth()
    anchor = (await menu({"next_step_id": "download"}))["description_placeholders"]["link_start"]
    link = anchor.split('"')[1]
    path = link.partition("?")[0]
    answer = await admin.get(path)
    assert answer.headers["Content-Disposition"] == 'attachment; filename="garden.csv"'
    assert len((await answer.text()).splitlines()) == 1 + len(await home.history()) // 3
    for client in (anyone, await hass_client(hass_read_only_access_token)):
        assert (await client.get(path)).status == HTTPStatus.UNAUTHORIZED
    # No user asked for this link, so it carries nobody's rights.
    assert (await anyone.get(link)).status == HTTPStatus.UNAUTHORIZED
    assert (await admin.get(f"{path}x")).status == HTTPStatus.NOT_FOUND
