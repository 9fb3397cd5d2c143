import json
import os
from pathlib import Path
import subprocess
import sys
import tomllib

import numpy as np
import pytest

from custom_components.weatherglass.engine.series.air import AIR
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY
from custom_components.weatherglass.files import write_record
from devtools.simulation import SITE, Simulation

ROOT = Path(__file__).parents[1]
PLACE = ["--latitude=52", "--longitude=5", "--time-zone=UTC", "--placement=outdoor"]

# Torch is not among the test dependencies. Where it is missing, a mock stands in for it.
IMPORT_TRAINING = """
import importlib.util, pkgutil, runpy, sys, unittest.mock
if not importlib.util.find_spec("torch"):
    sys.modules["torch"] = torch = unittest.mock.MagicMock()
    torch.nn.Module = object
sys.argv[1:] = ["training.__init__"]
runpy.run_path("scripts/run.py")
for module in pkgutil.walk_packages(["training"], "training."):
    if not module.name.endswith("__main__"):
        __import__(module.name)
print(*sys.modules)
"""


def run(*command, cwd=ROOT):
    environment = os.environ | {"UV_OFFLINE": "1"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "garden.csv"
    write_record(path, AIR, [Simulation.outdoor(SITE, 20_000 * SLOTS_PER_DAY, 3).rows()])
    return path


def test_the_wheel_runs_the_backtest_with_numpy_alone(tmp_path, record):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={tmp_path}")
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "uv", "pip", "install", "--no-deps", "--python", venv, wheel)
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "numpy").symlink_to(Path(np.__file__).parent)

    done = run(venv / "bin" / "weatherglass", record, *PLACE, cwd=tmp_path)

    assert "temperature" in done.stdout.lower()


def test_the_backtest_never_loads_home_assistant(record):
    module = "custom_components.weatherglass.backtest"
    imports = run(sys.executable, "-Ximporttime", "scripts/run.py", module, record, *PLACE).stderr

    assert "custom_components.weatherglass.engine" in imports
    assert "homeassistant" not in imports


def test_training_never_loads_home_assistant():
    loaded = run(sys.executable, "-c", IMPORT_TRAINING).stdout.split()

    assert {"training.prior.network", "training.outlook.fit"} <= set(loaded)
    assert "homeassistant" not in loaded


def test_the_wheel_and_the_integration_have_one_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    manifest = json.loads((ROOT / "custom_components/weatherglass/manifest.json").read_text())

    assert project["version"] == manifest["version"]
