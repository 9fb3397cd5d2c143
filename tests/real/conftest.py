from datetime import UTC, datetime
import re

import pytest

from devtools.instance import Scenario, running

# A mild afternoon, so that no test depends on the day that it runs.
START = datetime(2027, 4, 20, 12, 1, tzinfo=UTC).timestamp()


class Log:
    """What Home Assistant has logged from a point on."""

    def __init__(self, path):
        self.path, self.start = path, path.stat().st_size

    def records(self):
        text = self.path.read_bytes()[self.start :].decode()
        return re.split(r"\n(?=\d{4}-\d\d-\d\d )", text)

    def levels(self, words):
        """Return the level of each of the integration's records that holds these words."""
        ours = [record for record in self.records() if "[custom_components.weatherglass" in record]
        return [record.split()[2] for record in ours if words in record]

    def complaints(self):
        return [
            record
            for record in self.records()
            if "blocking call" in record
            or (
                re.match(r"\S+ \S+ (WARNING|ERROR|CRITICAL)", record)
                and re.search("weatherglass|garden|living.room", record, re.IGNORECASE)
                and "has not been tested by Home Assistant" not in record
            )
        ]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Give a module one Home Assistant, in °F and inHg, with ten days in its recorder."""
    folder = tmp_path_factory.mktemp("home")
    with running(folder, Scenario.around(START), unit_system="us_customary") as instance:
        instance.record_past(10)
        yield instance


@pytest.fixture(autouse=True)
def log(home):
    """After each test, remove its places, and fail it for any warning or blocking call."""
    log = Log(home.log_file)
    yield log
    for entry in home.websocket("config_entries/get", domain="weatherglass"):
        home.remove_entry(entry["entry_id"])
    assert log.complaints() == []
