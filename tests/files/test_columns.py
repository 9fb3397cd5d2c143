"""What a column is taken for, and how the user overrules it."""

import pytest

from custom_components.weatherglass.engine.series.air import AIR_PRESSURE, AIR_TEMPERATURE
from custom_components.weatherglass.files import RecordError, list_columns

from .conftest import NOON

FIELDS = "created_at,entry_id,field1,field2\n2024-03-14 12:00:00 UTC,1,68,40\n"
DOWNLOAD = """entity_id,state,last_changed
sensor.a,20,2024-03-14T12:00:00Z
sensor.b,21,2024-03-14T12:00:00Z
sensor.attic_humidity,40,2024-03-14T12:00:00Z
"""


@pytest.mark.parametrize(
    ("heading", "used"),
    [
        ("Rel. humidity", "humidity (%)"),
        ("%RH", "humidity (%)"),
        ("°F Temperature", "temperature (°F)"),
        ("temp_deg_f", "temperature (°F)"),
        ("Temperature in C", "temperature (°C)"),
        ("Wohnzimmertemperatur", "temperature (°C)"),
        ("Room F temperature", "temperature (°C)"),
        ("Nursery (°F)", "temperature (°F)"),
        ("Humidity sensor temperature", "temperature (°C)"),
        ("ShedPressurehPa", "pressure (hPa)"),
        ("Pressure (in Hg)", "pressure (inHg)"),
        ("Pressure in mm Hg", "pressure (mmHg)"),
        ("Atm. pressure", "pressure (hPa)"),
        ("Pressure (H Pa)", "pressure (hPa)"),
        ("pressure_pa", "pressure (Pa)"),
        ("Solltemperatur", "setpoint (°C)"),
        ("Heating set point", "heating_setpoint (°C)"),
    ],
)
def test_a_heading_is_known_by_its_words(record, heading, used):
    assert record(f"time,{heading}\n1710417600,20").used == {"time": "time", heading: used}


@pytest.mark.parametrize(
    "heading",
    [
        "Dew point temperature", "Heat Index (°F)", "Wind chill (°C)", "Wet bulb temperature",
        "Temp max", "minTemp", "Soil humidity", "Battery temperature", "Absolute humidity",
        "Humidity (g/m³)", "Vapor pressure (hPa)", "Pressure trend", "Taupunkttemperatur",
        "Sensación térmica (°C)", "Dauwpunt (°C)", "Temperature offset", "Battery (%)", "attempts",
    ],
)  # fmt: skip
def test_other_things_are_never_taken_for_the_reading(record, heading):
    with pytest.raises(RecordError, match="no readings") as caught:
        record(f"time,{heading}\n1710417600,20")
    assert repr(heading) in str(caught.value)


def test_the_record_accounts_for_every_column(record):
    read = record("Date,Time,Temp (F),Pressure,Barometer,Wind\n2024-03-14,13:00,68,,1012,3")
    assert read.used == {
        "Date": "date",
        "Time": "time",
        "Temp (F)": "temperature (°F)",
        "Barometer": "pressure (hPa)",
    }
    assert read.ignored == ("Pressure", "Wind")
    assert read.series == (AIR_TEMPERATURE, AIR_PRESSURE)
    assert (len(read), read.span) == (2, (NOON, NOON))


def test_the_user_can_say_what_a_column_is(read):
    columns = {"Field1": "temperature (°F)", "field2": "humidity"}
    assert read(FIELDS, columns=columns, default_units=False) == [
        (0, "temperature", 20),
        (0, "humidity", 40),
    ]
    columns = {"a": "date", "b": "time", "Dew point": "temperature", "Humidity": "ignore"}
    text = "time,a,b,Temperature,Dew point,Humidity\n1700000000,2024-03-14,13:00,20,6,40"
    assert read(text, columns=columns) == [(0, "temperature", 6)]


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({}, "no readings .* 'created_at', 'entry_id', 'field1', 'field2'"),
        ({"field3": "humidity"}, "nothing is called 'field3'. The file has .*'field2'"),
        ({"field1": "warmth"}, "'warmth' is no kind of column; use temperature, humidity"),
        ({"field1": "humidity (°F)"}, "'°F' is no unit of humidity"),
        ({"field1": "humidity", "field2": "humidity"}, "several columns may be the humidity"),
    ],
)
def test_a_wrong_statement_is_refused(read, columns, cause):
    with pytest.raises(RecordError, match=cause):
        read(FIELDS, columns=columns)


def test_the_user_overrules_the_places_entities(record):
    own = {"sensor.a": AIR_TEMPERATURE}
    assert record(DOWNLOAD, entities=own).ignored == ("sensor.b", "sensor.attic_humidity")
    overruled = record(DOWNLOAD, entities=own, columns={"sensor.b": "temperature"})
    assert overruled.used == {"sensor.b": "temperature (°C)"}


def test_two_devices_are_never_mixed(read):
    text = "time,device,temperature\n1710417600,hall,20\n1710417900,shed,5\n"
    with pytest.raises(RecordError, match="'hall temperature', 'shed temperature'"):
        read(text)
    assert read(text, columns={"shed temperature": "temperature"}) == [(1, "temperature", 5)]


def test_columns_are_listed_where_reading_would_be_refused(save):
    path = save("Time,Temp,Temp,Wind\n01/02/2024 13:00,20,21,3")
    assert list_columns(path, indoor=True) == {
        "Time": "time",
        "Temp [column 2]": "temperature",
        "Temp [column 3]": "temperature",
        "Wind": None,
    }
    assert list_columns(save("a,b\n1,2"), indoor=True) == {"a": None, "b": None}
    assert list_columns(save(DOWNLOAD), indoor=True, entities={"sensor.b": AIR_PRESSURE}) == {
        "sensor.a": None,
        "sensor.b": "pressure",
        "sensor.attic_humidity": None,
    }


@pytest.mark.parametrize(
    "text",
    [
        DOWNLOAD,
        "Date,Time,Indoor temp,Outdoor temp,Wind\n2024-03-14,13:00,20,5,3",
        "time,temperature,kind\n1710417600,20,hourly_mean",
        "entity_id,state,last_changed,current_temperature,temperature\n"
        "climate.hall,heat,1710417600,20,21",
    ],
)
def test_confirming_the_list_changes_nothing(save, record, text):
    listed = list_columns(save(text), indoor=True)
    confirmed = record(text, columns={label: kind or "ignore" for label, kind in listed.items()})
    assert confirmed.used == record(text).used
    assert confirmed.rows().reports.tobytes() == record(text).rows().reports.tobytes()
