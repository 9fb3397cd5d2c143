"""Weatherglass forecasts a home's own temperature, humidity and pressure sensors."""
