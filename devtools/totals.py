"""Score the totals and the second day of real meters: `python -m devtools.totals RECORD...`."""

from argparse import ArgumentParser
from datetime import UTC
import json
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np

from custom_components.weatherglass.engine.forecaster import Forecaster
from custom_components.weatherglass.engine.nowcast.heads import SECOND_DAY, outcomes
from custom_components.weatherglass.engine.nowcast.prior import PRIOR_FILES, Prior
from custom_components.weatherglass.engine.nowcast.tuning import Tuning
from custom_components.weatherglass.engine.scoring.track_record import DAYS, TrackRecord
from custom_components.weatherglass.engine.series.grid import screened
from custom_components.weatherglass.engine.series.kinds import KINDS, Series
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    Ints,
    Site,
)
from custom_components.weatherglass.engine.shown import shown_bands
from custom_components.weatherglass.engine.totals import Totals
from custom_components.weatherglass.files import read_record

_WEIGHTS = Path(__file__).parents[1] / "custom_components/weatherglass/weights"
_CONFIDENCE = 0.9
_LEARNING = 14 * SLOTS_PER_DAY
"""The first two weeks are not scored."""


class Replay:
    """One series, through the nowcast and the totals."""

    def __init__(self, rows: Rows, site: Site, series: Series) -> None:
        """Replay all of the rows."""
        prior = Prior.from_bytes([(_WEIGHTS / name).read_bytes() for name in PRIOR_FILES])
        forecaster, totals = Forecaster(site, (series,), prior, Tuning()), Totals(site, (series,))
        first, last = rows.span
        issued: list[Ints] = []
        bands: list[Floats] = []
        for until in (first + _LEARNING, last):
            self.record, issued, bands = TrackRecord(_CONFIDENCE), [], []
            for stretch in forecaster.screen(rows, until):
                forecasts = forecaster.take(stretch, self.record)
                totals.take(stretch, forecasts, self.record)
                if forecasts:
                    issued.append(forecasts.issued)
                    bands.append(shown_bands(forecasts, (series,), _CONFIDENCE)[:, 0])
        self.issued, self.bands = np.concatenate(issued), np.concatenate(bands)
        self.scores = self.record.scores(series)
        self._window = screened(rows, site, (series,))

    def second_day(self) -> tuple[float, float]:
        """Return the skill against the last day and the coverage, of hours 25 to 48 by daylight."""
        truth, last_day = (
            outcomes(self._window, self.issued - days * SLOTS_PER_DAY)[0][:, 0, SECOND_DAY]
            for days in (0, 2)
        )
        value, lower, upper = np.moveaxis(self.bands[:, SECOND_DAY], -1, 0)
        scored = np.isfinite(truth + last_day + value) & (lower < upper)
        error, baseline = (np.abs(guess - truth)[scored].mean() for guess in (value, last_day))
        inside = (lower <= truth.round(4) + 1e-6) & (truth.round(4) - 1e-6 <= upper)
        return float(error / baseline), float(inside[scored].mean())

    def tomorrows(self, series: Series) -> dict[int, float]:
        """Return the totals of tomorrow from the last two weeks, by their slot of issue."""
        totals = self.record.bands(series, "tomorrow")[:, 0]
        return dict(zip(self.record.issued.tolist(), totals.tolist(), strict=True))


def as_power(rows: Rows, site: Site, meter: Series) -> tuple[Rows, Series]:
    """Return what a power sensor beside a meter would have given: the mean of every slot."""
    power = Series("power", KINDS["solar_power" if meter.kind.solar else "power"])
    slots, totals = rows.reports["slot"], rows.reports["value"]
    waits, rises = np.diff(slots), np.diff(totals)
    is_use = (rises >= 0) & (waits <= SLOTS_PER_HOUR)
    watts = np.where(is_use, 1000 * SLOTS_PER_HOUR * rises / np.maximum(waits, 1), np.nan)
    times = np.arange(slots[0] + 1, slots[-1] + 1) * SLOT_SECONDS
    return Rows.of_reports(times, power, watts.repeat(waits), Origin.LIVE), power


def _counted(power: Rows, meter: Series) -> Rows:
    """Return the reports of a meter that counts this power."""
    watts = power.reports["value"]
    totals = np.where(np.isnan(watts), np.nan, np.nancumsum(watts) / (1000 * SLOTS_PER_HOUR))
    return Rows.of_reports(power.reports["slot"] * float(SLOT_SECONDS), meter, totals, Origin.LIVE)


def main() -> None:
    """Print a line for each record."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path, nargs="+", help="beside or below a sites.json")
    parser.add_argument("--days", type=int, default=400, help="replay no more than the last ones")
    parser.add_argument("--power", action="store_true", help="replay each as a power sensor too")
    options = parser.parse_args()
    for path in options.records:
        site = _site_of(path)
        read = read_record(
            path,
            time_zone=UTC,
            origin=Origin.IMPORTED,
            indoor=True,
            default_units=True,
            others=None,
        )
        (meter,) = (series for series in read.series if series.kind.adds_up)
        rows = read.rows().between(read.span[1] - options.days * SLOTS_PER_DAY, read.span[1])
        rows = Rows(rows.reports[rows.reports["series"] == meter.key])
        replay = Replay(rows, site, meter)
        line = [
            f"{day} {score.error / score.persistence_error:.2f} of the day before,"
            f" {score.coverage:.1%} in band, bias {score.bias / score.error:+.2f} errors"
            for day in DAYS
            if (score := replay.scores.get(day))
        ]
        line.append("hours 25-48 {:.2f}, {:.1%} in band".format(*replay.second_day()))
        if options.power:
            power_rows, power = as_power(rows, site, meter)
            powered = Replay(power_rows, site, power).tomorrows(power)
            prompt = Replay(_counted(power_rows, meter), site, meter)
            for name, one in (("this meter", replay), ("one that reports every slot", prompt)):
                metered = one.tomorrows(meter)
                kwh, wh = np.array(
                    [(metered[at], powered[at]) for at in metered.keys() & powered]
                ).T
                shares = (wh / 1000 - kwh) / kwh.mean()
                line.append(
                    f"power is {shares.mean():+.1%} of {name}, {abs(shares).mean():.1%} apart"
                )
        print(f"{path.name.partition('.')[0]}: {'; '.join(line)}", flush=True)


def _site_of(path: Path) -> Site:
    folder = next(folder for folder in path.resolve().parents if (folder / "sites.json").exists())
    sites = json.loads((folder / "sites.json").read_text())
    about = next(site for site in sites if folder / site["file"] == path.resolve())
    return Site(
        latitude=about["latitude"],
        longitude=about["longitude"],
        time_zone=ZoneInfo(about["time_zone"]),
        indoor=True,
    )


if __name__ == "__main__":
    main()
