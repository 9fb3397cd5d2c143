import logging

import pytest

from tests.integration.home import START, Home

# The test plugin turns on a log line for every SQL statement.
logging.getLogger("sqlalchemy.engine").setLevel(logging.WARNING)


@pytest.fixture(autouse=True)
def custom_integrations(request):
    # The recorder has to be there before `hass` is.
    if "recorder_mock" in request.fixturenames:
        request.getfixturevalue("recorder_mock")
    request.getfixturevalue("enable_custom_integrations")


@pytest.fixture
def hass_config_dir(hass_tmp_config_dir):
    return hass_tmp_config_dir


@pytest.fixture
def hass_storage():
    """Leave `Store` unmocked, so that tests see the real files."""
    return {}


@pytest.fixture
async def home(hass, freezer):
    freezer.move_to(START)
    await hass.config.async_update(
        latitude=52, longitude=5, country="NL", time_zone="Europe/Amsterdam"
    )
    home = Home(hass, freezer)
    home.report()
    yield home
    for entry in hass.config_entries.async_loaded_entries("weatherglass"):
        await hass.config_entries.async_unload(entry.entry_id)
