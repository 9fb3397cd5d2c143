import csv
import sys

import pytest

from custom_components.weatherglass.backtest.cli import main
from custom_components.weatherglass.engine.series.air import AIR
from custom_components.weatherglass.engine.series.slots import SLOT_SECONDS, SLOTS_PER_HOUR, time_of
from custom_components.weatherglass.files import write_record
from tests.engine.runs import Run, garden

PLACE = [
    "--latitude=52",
    "--longitude=5",
    "--elevation=3",
    "--time-zone=Europe/Amsterdam",
    "--placement=outdoor",
]


@pytest.fixture
def record(tmp_path):
    write_record(path := tmp_path / "garden.csv", AIR, [garden(3).rows()])
    return path


def read(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_it_writes_the_engines_own_forecasts(record, tmp_path, capsys):
    assert main([str(record), *PLACE, "--forecasts", str(tmp_path / "out.csv")]) == 0
    rows = read(tmp_path / "out.csv")
    assert len(rows) == 72 * 18
    assert list(rows[-1].values())[:3] == ["2027-02-23T23:00:00+00:00", "pressure", "1440"]
    expected = Run(garden(3).rows()).hourly.bands(0.9)[-1, 2, 24].tolist()
    assert [float(rows[-1][key]) for key in ("value", "lower", "upper")] == expected
    output = capsys.readouterr()
    assert "Temperature (°C)" in output.out
    assert not output.err


def test_curves_give_a_meters_amounts_for_48_hours(tmp_path, capsys):
    hours = garden(3).slots[::SLOTS_PER_HOUR].tolist()
    lines = [f"{time_of(slot)},{500 * hour}" for hour, slot in enumerate(hours)]
    (tmp_path / "meter.csv").write_text("\n".join(["time,energy (Wh)", *lines]))
    assert main([str(tmp_path / "meter.csv"), *PLACE, f"--curves={tmp_path / 'out.csv'}"]) == 0
    last = read(tmp_path / "out.csv")[-48:]
    assert {(row["issued"], row["target"]) for row in last} == {
        (time_of(hours[-1]).isoformat(), "energy")
    }
    assert [int(row["horizon_minutes"]) for row in last] == list(range(60, 48 * 60 + 1, 60))
    for column in ("value", "mean"):
        assert [float(row[column]) for row in last] == pytest.approx([0.5] * 48, abs=0.05)
    assert "total" in capsys.readouterr().out


def test_the_outlook_alone_runs_no_nowcast(record, tmp_path, capsys):
    assert main([str(record), *PLACE, "--outlook", str(tmp_path / "out.csv")]) == 0
    assert {row["horizon_days"] for row in read(tmp_path / "out.csv")} >= {"1", "7", "180"}
    assert "persistence" not in capsys.readouterr().out


def test_a_provider_is_compared(record, tmp_path, capsys):
    lines = ["issued,time,temperature"]
    for slot in garden(3).slots[:: 6 * SLOTS_PER_HOUR].tolist():
        for time, values in zip(*garden(3).provider_forecast(slot), strict=True):
            lines.append(f"{time_of(slot)},{time_of(time // SLOT_SECONDS)},{values[0]}")
    (tmp_path / "provider.csv").write_text("\n".join(lines))
    assert main([str(record), *PLACE, f"--provider={tmp_path / 'provider.csv'}"]) == 0
    assert capsys.readouterr().out.count("provider") == 1


def test_the_report_is_one_page_and_names_stay_text(tmp_path, capsys, monkeypatch):
    write_record(record := tmp_path / "<b>.csv", AIR, [garden(24).rows(every=2)])
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main([str(record), *PLACE, "--report", str(tmp_path / "report.html")]) == 0
    page = (tmp_path / "report.html").read_text()
    for part in (
        "&lt;b&gt;.csv",
        "the last week",
        "mean error by week",
        "the outlook of",
        "Reliability",
    ):
        assert part in page
    assert "<b>" not in page
    assert "nan" not in page
    assert "\rForecasts: " in capsys.readouterr().err


def test_one_reading_is_too_short_to_score(tmp_path, capsys):
    (record := tmp_path / "one.csv").write_text("time,temperature\n2027-01-01T00:07:00Z,4\n")
    assert main([str(record), *PLACE, "--report", str(tmp_path / "report.html")]) == 0
    assert capsys.readouterr().out.endswith("\nThe record is too short to score.\n")


def test_the_readings_alone_are_not_forecast(tmp_path, capsys):
    (record := tmp_path / "in.csv").write_text("time,a=b,wind\n2027-01-01T00:05Z,50,3\nTotal,50,3")
    out = tmp_path / "out.csv"
    assert main([str(record), *PLACE, "--column=a=b=temperature (°F)", f"--readings={out}"]) == 0
    assert out.read_text().splitlines()[1:] == ["2027-01-01T00:05:00+00:00,10.0,,,,,,"]
    assert capsys.readouterr().out.strip().splitlines() == [
        "Reports: 1, from 2027-01-01 00:05 to 2027-01-01 00:05 UTC",
        "Used: 'time' as time, 'a=b' as temperature (°F)",
        "Ignored: 'wind'",
        "Left out: 1 summary_row",
    ]


def test_a_bad_cell_gets_one_line(tmp_path, capsys):
    (record := tmp_path / "bad.csv").write_text(
        "time,temperature\n2027-01-01T00:00Z,4\n2027-01-01T01:00Z,warm\n"
    )
    assert main([str(record), *PLACE]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "bad.csv, row 3" in line
    assert "'warm'" in line


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--latitude=95", "not between"),
        ("--time-zone=Mars/Base", "no time zone"),
        ("--forecasts={record}", "would be overwritten"),
        ("--readings={record}", "would be overwritten"),
        ("--column=temperature", "not HEADING=kind"),
        ("--report={record}.d/page.html", "does not exist"),
    ],
)
def test_a_bad_option_gets_one_line(record, option, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([str(record), *PLACE, option.format(record=record)])
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
