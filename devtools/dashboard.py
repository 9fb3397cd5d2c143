"""The demo's dashboard, which uses every view of the card."""

from typing import Any


def dashboard(outdoor_entry_id: str, indoor_entry_id: str) -> dict[str, Any]:
    """Return a Lovelace configuration for two places."""

    def card(place: str, **options: object) -> dict[str, Any]:
        return {"type": "custom:weatherglass-card", "place": place, **options}

    columns = [
        [
            card(outdoor_entry_id, provider=True),
            card(outdoor_entry_id, view="compact"),
            card(indoor_entry_id, view="compact"),
        ],
        [card(outdoor_entry_id, view="track_record")],
        [card(outdoor_entry_id, view="outlook"), card(indoor_entry_id)],
    ]
    sections = [{"type": "grid", "cards": cards} for cards in columns]
    view = {"title": "Weatherglass", "type": "sections", "max_columns": 3, "sections": sections}
    return {"views": [view]}
