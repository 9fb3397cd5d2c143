"""The engine by itself: steps, storage, the backtest."""

from collections.abc import Callable, Iterator
from functools import partial
import json
from pathlib import Path
import subprocess
import tempfile
import tracemalloc

from custom_components.weatherglass.engine.place import Place
from custom_components.weatherglass.engine.series.quantities import DAY
from custom_components.weatherglass.files import write_record
from devtools.simulation import SITE, Simulation

from .figures import Figure, best_seconds, seconds
from .places import NOW, Life, load_weights

_BACKTEST = Path(__file__).parents[2] / "scripts" / "backtest"
_CHRONOS = "one Chronos-2 forecast"
_MB = 1e6


def steps(chronos: Callable[[], object] | None) -> Iterator[Figure]:
    """Time steps against a share of one Chronos-2 forecast."""
    weights, jobs, shares = load_weights(), {_CHRONOS: chronos} if chronos else {}, {}
    for links, linked in (("sensors alone", False), ("all links", True)):
        life = Life.of(30, linked=linked)
        for name, watched in ((f"step, {links}", False), (f"step, {links}, five watches", True)):
            jobs[name] = partial(life.step_day, life.place(weights, watched=watched))
            shares[name] = (2 if watched else 1) / 250
    times = {name: 1000 * best for name, best in best_seconds(jobs).items()}
    if chronos:
        yield Figure(_CHRONOS, times[_CHRONOS], "ms")
    for name, share in shares.items():
        yield Figure(name, times[name] / DAY, "ms", share * times[_CHRONOS] if chronos else None)


def decade() -> Iterator[Figure]:
    """Measure a place with every feature on, after ten years."""
    weights, young, life = load_weights(), Life.of(30, linked=True), Life.of(3653, linked=True)
    place = life.place(weights, watched=True)
    times = best_seconds(
        {
            "old": partial(life.step_day, place),
            "young": partial(young.step_day, young.place(weights, watched=True)),
        }
    )
    ratio = times["old"] / times["young"]
    yield Figure("step after ten years, over one after a month", ratio, "", 1.2)

    months = place.history.take_changes()
    record, model = json.dumps(place.dump(), indent=2), json.dumps(place.model.checkpoint())
    files = {month: json.dumps(packed) for month, packed in months.items()}
    held = len(record) + len(model) + sum(map(len, files.values()))
    written = 24 * len(files[max(files)]) + 4 * len(record) + len(model)
    yield Figure("storage held after ten years", held / _MB, "MB", 20)
    yield Figure("storage written on a month's last day", written / _MB, "MB", 10)

    def load(history: dict[str, str]) -> Place:
        loaded = Place(life.settings, weights, {})
        loaded.restore(json.loads(record))
        for month, text in history.items():
            loaded.history.restore_month(month, json.loads(text))
        loaded.resume(json.loads(model))
        assert loaded.model.last == place.model.last
        return loaded

    yield Figure("load from a checkpoint", seconds(partial(load, {})), "s", 0.2)
    yield Figure("the same, and check ten years of history", seconds(partial(load, files)), "s")
    tracemalloc.start()
    weights = load_weights()
    loaded = load(files)
    life.step_day(loaded)
    yield Figure(
        "memory of weights and place, peak in a day",
        tracemalloc.get_traced_memory()[1] / _MB,
        "MB",
        30,
    )
    tracemalloc.stop()


def backtests() -> Iterator[Figure]:
    """Time the command from start to exit."""
    times = {}
    with tempfile.TemporaryDirectory() as folder:
        for days in (180, 360):
            write_record(
                record := Path(folder, "in.csv"),
                [Simulation.outdoor(SITE, NOW - days * DAY, days).rows()],
            )
            place = [
                "--latitude=52",
                "--longitude=5",
                "--time-zone=Europe/Amsterdam",
                "--placement=outdoor",
            ]
            command = [str(_BACKTEST), str(record), *place, f"--forecasts={folder}/out.csv"]
            times[days] = seconds(partial(subprocess.run, command, check=True, capture_output=True))
    yield Figure("backtest of 180 days", times[180], "s", 15)
    yield Figure("backtest of 360 days, over that", times[360] / times[180], "", 2.2)
