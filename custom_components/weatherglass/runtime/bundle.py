"""Load the bundled weights, once for all places."""

import hashlib
from pathlib import Path

import aiofiles
from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..engine import OutlookWeights, Prior, Weights

FOLDER = Path(__file__).parents[1]
_KEY: HassKey[Weights] = HassKey(DOMAIN)


@singleton(_KEY, async_=True)
async def async_get_weights(hass: HomeAssistant) -> Weights:
    """Return the weights."""
    archives = []
    for name in ("nowcast.npz", "outlook.npz"):
        async with aiofiles.open(FOLDER / "weights" / name, "rb") as file:
            archives.append(await file.read())
    return await hass.async_add_executor_job(parse_weights, archives[0], archives[1])


def parse_weights(nowcast: bytes, outlook: bytes) -> Weights:
    """Read the two archives, and the engine's source for its digest. This blocks."""
    source = b"".join(path.read_bytes() for path in sorted(FOLDER.glob("engine/**/*.py")))
    code = hashlib.sha256(source).hexdigest()
    return Weights(Prior.from_bytes(nowcast), OutlookWeights.from_bytes(outlook), code)
