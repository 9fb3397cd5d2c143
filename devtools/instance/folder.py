"""Lay out a new configuration folder."""

from importlib.resources import files
import json
from pathlib import Path
import shutil
from typing import Any

from devtools.simulation import SITE

from .client import HOST, Json
from .scenario import Scenario

_ROOT = Path(__file__).parents[2]
_INTEGRATIONS = ("custom_components/weatherglass", "devtools/simulated_home")
_DOMAINS = ("conversation", "energy", "frontend", "history", "recorder", "simulated_home")


def lay_out(folder: Path, port: int, scenario: Scenario, *, unit_system: str) -> None:
    """Copy the integrations in, as HACS would, and configure a home that calls nobody."""
    (folder / ".storage").mkdir(parents=True)
    for source in _INTEGRATIONS:
        shutil.copytree(
            _ROOT / source,
            folder / "custom_components" / Path(source).name,
            ignore=shutil.ignore_patterns("__pycache__"),
        )
    scenario.save(folder / "scenario.npz")
    (folder / "automations.yaml").write_text("[]\n")
    configuration = _configuration(folder, unit_system)
    components = files("homeassistant") / "components"

    server = {"server_host": [HOST], "server_port": port}
    if (components / "http" / "config.py").is_file():
        # From 2026.8, YAML holds for five minutes and then the server listens on every interface.
        _store(folder, "http", 1, server)
    else:
        configuration["http"] = server

    # Finishing this step would add a weather service, internet radio and cloud speech.
    _store(folder, "onboarding", 4, {"done": ["core_config"]})
    if (components / "marketplace").is_dir():
        _store(folder, "core.config_entries", 1, {"entries": [_disabled_entry("marketplace")]})

    lines = [f"{key}: {json.dumps(value)}" for key, value in configuration.items()]
    lines.append("automation: !include automations.yaml\n")
    (folder / "configuration.yaml").write_text("\n".join(lines))


def _configuration(folder: Path, unit_system: str) -> dict[str, Any]:
    return {
        "homeassistant": {
            "name": "Simulated home",
            "latitude": SITE.latitude,
            "longitude": SITE.longitude,
            "time_zone": str(SITE.time_zone),
            "country": "NL",
            "unit_system": unit_system,
            "allowlist_external_dirs": [str(folder)],
        },
        "logger": {"default": "warning", "logs": {"custom_components": "info"}},
        **{domain: {} for domain in _DOMAINS},
    }


def _disabled_entry(domain: str) -> Json:
    """Return a config entry that keeps an integration from setting itself up."""
    names = dict.fromkeys(("entry_id", "domain", "title"), domain)
    return {**names, "disabled_by": "user", "source": "system", "version": 1, "data": {}}


def _store(folder: Path, key: str, version: int, data: Json) -> None:
    (folder / ".storage" / key).write_text(
        json.dumps({"key": key, "version": version, "data": data})
    )
