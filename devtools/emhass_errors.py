"""Measure our load forecast beside EMHASS's own, on real meters.

Run it with a Python that has `emhass`, which is no dependency of this project:
`python devtools/emhass_errors.py DATA_DIR sensors/test/energy- --profile FILE --cache DIR`.
`DATA_DIR` holds `sites.json`. docs/energy-planners.md describes the method.
"""

import argparse
import asyncio
import json
import logging
from pathlib import Path
import pickle
import shlex
import subprocess
from typing import Any

import emhass  # type: ignore[import-not-found]
from emhass import utils
from emhass.forecast import Forecast  # type: ignore[import-not-found]
from emhass.machine_learning_forecaster import MLForecaster  # type: ignore[import-not-found]
import numpy as np
import pandas as pd  # type: ignore[import-untyped]

_LOG = logging.getLogger(__name__)
_STEP, _HOUR, _DAY = pd.Timedelta("30min"), pd.Timedelta("1h"), pd.Timedelta("24h")
_WARM_UP = 14 * _DAY
_STRIDE = "49h"
"""Between forecasts, so that they start at every hour of the day and on every weekday."""
_FIT_ON = 9 * _DAY
"""What EMHASS fetches for a fit, unless it is told to fetch more."""
_OURS, _THEIRS = ("mean", "median"), ("typical", "naive", "mlforecaster")


class Emhass:
    """EMHASS's load forecasts at its defaults, with a record in place of Home Assistant."""

    def __init__(self, forecast: Any, load: Any, profile_months: set[int]) -> None:
        """Take EMHASS's forecaster, the house's load, and the months that `typical` knows."""
        self._forecast, self._load, self._profile_months = forecast, load, profile_months

    async def day_from(self, issued: Any) -> dict[str, Any]:
        """Return each method's W by hour. A method that has no answer is left out."""
        forecast, settings = self._forecast, self._forecast.optim_conf
        history = self._load[issued - _FIT_ON : issued - _STEP].tz_convert(forecast.time_zone)
        history = history.interpolate().bfill()
        dates = pd.date_range(issued, issued + _DAY - _STEP, freq=_STEP)
        forecast.forecast_dates = dates.tz_convert(forecast.time_zone)

        async def fetch(*_: object) -> Any:
            return history.to_frame(forecast.var_load_new)

        forecast._prepare_hass_load_data = fetch  # noqa: SLF001
        model = MLForecaster(
            history.to_frame(forecast.var_load),
            *(settings[key] for key in ("model_type", "var_model", "sklearn_model", "num_lags")),
            forecast.emhass_conf,
            _LOG,
        )
        await model.fit(settings["split_date_delta"])
        answers = {}
        for method in _THEIRS:
            if method == "typical" and set(forecast.forecast_dates.month) - self._profile_months:
                continue
            try:
                # With `debug`, EMHASS takes the model that it is given, and not one from a file.
                watts = await forecast.get_load_forecast(method=method, mlf=model, debug=True)
            except ValueError as error:
                _LOG.error("No %s forecast from %s: %s", method, issued, error)
            else:
                answers[method] = watts.tz_convert("UTC").resample(_HOUR).mean()
        return answers


async def default_forecaster(site: dict[str, Any], cache: Path) -> Any:
    """Return EMHASS's forecaster for a site. It is given no address to call."""
    shipped = Path(emhass.__file__).parent / "data"
    paths = {"data_path": cache, "associations_path": shipped / "associations.csv"}
    place = {"time_zone": site["time_zone"], "hass_url": "", "long_lived_token": ""}
    place |= {"Latitude": site["latitude"], "Longitude": site["longitude"], "Altitude": 0}
    defaults = json.loads((shipped / "config_defaults.json").read_text())
    params = await utils.build_params(paths, place, defaults, _LOG)
    return Forecast(*utils.get_yaml_parse(json.dumps(params), _LOG), params, paths, _LOG)


