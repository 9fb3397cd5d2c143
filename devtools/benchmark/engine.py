"""The engine by itself: steps, storage, the backtest."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
import json
from pathlib import Path
import subprocess
import tempfile

from custom_components.weatherglass.engine import HISTORY, MODEL, RECORD, Place
from custom_components.weatherglass.engine.series.air import AIR
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY
from custom_components.weatherglass.files import write_record
from devtools.simulation import SITE, Simulation

from .figures import Figure, median_seconds, seconds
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
            jobs[name] = life.days_of_steps(life.place(weights, watched=watched))
            shares[name] = 1 / 60 if linked or watched else 1 / 100
    life, name = Life.of(30, linked=True, crowded=True), "step, twelve series and all links"
    jobs[name], shares[name] = life.days_of_steps(life.place(weights)), 4 / 60
    times = {name: 1000 * median for name, median in median_seconds(jobs).items()}
    if chronos:
        yield Figure(_CHRONOS, times[_CHRONOS], "ms")
    for name, share in shares.items():
        yield Figure(
            name, times[name] / SLOTS_PER_DAY, "ms", share * times[_CHRONOS] if chronos else None
        )


def decade() -> Iterator[Figure]:
    """Measure a place with every feature on, after ten years."""
    weights, young, life = load_weights(), Life.of(30, linked=True), Life.of(3653, linked=True)
    place = life.place(weights, watched=True)
    times = median_seconds(
        {
            "old": life.days_of_steps(place),
            "young": young.days_of_steps(young.place(weights, watched=True)),
        }
    )
    ratio = times["old"] / times["young"]
    yield Figure("step after ten years, over one after a month", ratio, "", 1.2)

    parts = place.take_unsaved(record=True, model=True)
    files = {part: json.dumps(data, indent=2) for part, data in parts.items()}
    months = {part: text for part, text in files.items() if part.startswith(HISTORY)}
    written = 24 * len(months[max(months)]) + 4 * len(files[RECORD]) + len(files[MODEL])
    yield Figure("storage held after ten years", sum(map(len, files.values())) / _MB, "MB", 20)
    yield Figure("storage written on a month's last day", written / _MB, "MB", 10)

    def load(names: Iterable[str]) -> None:
        loaded = Place(life.settings, weights, {})
        for part in names:
            loaded.restore(part, json.loads(files[part]))
        assert loaded.is_up_to_date()

    yield Figure("load from a checkpoint", seconds(partial(load, [RECORD, MODEL])), "s", 0.2)
    yield Figure("the same, and check ten years of history", seconds(partial(load, files)), "s")


def backtests() -> Iterator[Figure]:
    """Time the command from start to exit."""
    times = {}
    with tempfile.TemporaryDirectory() as folder:
        for days in (180, 360):
            write_record(
                record := Path(folder, "in.csv"),
                AIR,
                [Simulation.outdoor(SITE, NOW - days * SLOTS_PER_DAY, days).rows()],
            )
            place = [
                "--latitude=52",
                "--longitude=5",
                "--time-zone=Europe/Amsterdam",
                "--placement=outdoor",
            ]
            command = [str(_BACKTEST), str(record), *place, f"--forecasts={folder}/out.csv"]
            times[days] = seconds(partial(subprocess.run, command, check=True, capture_output=True))
    yield Figure("backtest of 180 days", times[180], "s", 30)
    yield Figure("backtest of 360 days, over that", times[360] / times[180], "", 2.2)
