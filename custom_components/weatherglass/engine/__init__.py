"""The forecaster: numpy only, in °C, %, hPa and UTC, with no clock and no I/O."""
