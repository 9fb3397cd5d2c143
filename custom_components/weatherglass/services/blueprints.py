"""The action that copies the bundled blueprints to where Home Assistant looks for them."""

import asyncio
import hashlib
from pathlib import Path
from typing import Any, Literal

import aiofiles
import aiofiles.os
from homeassistant.const import SERVICE_RELOAD
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse
from homeassistant.helpers.storage import Store
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..runtime.action_errors import failure
from ..runtime.bundle import FOLDER
from ..schemas import vol
from .common import Actions

type Outcome = Literal["installed", "updated", "unchanged", "kept"]

_AUTOMATION = "automation"
_BUNDLED = FOLDER / "blueprints" / _AUTOMATION
_KEY = f"{DOMAIN}.blueprints"
_LOCK: HassKey[asyncio.Lock] = HassKey(_KEY)


async def _async_install(call: ServiceCall) -> ServiceResponse:
    hass = call.hass
    try:
        async with hass.data.setdefault(_LOCK, asyncio.Lock()):
            outcomes = await _async_copy_all(hass)
    except OSError as error:
        raise failure("bad_file", problem=error) from error
    written = outcomes["installed"] or outcomes["updated"]
    if written and hass.services.has_service(_AUTOMATION, SERVICE_RELOAD):
        # This drops cached blueprints, and restarts only the automations that have changed.
        await hass.services.async_call(
            _AUTOMATION, SERVICE_RELOAD, blocking=True, context=call.context
        )
    return outcomes


async def _async_copy_all(hass: HomeAssistant) -> dict[str, Any]:
    """Return the blueprints' paths, as automations name them, by outcome."""
    outcomes: dict[str, list[str]] = {"installed": [], "updated": [], "unchanged": [], "kept": []}
    folder = Path(hass.config.path("blueprints", _AUTOMATION, DOMAIN))
    store = Store[dict[str, str]](hass, 1, _KEY, atomic_writes=True)
    digests = await store.async_load() or {}
    await aiofiles.os.makedirs(folder, exist_ok=True)
    try:
        for source in await hass.async_add_executor_job(lambda: sorted(_BUNDLED.glob("*.yaml"))):
            content = await _async_read(source)
            outcome = await _async_copy(content, folder / source.name, digests.get(source.name))
            outcomes[outcome].append(f"{DOMAIN}/{source.name}")
            if outcome != "kept":
                digests[source.name] = _digest(content)
    finally:
        await store.async_save(digests)
    return outcomes


async def _async_copy(content: bytes, path: Path, last_installed: str | None) -> Outcome:
    """Write a blueprint, unless the file there is neither it nor the one last installed."""
    try:
        present = await _async_read(path)
    except FileNotFoundError:
        present = None
    if present == content:
        return "unchanged"
    if present is not None and _digest(present) != last_installed:
        return "kept"
    # A half-written file would pass for an edited one, and never be repaired.
    draft = path.with_suffix(".tmp")
    async with aiofiles.open(draft, "wb") as file:
        await file.write(content)
    await aiofiles.os.replace(draft, path)
    return "installed" if present is None else "updated"


async def _async_read(path: Path) -> bytes:
    async with aiofiles.open(path, "rb") as file:
        return await file.read()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


ACTIONS: Actions = {"install_blueprints": (_async_install, vol.Schema({}))}
