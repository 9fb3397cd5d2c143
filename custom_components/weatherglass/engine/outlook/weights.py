"""What the outlook has learned beforehand, from other places."""

from dataclasses import dataclass, fields
import hashlib
import io
from typing import Any, Self

import numpy as np

from ..state import read_arrays
from .network import Network
from .seasons import SeasonalPrior

_PARTS: dict[str, Any] = {"network": Network, "outdoor": SeasonalPrior, "indoor": SeasonalPrior}


@dataclass(frozen=True, kw_only=True)
class OutlookWeights:
    """The anomaly model, and a seasonal prior for each placement."""

    network: Network
    outdoor: SeasonalPrior
    indoor: SeasonalPrior
    digest: str = ""
    """Identifies the archive that the weights were read from."""

    @classmethod
    def from_bytes(cls, archive: bytes) -> Self:
        """Read an `.npz` archive."""
        arrays = read_arrays(archive)
        parts = {
            name: part(**{f.name: arrays[f"{name}.{f.name}"].astype(float) for f in fields(part)})
            for name, part in _PARTS.items()
        }
        return cls(**parts, digest=hashlib.sha256(archive).hexdigest())

    def to_bytes(self) -> bytes:
        """Write an `.npz` archive. The networks take half precision, which halves its size."""
        arrays: dict[str, Any] = {
            f"{name}.{field}": array.astype(np.float16 if name == "network" else np.float32)
            for name in _PARTS
            for field, array in vars(getattr(self, name)).items()
        }
        buffer = io.BytesIO()
        np.savez_compressed(buffer, **arrays)
        return buffer.getvalue()

    def prior(self, *, indoor: bool) -> SeasonalPrior:
        """Return the seasonal prior of a placement."""
        return self.indoor if indoor else self.outdoor
