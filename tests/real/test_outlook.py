from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
import time

from custom_components.weatherglass.engine.series.air import AIR
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    slot_of,
)
from custom_components.weatherglass.files import write_record
from devtools.demo import GARDEN
from devtools.simulation import SITE, Simulation
from tests.real.places import add_place

DAYS = 3653


def test_ten_imported_years_give_an_outlook_without_blocking_the_loop(home):
    place, path = add_place(home, GARDEN), home.folder / "station.csv"
    station = Simulation.outdoor(
        SITE, (slot_of(home.now) // SLOTS_PER_DAY - DAYS) * SLOTS_PER_DAY, DAYS
    )
    written = write_record(path, AIR, [station.rows(every=SLOTS_PER_HOUR)])

    answered = [time.monotonic()]
    with ThreadPoolExecutor(1) as thread:
        job = thread.submit(
            home.ask, "weatherglass.import_history", config_entry_id=place, path=str(path)
        )
        while not job.done():
            home.rest("/api/")
            answered.append(time.monotonic())
            time.sleep(0.05)

    # A share of the whole, so that the machine's speed does not matter.
    longest_silence = max(after - before for before, after in pairwise(answered))
    assert longest_silence < (answered[-1] - answered[0]) / 5
    assert job.result()["reports_read"] == written
    outlook = home.ask("weatherglass.get_outlook", config_entry_id=place)
    for target in ("temperature", "humidity", "pressure"):
        days = outlook[target]["days"]
        assert outlook[target]["days_recorded"] >= 0.99 * DAYS
        assert [day["horizon_days"] for day in days] == list(range(1, 181))
        assert all(day["lower"] <= day["value"] <= day["upper"] for day in days)
    spring, summer = (outlook["temperature"]["days"][day]["normal"] for day in (0, 90))
    assert summer > spring + 10
