"""Run Home Assistant with its clock moved: `launcher.py SECONDS [ARG...]`."""

import sys
import time

# Imported after `time_machine`, which loads `unittest`, this would not report blocking file calls.
from homeassistant import block_async_io  # noqa: F401
from homeassistant.__main__ import main
import time_machine

with time_machine.travel(time.time() + float(sys.argv.pop(1))):
    sys.exit(main())
