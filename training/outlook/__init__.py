"""Trains the outlook: its seasonal priors and its anomaly model."""
