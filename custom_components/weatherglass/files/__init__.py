"""Sensor records as CSV files. These functions block, and load nothing of Home Assistant."""

from .errors import RecordError
from .export import write_record
from .provider import read_provider
from .record import read_record
from .sheet import SIZE_LIMIT
from .times import DateOrder

__all__ = ["SIZE_LIMIT", "DateOrder", "RecordError", "read_provider", "read_record", "write_record"]
