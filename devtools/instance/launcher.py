"""Run Home Assistant with its clock moved: `launcher.py SECONDS [ARG...]`."""

import sys
import time

from homeassistant.__main__ import main
import time_machine

with time_machine.travel(time.time() + float(sys.argv.pop(1))):
    sys.exit(main())
