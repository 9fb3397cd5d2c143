"""Run one of the project's modules without loading Home Assistant: `run.py MODULE [ARG...]`."""

from pathlib import Path
import runpy
import sys
from types import ModuleType

ROOT = Path(__file__).resolve().parents[1]

# The integration's `__init__.py` imports Home Assistant, so an empty package stands in for it.
package = ModuleType("custom_components.weatherglass")
package.__path__ = [str(ROOT / "custom_components" / "weatherglass")]
sys.modules[package.__name__] = package
sys.path[0] = str(ROOT)
del sys.argv[0]
runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
