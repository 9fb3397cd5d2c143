"""Sensor records as CSV files. These functions block, and load nothing of Home Assistant."""

from .column_kinds import KINDS
from .dates import DateOrder
from .errors import RecordError
from .export import record_text, write_record
from .file_units import unit_symbols
from .lines import SIZE_LIMIT
from .provider import read_provider
from .reader import list_columns, read_record
from .record import Record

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
    "unit_symbols",
    "write_record",
]
