import asyncio
import json
from pathlib import Path
import shutil
from urllib.parse import quote

from homeassistant.components.automation.helpers import async_get_blueprints
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized
import pytest

from custom_components.weatherglass.runtime.bundle import FOLDER
from custom_components.weatherglass.services import blueprints
from tests.integration.home import watch

ROOT = FOLDER.parents[1]
BUNDLED = sorted(FOLDER.glob("blueprints/automation/*.yaml"))
PATHS = [f"weatherglass/{path.name}" for path in BUNDLED]
FROST = "weatherglass/frost_warning.yaml"
OTHERS = [path for path in PATHS if path != FROST]
NOTHING = {"installed": [], "updated": [], "unchanged": [], "kept": []}


@pytest.fixture
async def folder(hass, home):
    await home.add(watches=[watch()])
    return Path(hass.config.path("blueprints", "automation"))


@pytest.fixture
def release(monkeypatch, tmp_path):
    """Return a function that rewords the bundled frost blueprint, as a later release would."""
    bundled = shutil.copytree(BUNDLED[0].parent, tmp_path / "release")
    monkeypatch.setattr(blueprints, "_BUNDLED", bundled)
    return lambda old, new: edit(bundled / "frost_warning.yaml", old, new)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


async def test_installs_blueprints_that_home_assistant_lists(hass, automation, folder):
    assert await automation.install() == NOTHING | {"installed": PATHS}
    listed = await async_get_blueprints(hass).async_get_blueprints()
    for source, path in zip(BUNDLED, PATHS, strict=True):
        assert listed[path].name.startswith("Weatherglass: ")
        assert (folder / path).read_bytes() == source.read_bytes()
    assert await automation.install() == NOTHING | {"unchanged": PATHS}


async def test_an_update_reaches_running_automations(automation, folder, release):
    await automation.create("frost_warning", watch="binary_sensor.garden_frost")
    for old, new in (("title: >-", "title: >-\n        Two"), ("  Two", "  Three")):
        release(old, new)
        assert await automation.install() == NOTHING | {"updated": [FROST], "unchanged": OTHERS}
    await automation.trigger()
    assert automation.told()[-1][0].startswith("Three Garden Frost")


async def test_an_edited_copy_is_kept_until_it_is_deleted(automation, folder, release):
    await automation.install()
    edit(folder / FROST, "default: 30", "default: 45")
    edited = (folder / FROST).read_bytes()
    release("default: 30", "default: 60")
    for _ in range(2):
        assert await automation.install() == NOTHING | {"kept": [FROST], "unchanged": OTHERS}
    assert (folder / FROST).read_bytes() == edited

    (folder / FROST).unlink()
    assert await automation.install() == NOTHING | {"installed": [FROST], "unchanged": OTHERS}


async def test_a_file_from_elsewhere_is_kept(automation, folder):
    (folder / "weatherglass").mkdir(parents=True)
    (folder / FROST).write_bytes(b"\xff mine")
    assert await automation.install() == NOTHING | {"kept": [FROST], "installed": OTHERS}
    assert (folder / FROST).read_bytes() == b"\xff mine"


async def test_two_calls_at_once(automation, folder):
    first, second = await asyncio.gather(automation.install(), automation.install())
    assert first["installed"] == second["unchanged"] == PATHS


async def test_works_without_the_automation_integration(hass, folder):
    await hass.services.async_call("weatherglass", "install_blueprints", blocking=True)
    assert (folder / FROST).exists()


async def test_a_folder_that_cannot_be_made(automation, folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "weatherglass").touch()
    with pytest.raises(HomeAssistantError, match="File exists"):
        await automation.install()


async def test_is_for_administrators(hass, hass_read_only_user, folder):
    context = Context(user_id=hass_read_only_user.id)
    with pytest.raises(Unauthorized):
        await hass.services.async_call(
            "weatherglass", "install_blueprints", blocking=True, context=context
        )
    assert not (folder / FROST).exists()


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_the_docs_have_an_import_link(path):
    repository = json.loads((FOLDER / "manifest.json").read_text())["documentation"]
    address = quote(f"{repository}/blob/main/{path.relative_to(ROOT)}", safe="")
    link = f"https://my.home-assistant.io/redirect/blueprint_import/?blueprint_url={address}"
    assert link in (ROOT / "docs" / "blueprints.md").read_text()
