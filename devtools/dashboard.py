"""The demo's dashboard, which uses every view of the card."""

from typing import Any

type Config = dict[str, Any]

WHOLE_HOME: Config = {"type": "custom:weatherglass-card", "view": "home"}


def card(place: str, **options: object) -> Config:
    """Return a card for the place with this config entry ID."""
    return {"type": "custom:weatherglass-card", "place": place, **options}


def sections(*columns: list[Config]) -> Config:
    """Return a Lovelace configuration with a section for each list of cards."""
    grids = [{"type": "grid", "cards": cards} for cards in columns]
    view = {"title": "Weatherglass", "type": "sections", "max_columns": 3, "sections": grids}
    return {"views": [view]}


def dashboard(garden: str, room: str, house: str, roof: str) -> Config:
    """Return the demo's Lovelace configuration, given its places' config entry IDs."""
    wide = {"columns": 12}
    return sections(
        [card(garden, provider=True), card(house), card(room, target="carbon_dioxide")],
        [
            card(garden, view="track_record"),
            card(roof),
            card(house, view="compact", grid_options=wide),
        ],
        [
            card(garden, view="outlook"),
            WHOLE_HOME,
            card(room),
            card(garden, view="compact"),
            card(roof, view="compact"),
            card(garden, view="compact", target="humidity", grid_options=wide),
        ],
    )
