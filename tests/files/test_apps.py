"""Files in the shapes that apps and loggers save, with made-up values.

Each is for 13:00 in Berlin: 20 °C and 40 % inside, 5 °C and 80 % outside, and 1000 hPa.
"""

import pytest

ROOM = {"temperature": 20, "humidity": 40}
GARDEN = {"temperature": 5, "humidity": 80}
PRESSURE = {"pressure": 1000}
OUTSIDE = {"outdoor_temperature": 5}

SENSORS = {
    "degrees spelled out": (
        "Time for every 1 min, Temperature_Fahrenheit,Relative_Humidity\n2024-03-14 13:00,68,40",
        ROOM,
    ),
    "derived values beside the readings": (
        "Date,Temperature_Celsius(℃),Relative_Humidity(%),DPT(℃),VPD(kPa),Abs Humidity(g/m³)\n"
        '"Mar 14, 2024 13:00",20,40,6,1.4,6.9',
        ROOM,
    ),
    "a title of two rows": (
        'Name;Long;Lat;ModuleName\n"Home";13.4;52.5;Hall\n'
        'Timestamp;"Timezone : Europe/Berlin";Temperature;Humidity;CO2;Noise;Pressure\n'
        '1710417600;"2024/03/14 13:00:00";20;40;600;35;1000',
        ROOM | PRESSURE,
    ),
    "capitals": (
        "recorded;RADON_SHORT_TERM_AVG Bq/m3;TEMP °C;HUMIDITY %;PRESSURE hPa\n"
        "2024-03-14T13:00:00;50;20.00;40.00;1000.00",
        ROOM | PRESSURE,
    ),
    "short words": (
        "timestamp(UTC),score,temp(°F),humid,abs_humid,co2\n2024-03-14 12:00,90,68,40,6.9,600",
        ROOM,
    ),
    "initials": (
        "Date Time,p (mbar),T (degC),Tdew (degC),rh (%),VPmax (mbar)\n"
        "14.03.2024 13:00:00,1000,20,6,40,23",
        ROOM | PRESSURE,
    ),
    "serial numbers in the headings": (
        '"Plot Title: Shed"\n"#","Date Time, GMT+00:00","Temp, °F (LGR S/N: 7)",'
        '"RH, % (LGR S/N: 7)","DewPt, °F (LGR S/N: 7)","Abs Pres, kPa (LGR S/N: 7)"\n'
        "1,03/14/24 12:00:00 PM,68,40,43,100",
        ROOM | PRESSURE,
    ),
    "a thermostat's report": (
        "#,Start,date,2024-03-14\n\nDate,Time,Cool Set Temp (C),Heat Set Temp (C),Current Temp (C),"
        "Current Humidity (%RH),Humidity Set Point (%RH),Outdoor Temp (C),Attic (C),"
        "Thermostat Temperature (C)\n2024-03-14,13:00:00,26,21,20,40,35,5,12,22,",
        ROOM | OUTSIDE | {"heating_setpoint": 21, "cooling_setpoint": 26},
    ),
    "a row for each field": (
        "#group,false,false,true,false,false,true,true\n"
        ",result,table,_start,_time,_value,_field,_measurement\n"
        ",,0,2024-03-01T00:00:00Z,2024-03-14T12:00:00Z,20,temp,air\n"
        ",,1,2024-03-01T00:00:00Z,2024-03-14T12:00:00Z,40,hum,air\n"
        ",,2,2024-03-01T00:00:00Z,2024-03-14T12:00:00Z,3.1,battery,air",
        ROOM,
    ),
    "a row for each reading, with its unit": (
        "time,parameter,value,unit\n1710417600,Temperature,68,°F\n1710417600,Pressure,100,kPa",
        {"temperature": 20} | PRESSURE,
    ),
    "rows of units and of methods": (
        '"TIMESTAMP","RECORD","AirTC_Avg","RH","BP"\n"TS","RN","Deg C","%","mbar"\n'
        '"","","Avg","Smp","Smp"\n"2024-03-14 13:00:00",1,20,40,1000',
        ROOM | PRESSURE,
    ),
    "headings of two lines": (
        'Time,"Temperature\n(°F)","Humidity\n(%)"\n2024-03-14 13:00,68,40',
        ROOM,
    ),
    "both units": ("Time,Temp (°F),Temp (°C),RH\n2024-03-14 13:00,68.1,20,40", ROOM),
    "units in the cells": (
        'sep=,\n"Time","Hall temperature","Hall humidity"\n2024-03-14 13:00:00,68 °F,40%',
        ROOM,
    ),
    "one device, named in each row": (
        "SensorId,Timestamp,Temperature (°C),Relative Humidity (%)\n12.3,2024-03-14 13:00,20,40",
        ROOM,
    ),
}

