"""Count a watch's alarms on records, and how many of the faults laid over them it tells in time."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from custom_components.weatherglass.engine.nowcast.prior import PRIOR_FILES, Prior
from custom_components.weatherglass.engine.series.air import AIR_AND_INPUTS, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.kinds import Role
from custom_components.weatherglass.engine.series.rows import Origin, Rows, keys_in
from custom_components.weatherglass.engine.series.slots import SLOT_MINUTES, SLOTS_PER_DAY, slot_of
from custom_components.weatherglass.files import read_record
from devtools.simulation import SITE
from devtools.surprises.faults import FAULTS
from devtools.surprises.simulated import freezer, lived_in_room
from devtools.surprises.trial import Trial

_WEIGHTS = Path(__file__).parents[2] / "custom_components/weatherglass/weights"
_NOVEMBER = 20758 * SLOTS_PER_DAY
_SIMULATED: dict[str, Callable[[int, int], Rows]] = {
    "room": lived_in_room,
    "aired-room": partial(lived_in_room, airings_a_week=3, seed=3),
    "freezer": freezer,
    "timed-defrost": partial(freezer, defrost_hours=8),
    "drifting-defrost": partial(freezer, defrost_hours=10.6),
}


def main() -> None:
    """Print a line for each record and sensitivity."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("records", nargs="+", help=f"CSV files, or: {', '.join(_SIMULATED)}")
    parser.add_argument("--faults", nargs="+", choices=FAULTS, default=["window", "heating"])
    parser.add_argument("--time-zone", type=ZoneInfo, default=SITE.time_zone)
    parser.add_argument("--latitude", type=float, default=SITE.latitude)
    parser.add_argument("--longitude", type=float, default=SITE.longitude)
    parser.add_argument("--since", type=datetime.fromisoformat, help="such as 2020-11-01T00:00Z")
    parser.add_argument("--days", type=int, default=90, help="of which 14 are not counted")
    options = parser.parse_args()
    faults = {name: FAULTS[name] for name in options.faults}
    if len({fault.direction for fault in faults.values()}) > 1:
        parser.error("the faults must all go the same way")

    prior = Prior.from_bytes([(_WEIGHTS / name).read_bytes() for name in PRIOR_FILES])
    for record in options.records:
        outcomes = _trial(record, options).run(list(faults.values()), prior)
        for sensitivity, outcome in outcomes.items():
            parts = [f"{outcome.alarms} alarms in {outcome.days:.0f} days"]
            for name, fault in faults.items():
                delays = outcome.delays[fault]
                told = sum(delay <= fault.deadline for delay in delays)
                minutes = fault.deadline * SLOT_MINUTES
                parts.append(f"{name} {told} of {len(delays)} within {minutes} min")
            print(f"{Path(record).name}, {sensitivity}: {'; '.join(parts)}", flush=True)


def _trial(record: str, options: Namespace) -> Trial:
    """Watch a record's temperature or, if it has none, its first series."""
    site = replace(
        SITE,
        latitude=options.latitude,
        longitude=options.longitude,
        time_zone=options.time_zone,
        indoor=True,
    )
    if record in _SIMULATED:
        rows = _SIMULATED[record](_NOVEMBER, options.days)
        simulated = tuple(one for one in AIR_AND_INPUTS if one.key in keys_in(rows.reports))
        return Trial(rows, site, simulated, AIR_TEMPERATURE)
    read = read_record(
        Path(record),
        time_zone=site.time_zone,
        origin=Origin.IMPORTED,
        indoor=True,
        default_units=True,
        others=None,
    )
    first = slot_of(options.since.timestamp()) if options.since else read.span[0]
    rows = read.rows().between(first - 1, first + options.days * SLOTS_PER_DAY)
    targets = [series for series in read.series if series.role is Role.FORECAST]
    watched = AIR_TEMPERATURE if AIR_TEMPERATURE in targets else targets[0]
    return Trial(rows, site, read.series, watched)


main()
