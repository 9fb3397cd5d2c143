"""A throwaway, real Home Assistant on loopback, with the integration and a simulated home."""

from .client import ApiError, Client
from .scenario import Scenario
from .server import PASSWORD, USERNAME, Instance, running

__all__ = [
    "PASSWORD",
    "USERNAME",
    "ApiError",
    "Client",
    "Instance",
    "Scenario",
    "running",
]
