"""Forecasts from 15 minutes to 24 hours ahead."""