STATIONS = {
    "only indoors is marked": (
        "dateutc,tempinf,humidityin,baromrelin,baromabsin,tempf,humidity,temp1f,feelsLike\n"
        "1710417600000,68,40,30.1,29.53,41,80,50,38"
    ),
    "camel case": (
        "dateTime,barometer,pressure,altimeter,inTemp,outTemp,inHumidity,outHumidity,appTemp,"
        "extraTemp1,soilTemp1,inDewpoint\n1710417600,1012,1000,1012,20,5,40,80,2,None,7,6"
    ),
    "a header of two rows": (
        "\t\tTemp\tHi\tLow\tOut\tDew\t\tIn \tIn\n"
        "Date\tTime\tOut\tTemp\tTemp\tHum\tPt.\tBar  \tTemp\tHum\n"
        "3/14/24\t1:00p\t5\t6\t4\t80\t2\t1000\t20\t40"
    ),
    "groups above the header": (
        ",Outdoor,,,Indoor,,Pressure,\n"
        "Time,Temperature(℃),Feels Like(℃),Humidity(%),Temperature(℃),Humidity(%),"
        "Relative(hPa),Absolute(hPa)\n2024-03-14 13:00,5,2,80,20,40,1012,1000"
    ),
    "German": (
        "Datum;Uhrzeit;Temperatur Innen;Außentemperatur in °C;Luftfeuchte innen;"
        "Außenluftfeuchtigkeit;rel. Luftdruck;abs. Luftdruck;Taupunkt (°C);Bodentemperatur\n"
        "14.03.2024;13:00;20,0;5,0;40;80;1012;1000;2;7"
    ),
    "French": (
        "Horodatage;Température intérieure;Température extérieure;Humidité int.;Humidité ext.;"
        "Pression atmosphérique;Température ressentie;Point de rosée (°C)\n"
        "14/03/2024 13h00;20;5;40;80;1000;2;2"
    ),
    "Spanish": (
        "Fecha;Hora;Temperatura interior (ºC);Temperatura exterior (ºC);Humedad interior;"
        "Humedad relativa exterior;Presión;Temperatura máxima\n14/03/2024;13:00;20;5;40;80;1000;9"
    ),
    "Dutch": (
        "Tijdstip;Binnentemperatuur;Buitentemperatuur;Luchtvochtigheid binnen;RV buiten (%);"
        "Luchtdruk;Gevoelstemperatuur\n14-03-2024 13:00;20;5;40;80;1000;2"
    ),
}


def at_noon(readings):
    return {(0, sensor, value) for sensor, value in readings.items()}


@pytest.mark.parametrize(("text", "expected"), SENSORS.values(), ids=SENSORS)
def test_a_sensors_file(read, text, expected):
    assert set(read(text)) == at_noon(expected)


@pytest.mark.parametrize("text", STATIONS.values(), ids=STATIONS)
def test_the_placement_chooses_between_a_stations_columns(read, text):
    assert set(read(text, indoor=True)) == at_noon(ROOM | OUTSIDE | PRESSURE)
    assert set(read(text, indoor=False)) == at_noon(GARDEN | PRESSURE)


def test_a_time_in_utc_is_preferred_to_a_local_one(read):
    text = (
        "Time,TemperatureF,DewpointF,PressureIn,Humidity,dailyrainin,DateUTC<br>\n"
        "2024-03-14 07:00:00,41,35,29.53,80,0,2024-03-14 12:00:00,\n<br>\n"
    )
    assert set(read(text, indoor=False)) == at_noon(GARDEN | PRESSURE)


@pytest.mark.parametrize(
    ("mode", "targets", "expected"),
    [
        ("heat", ",,21", (21, None)),
        ("cool", ",,24", (None, 24)),
        ("heat_cool", "25,19,", (19, 25)),
        ("off", ",,21", (None, None)),
    ],
)
def test_a_thermostat_in_a_history_download(read, mode, targets, expected):
    thermostat = (
        "entity_id,state,last_changed,current_temperature,target_temp_high,target_temp_low,"
        f"temperature\nclimate.hall,{mode},2024-03-14T12:00:00.000Z,22,{targets}\n"
    )
    setpoints = dict(zip(("heating_setpoint", "cooling_setpoint"), expected, strict=True))
    assert set(read(thermostat)) == at_noon(setpoints | {"temperature": 22})
    with_sensor = thermostat + "sensor.hall_temperature,20,2024-03-14T12:00:00.000Z"
    assert set(read(with_sensor)) == at_noon(setpoints | {"temperature": 20})
    as_sensor = read(with_sensor, columns={"climate.hall": "temperature"})
    assert set(as_sensor) == at_noon({"temperature": 22})
