"""Trains the nowcast's prior."""
