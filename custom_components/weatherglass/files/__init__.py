"""Sensor records as CSV files. These functions block, and load nothing of Home Assistant."""

from .errors import RecordError
from .export import record_text, write_record
from .provider import read_provider
from .record import KINDS, Record, list_columns, read_record
from .sheet import SIZE_LIMIT
from .times import DateOrder

__all__ = [
    "KINDS",
    "SIZE_LIMIT",
    "DateOrder",
    "Record",
    "RecordError",
    "list_columns",
    "read_provider",
    "read_record",
    "record_text",
    "write_record",
]
