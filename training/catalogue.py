"""The real records that `sites.json` lists for training."""

from dataclasses import dataclass
import json
from pathlib import Path
from zoneinfo import ZoneInfo

from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import SLOT_SECONDS, Site
from custom_components.weatherglass.files import read_record

_DOUBTS = ("not confirmed", "recalled")
"""Words in a licence that keep a record out of the shipped weights."""


@dataclass(frozen=True, kw_only=True)
class Listing:
    """A record, and what is known about it."""

    path: Path
    site: Site
    interval: int
    """The usual number of slots between reports."""
    daily_means: bool
    licensed: bool
    """Whether its licence is known to allow shipping weights that were trained on it."""

    @property
    def name(self) -> str:
        """Return the file's name without its endings."""
        return self.path.name.removesuffix(".csv.gz")

    def read(self) -> Rows:
        """Return its reports."""
        return read_record(
            self.path,
            time_zone=self.site.time_zone,
            origin=Origin.IMPORTED,
            indoor=self.site.indoor,
            default_units=True,
        ).rows()


def listings(data: Path, *folders: str) -> list[Listing]:
    """List the records under these folders."""
    return [
        Listing(
            path=data / entry["file"],
            site=Site(
                latitude=entry["latitude"],
                longitude=entry["longitude"],
                time_zone=ZoneInfo(entry["time_zone"]),
                indoor=entry["placement"] == "indoor",
            ),
            interval=round(entry["step_seconds"] / SLOT_SECONDS),
            daily_means=entry.get("daily_means", False),
            licensed=not any(doubt in entry["licence"] for doubt in _DOUBTS),
        )
        for entry in json.loads((data / "sites.json").read_text())
        if entry["file"].startswith(folders)
    ]
