"""Reading files as people have them."""

from datetime import UTC
import gzip

import numpy as np
import pytest

from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.rows import Origin
from custom_components.weatherglass.engine.series.slots import time_of
from custom_components.weatherglass.files import RecordError, read_record

from .conftest import NOON

DOWNLOAD = """entity_id,state,last_changed
sensor.shed_temperature,68,2024-03-14T12:00:00.000Z
sensor.shed_temperature,unavailable,2024-03-14T12:04:10.123Z
sensor.shed_humidity,40,2024-03-14T12:00:00.000Z
sensor.shed_temperature_battery,90,2024-03-14T12:00:00.000Z
switch.fan,on,2024-03-14T12:00:00.000Z
"""


@pytest.mark.parametrize(
    "text",
    [
        "time,temperature,wind\n2024-03-14T12:00:00Z,20.5,calm\n2024-03-14T13:00:00Z,-5,\n",
        "time;temperature\r\n2024-03-14T12:00Z;20,5\r\n2024-03-14T13:00Z;-5\r\n",
        'time,temperature\n2024-03-14T12:00Z,"20,5"\n2024-03-14T13:00Z,"\N{MINUS SIGN}5"',
        "\ufeffTime\tTEMPERATURE\n2024-03-14T12:00Z\t20.5\n2024-03-14T13:00Z\t-5\n",
        "Shed, temp\n\ntime,temperature\n\n2024-03-14T12:00Z,20.5\n,\n2024-03-14T13:00Z,-5\n",
        "Temperature (°F), Time\n68.9, 2024-03-14 13:00\n23, 2024-03-14 14:00\n",
        "time,temperature\n,°F\n2024-03-14T12:00Z,68.9\n2024-03-14T13:00Z,23\n",
        "timestamp,temp_k\n1710421200,268.15\n1710417600000,293.65\n",
        "Date;Time;Temperature [°C]\n14.03.2024;13:00;20,5\n14.03.2024;14:00:00;-5\n",
        "time,temperature\n3/14/24 1:00 PM,20.5 °C\n3/14/24 2:00 PM,-5°C\n",
        'Time (UTC),temperature\n14 Mar 2024 12:00,20.5\n"March 14, 2024 13:00",-5\n',
        "time,temp\n2024/03/14 07:00 -05:00,20.5\ntime,temp\n2024/3/14 13:00 UTC,-5\n",
        "time,temperature\n45365.5416667,20.5\n45365.5833333,-5\n",
        "date;time;temperature\n45365;0,5416667;20,5\n45365;0,5833333;-5\n",
        "date,time,temperature\n2024-03-14 00:00:00,13:00,20.5\n2024-03-14 00:00:00,14:00,-5\n",
        "time,temperature\n1710417600000000000,20.5\n1710421200000000,-5\n",
        "time,temperature\n202403141300,20.5\n20240314140000,-5\n",
        "time,temperature\n2024-03-14 13:00 CET,20.5\n2024-03-14 09:00 EDT,-5\n",
        "Zeit;Temperatur\n14. März 2024 um 13:00 Uhr;20,5\nDo., 14. Mrz. 2024 14:00;-5\n",
        "Fecha y hora;Temperatura\n14 de marzo de 2024 1:00 p. m.;20,5\n14/3/2024 14:00;-5\n",
        ",temperature\n2024-03-14 12:00:00+00:00,20.5\n2024-03-14 13:00:00+00:00,-5\n",
        "time,temperature\n2024-03-14T12:00Z,68.9 °F\n2024-03-14T13:00Z,23 °F\n",
        'time,temperature,note\n2024-03-14T12:00Z,20.5,"two\nlines"\n2024-03-14T13:00Z,-5,\n',
        "time,temperature\r2024-03-14T12:00Z,20.5\r2024-03-14T13:00Z,-5\r",
        "Temperature, by date\ntime,temperature\n1710417600,20.5\n1710421200,-5\n",
    ],
)
def test_the_same_record_in_many_forms(read, text):
    assert read(text) == [(0, "temperature", 20.5), (12, "temperature", -5)]


