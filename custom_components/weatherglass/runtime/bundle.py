"""Load the bundled weights, once for all places."""

from collections.abc import Sequence
import hashlib
from pathlib import Path

import aiofiles
from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..engine import PRIOR_FILES, OutlookWeights, Prior, Weights

FOLDER = Path(__file__).parents[1]
FILES = (*PRIOR_FILES, "outlook.npz")
_KEY: HassKey[Weights] = HassKey(DOMAIN)


@singleton(_KEY, async_=True)
async def async_get_weights(hass: HomeAssistant) -> Weights:
    """Return the weights."""
    archives = []
    for name in FILES:
        async with aiofiles.open(FOLDER / "weights" / name, "rb") as file:
            archives.append(await file.read())
    return await hass.async_add_executor_job(parse_weights, archives)


def parse_weights(archives: Sequence[bytes]) -> Weights:
    """Read the contents of `FILES`, and the engine's source for its digest. This blocks."""
    *prior, outlook = archives
    source = b"".join(path.read_bytes() for path in sorted(FOLDER.glob("engine/**/*.py")))
    code = hashlib.sha256(source).hexdigest()
    return Weights(Prior.from_bytes(prior), OutlookWeights.from_bytes(outlook), code)