def read_load(data: Path, site: dict[str, Any]) -> Any:
    """Return a meter's mean W by the start of each half hour, and NaN in its gaps."""
    rows = pd.read_csv(data / site["file"], index_col=0, parse_dates=True, na_values="unavailable")
    interval = pd.Timedelta(seconds=site["step_seconds"])
    used = rows["energy (kWh)"].asfreq(interval).diff().shift(-1)
    watts = 1000 * used.where(used >= 0) * (_HOUR / interval)
    return means(watts.resample("5min").ffill(), _STEP)


def means(watts: Any, period: Any) -> Any:
    """Return the mean of each period that has no gap."""
    periods = watts.resample(period)
    return periods.mean().where(periods.count() == period / watts.index.freq)


def lay_profile(load: Any, cache: Path) -> set[int]:
    """Write the file that `typical` reads, and return the months that it holds in full."""
    frame = load.to_frame("sensor.power_load_no_var_loads")
    (cache / "long_train_data.pkl").write_bytes(pickle.dumps((frame, None, None, None)))
    return set(load.index.month) - {load.index[0].month, load.index[-1].month}


def our_curves(site: dict[str, Any], options: argparse.Namespace) -> Any:
    """Return the backtest's W by issue and by the start of each hour."""
    curves = options.cache / Path(site["file"]).stem
    if not curves.exists():
        keys = ("latitude", "longitude", "time_zone", "placement")
        place = [f"--{key.replace('_', '-')}={site[key]}" for key in keys]
        command = [*shlex.split(options.backtest), options.data / site["file"], *place]
        subprocess.run([*command, "--curves", curves], check=True, stdout=subprocess.DEVNULL)
    rows = pd.read_csv(curves, parse_dates=["issued"]).rename(columns={"value": "median"})
    rows["start"] = rows["issued"] + pd.to_timedelta(rows["horizon_minutes"] - 60, "min")
    return 1000 * rows.set_index(["issued", "start"])[list(_OURS)]


async def errors_at(site: dict[str, Any], months: set[int], options: argparse.Namespace) -> Any:
    """Return forecast minus outcome, with a row for each hour and a column for each method."""
    load, ours = read_load(options.data, site), our_curves(site, options)
    theirs = Emhass(await default_forecaster(site, options.cache), load, months)
    hourly, days = means(load, _HOUR), []
    for issued in pd.date_range(hourly.index[0] + _WARM_UP, hourly.index[-1] - _DAY, freq=_STRIDE):
        if load[issued - _DAY : issued + _DAY - _STEP].notna().all():
            forecasts = pd.DataFrame(await theirs.day_from(issued)).join(ours.loc[issued])
            days.append(forecasts.sub(hourly[forecasts.index], axis=0))
    return pd.concat(days)


def summarise(errors: Any) -> Any:
    """Compare with one of EMHASS's methods, the last column, on the hours that it forecast."""
    errors = errors.dropna()
    absolute, squared = errors.abs().mean(), np.sqrt((errors**2).mean())
    shares = {f"{ours} / theirs": absolute[ours] / absolute.iloc[-1] for ours in _OURS}
    shares["mean / theirs, RMSE"] = squared["mean"] / squared.iloc[-1]
    return pd.Series({"days": len(errors) / 24, **absolute.add_suffix(", W"), **shares})


async def main() -> None:
    """Print a table for each of EMHASS's methods."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("prefix", help="how the meters' files start in sites.json")
    parser.add_argument("--profile", required=True, help="the file there of EMHASS's own house")
    parser.add_argument("--cache", type=Path, required=True, help="a folder for the backtests")
    parser.add_argument("--backtest", default="scripts/backtest", help="the command to run")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    sites = {site["file"]: site for site in json.loads((options.data / "sites.json").read_text())}
    months = lay_profile(read_load(options.data, sites[options.profile]), options.cache)
    errors = {
        Path(file).name.removesuffix(".csv.gz"): await errors_at(site, months, options)
        for file, site in sites.items()
        if file.startswith(options.prefix)
    }
    for method in _THEIRS:
        rows = {
            name: summarise(own.reindex(columns=[*_OURS, method])) for name, own in errors.items()
        }
        table = pd.DataFrame(rows).T
        table.loc["geometric mean"] = np.exp(np.log(table.filter(like="/")).mean())
        print(table.round(3).to_string(na_rep=""), end="\n\n")


if __name__ == "__main__":
    asyncio.run(main())