def test_gaps_silence_and_impossible_values(read):
    cells = ["975", "", "unavailable", "Unknown", "NaN", "-inf"]
    text = "".join(f"2024-03-14T12:{5 * n:02}Z,{cell}\n" for n, cell in enumerate(cells))
    values = {slot: value for slot, _, value in read("time,temperature\n" + text)}
    assert values == {0: 975, 2: None, 3: None, 4: None, 5: None}


def test_setpoint_feeds_both_setpoints_unless_one_has_its_own_column(read):
    assert read("time,setpoint\n2024-03-14T12:00Z,off\n") == [
        (0, "heating_setpoint", None),
        (0, "cooling_setpoint", None),
    ]
    assert read("time,temp °F,setpoint,cooling_setpoint\n2024-03-14T12:00Z,,68,77\n") == [
        (0, "heating_setpoint", 20),
        (0, "cooling_setpoint", 25),
    ]


@pytest.mark.parametrize(
    ("unit", "cell", "expected"),
    [
        ("hPa", "1,013.2", 1013.2),
        ("mbar", "1.013,2", 1013.2),
        ("hPa", "1,013", 1013),
        ("hPa", "999,120", 999.12),
        ("Pa", "101,320", 1013.2),
        ("kPa", "101,320", 1013.2),
        ("inHg", "29,920", 1013.21),
        ("mmHg", "760", 1013.25),
    ],
)
def test_pressure_in_any_unit_and_grouping(read, unit, cell, expected):
    assert read(f"time;pressure ({unit})\n2024-03-14T12:00Z;{cell}") == [(0, "pressure", expected)]


def test_an_import_needs_its_units(read):
    text = "time,temperature,humidity\n2024-03-14T12:00Z,68,40\n"
    with pytest.raises(RecordError, match="no unit for temperature"):
        read(text, default_units=False)
    stated = {"default_units": False, "units": {AIR_TEMPERATURE: "°F"}}
    assert read(text, **stated) == [(0, "temperature", 20), (0, "humidity", 40)]
    with pytest.raises(RecordError, match="temperature is in °C, not °F as stated"):
        read(text.replace("temperature", "temperature (C)"), **stated)


def test_home_assistants_history_download(read):
    units = {AIR_TEMPERATURE: "°F"}
    temperatures = [(0, "temperature", 20), (1, "temperature", None)]
    assert set(read(DOWNLOAD, units=units)) == {*temperatures, (0, "humidity", 40)}
    entities = {"sensor.shed_temperature": AIR_TEMPERATURE}
    assert read(DOWNLOAD, units=units, entities=entities) == temperatures


def test_a_download_whose_entities_are_unclear_is_refused(read):
    with pytest.raises(RecordError, match=r"may be the temperature: .*attic_temp"):
        read(DOWNLOAD.replace("shed_humidity", "attic_temp"))
    with pytest.raises(RecordError, match=r"no readings .* 'sensor\.a', 'sensor\.b'"):
        read("entity_id,state,last_changed\nsensor.a,1,1710417600\nsensor.b,1,1710417600")


def test_a_download_of_other_entities_is_told_by_their_words(read):
    assert read(DOWNLOAD, entities={"sensor.other": AIR_TEMPERATURE}) == read(DOWNLOAD)


@pytest.mark.parametrize(("order", "month"), [("day_first", 2), ("month_first", 1)])
def test_an_ambiguous_date_needs_its_order(read, order, month):
    text = "time,temperature\n01/02/2024 12:00,5\n"
    with pytest.raises(RecordError, match="row 2: '01/02/2024 12:00' is ambiguous: the day or"):
        read(text)
    ((slot, _, _),) = read(text, date_order=order)
    assert time_of(NOON + slot).month == month


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Time(dd/mm/yyyy)", "02/03/2024 13:00"),
        ("Date (MM/DD/YY)", "03/02/24 13:00"),
        ("Datum (TT.MM.JJJJ)", "02.03.2024 13:00"),
        ("Date (jj/mm/aaaa)", "02/03/2024 13:00"),
        ("Time (yy-mm-dd)", "24-03-02 13:00"),
        ("Date Time GMT-05:00", "2024-03-02 07:00"),
        ("Time (UTC+5:30)", "2024-03-02 17:30"),
        ("Date-Time (EST)", "2024-03-02 07:00"),
        ("Date-Time (CET/CEST)", "2024-03-02 13:00"),
        ("timestamp(America/Chicago)", "2024-03-02 06:00"),
        ("DateUTC", "2024-03-02 12:00"),
        ("Date/Time", "2024-03-02 13:00"),
    ],
)
def test_the_heading_may_give_the_date_order_or_the_zone(read, heading, cell):
    assert read(f"{heading},temperature\n{cell},5") == [(-12 * 288, "temperature", 5)]


