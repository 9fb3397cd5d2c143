"""One outlook for a place's air and its other series."""

import csv
from datetime import timedelta

import numpy as np
import pytest

from custom_components.weatherglass.backtest.cli import main
from custom_components.weatherglass.engine.intake import Intake
from custom_components.weatherglass.engine.outlook import DailyForecaster
from custom_components.weatherglass.engine.series.air import AIR
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, time_of

from .places import FIRST_DATE, GREENWICH, START, WEIGHTS, weather
from .test_other_sensors import METER, POOL, house

DAYS = 6


def replayed(series):
    intake, daily = Intake(GREENWICH, series), DailyForecaster(GREENWICH, series, WEIGHTS)
    assert daily.outlook(0.9, intake.grid.window) is None
    rows = Rows.join([weather(DAYS), house(DAYS)])
    stretches = intake.advance(rows, START + DAYS * SLOTS_PER_DAY)
    issued = [outlook for stretch in stretches for outlook in daily.take(stretch)]
    restored = DailyForecaster(GREENWICH, series, WEIGHTS)
    restored.restore(daily.dump())
    return issued, restored.outlook(0.8, intake.grid.window), restored.scorecard()


def test_air_and_other_series_are_forecast_together_as_they_are_apart():
    (_, air, air_scores), (_, others, other_scores) = replayed(AIR), replayed((METER, POOL))
    issued, both, scores = replayed((*AIR, METER, POOL))

    assert list(others.targets) == [METER, POOL]
    assert both.issued == air.issued == others.issued
    assert both.targets == {**air.targets, **others.targets}
    assert scores == air_scores + other_scores
    assert [each.issued for each in issued] == [FIRST_DATE + timedelta(n) for n in range(DAYS)]
    assert all(list(each.targets) == [*AIR, METER, POOL] for each in issued)


def test_the_backtest_gives_a_meters_daily_totals(tmp_path, capsys):
    record, out = tmp_path / "meter.csv", tmp_path / "out.csv"
    hours = np.arange(24 * DAYS + 1).tolist()
    lines = [f"{time_of(START + 12 * hour).isoformat()},{hour / 2}" for hour in hours]
    record.write_text("\n".join(["time,energy (kWh)", *lines]), encoding="utf-8")
    place = ["--latitude=51", "--longitude=0", "--time-zone=UTC", "--placement=indoor"]

    assert main([str(record), *place, "--outlook", str(out)]) == 0
    rows = list(csv.DictReader(out.read_text(encoding="utf-8").splitlines()))
    assert {row["target"] for row in rows} == {"energy"}
    assert [float(row["value"]) for row in rows] == pytest.approx([12] * 9 * DAYS)
    assert "Daily total energy (kWh)" in capsys.readouterr().out
