"""Fit the test plugin, built for an older Home Assistant, to the one installed.

Loaded with `pytest -p`, so that Home Assistant is imported before the plugin's own imports.
"""

from homeassistant.components import logger
from homeassistant.components.logger import helpers

logger._clear_logger_overwrites = helpers._clear_logger_overwrites  # noqa: SLF001