def test_what_is_skipped_is_counted(record):
    read = record(
        "temperature,time\n20,1710417600\n#DIV/0!,1710417900\n# moved it\n"
        "1,1710418000\n2,1710418001\n3,1710418002\n26,Total\n,Saved by the app\n"
    )
    assert read.rows().reports["value"].tolist() == [20, 2, 3]
    assert read.left_out == dict.fromkeys(
        ("error_cell", "comment_row", "too_frequent", "summary_row", "text_row"), 1
    )


@pytest.mark.parametrize("direction", [1, -1])
def test_the_hour_that_repeats_is_told_apart_by_the_order_of_rows(read, direction):
    clock = ["01:30", "02:00", "02:30", "02:00", "02:30", "03:00"]
    lines = [f"2024-10-27 {time},{value}\n" for value, time in enumerate(clock)]
    slots, _, values = zip(*read("time,temperature\n" + "".join(lines[::direction])), strict=True)
    assert values == (0, 1, 2, 3, 4, 5)
    assert set(np.diff(slots)) == {6}


@pytest.mark.parametrize(
    ("content", "row", "cause"),
    [
        ("", None, "no header row"),
        ("when,what\n1,2\n", 1, "no column holds the time.* 'when', 'what'"),
        ("time,temperature\n", 1, "no rows"),
        ("time,temperature\n2024-03-14T12:00Z,\n", 1, "no readings"),
        (
            "time,temp,temperature\n2024-03-14T12:00Z,1,2\n",
            1,
            "temperature: 'temp', 'temperature'; say",
        ),
        ("time,temperature (hPa)\n2024-03-14T12:00Z,1\n", 1, "'hPa' is no unit of temperature"),
        ("Title\ntime,temperature\n\n2024-03-14T12:00Z,warm\n", 4, "'warm' is not a number"),
        ("time,temperature (°C)\n2024-03-14T12:00Z,68°F\n", 2, "not a number in °C"),
        ("time,temperature\n2024-03-14T12:00Z,off\n", 2, "not a number"),
        ("time,temperature\n2024-03-14T12:00Z,20,5\n", 2, "3 cells, but the header has 2"),
        ('time,temperature\n2024-03-14T12:00Z,"20\n', 2, "not CSV"),
        ("time,temperature\n2024-02-30T12:00Z,1\n", 2, "not a date and time"),
        ("time,temperature\n2024-03-14 12:00 XYZ,1\n", 2, "not a date and time"),
        ("time,temperature\n45365,1\n45366,1\n", 2, "no time of day"),
        ("time,temperature\n,1\n", 2, "not a date and time"),
        ("time,temperature\n13/01/2024 1:00,1\n01/14/2024 1:00,1\n", 3, "not a date and time"),
        ("time,temperature\n2024-03-14,1\n2024-03-15,1\n", 2, "no time of day"),
        ("time,temperature\n0001-01-01T00:00,1\n", 2, "not within 1970 to 2200"),
        (b"time,temperature\n\xb0C", 2, "not UTF-8"),
    ],
)
def test_an_error_names_the_file_the_row_and_the_cause(read, content, row, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read(content)
    error = caught.value
    assert (error.file, error.row) == ("record.csv", row)
    assert str(error) == f"record.csv{f', row {row}' if row else ''}: {error.cause}"


def test_gzip_is_read_and_a_broken_one_is_refused(read):
    packed = gzip.compress(b"time,humidity\n2024-03-14T12:00Z,40\n")
    assert read(packed, "record.csv.gz") == [(0, "humidity", 40)]
    with pytest.raises(RecordError, match="cannot be read"):
        read(packed[:-12], "record.csv.gz")


def test_a_folder_is_not_a_record(tmp_path):
    with pytest.raises(RecordError, match="no such file"):
        read_record(
            tmp_path, time_zone=UTC, origin=Origin.IMPORTED, indoor=True, default_units=True
        )
