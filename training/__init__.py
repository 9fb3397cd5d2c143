"""Trains the bundled weights."""
