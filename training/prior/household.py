"""What people do to a room: they heat it, use it, shower in it and air it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    Ints,
    is_weekend,
)

from .draws import Draws


@dataclass(frozen=True)
class Household:
    """Arrays by slot."""

    setpoint: Floats
    heat: Floats
    """°C an hour."""
    vapour: Floats
    """hPa an hour."""
    airing: Floats
    """Air changes an hour."""

    @classmethod
    def draw(cls, draws: Draws, local: Ints, use: str) -> Self:
        """Invent the habits of a room's users, over these local slots."""
        diary = Diary(draws, local)
        heat, vapour, airing = np.zeros((3, len(local)))
        if use in ("living", "office", "bedroom"):
            start = {"living": 17, "office": 8.5, "bedroom": 22.5}[use] + draws.normal()
            present = diary.habit(start, draws.uniform(4, 9), weekdays=use == "office")
            for _ in range(draws.integers(3)):
                present += diary.habit(draws.uniform(6, 21), draws.size(0.4, 3))
            heat += present * draws.size(0.1, 1.5)
            vapour += present * draws.size(0.1, 1.0)
        if use == "bathroom":
            for hour in draws.choice([6.5, 7.5, 9, 18, 20, 22], draws.integers(1, 4)):
                shower = diary.habit(hour + draws.normal(0, 0.5), draws.size(0.12, 0.4))
                heat += shower * draws.size(1, 8)
                vapour += shower * draws.size(12, 70)
                airing += np.roll(shower, draws.integers(2, 6)) * draws.size(0.1, 5)
        if use == "living" and draws.chance(0.6):
            for hour in (7.5, 12, 18.5):
                cooking = diary.habit(hour + draws.normal(0, 0.7), draws.size(0.3, 1))
                heat += cooking * draws.size(0.2, 2.5)
                vapour += cooking * draws.size(0.3, 4)
        if use != "store":
            for _ in range(draws.integers(3)):
                opened = diary.habit(draws.uniform(6, 22), draws.size(0.15, 2.5))
                airing += opened * draws.size(0.3, 4)
            if draws.chance(0.15):
                vapour += diary.habit(draws.uniform(0, 24), draws.size(2, 10)) * draws.size(0.5, 3)
        return cls(diary.setpoint(), heat, vapour, airing)


class Diary:
    """When a household is at home, and does what."""

    def __init__(self, draws: Draws, local: Ints) -> None:
        """Draw habits for these slots of the local clock."""
        self._draws, self._local = draws, local
        self._midnights = (
            np.arange(local[0] // SLOTS_PER_DAY, local[-1] // SLOTS_PER_DAY + 1) * SLOTS_PER_DAY
        )
        self._weekend = is_weekend(self._midnights)
        self._home = draws.wander(len(self._midnights), 3) < draws.uniform(1.2, 3)

    def _during(self, starts: Floats, hours: Floats, sizes: Floats) -> Floats:
        """Add up one spell a day, from its start in hours after midnight."""
        edges = np.zeros(len(self._local) + 1)
        for offsets, sign in ((starts, 1), (starts + hours, -1)):
            slots = np.searchsorted(self._local, self._midnights + offsets * SLOTS_PER_HOUR)
            np.add.at(edges, slots, sign * sizes)
        return edges.cumsum()[:-1]

    def habit(self, hour: float, hours: float, *, weekdays: bool = False) -> Floats:
        """Return about 1 while something goes on that happens around this hour on many days."""
        draws, days = self._draws, len(self._midnights)
        often = draws.uniform(0.2, 1)
        chance = np.where(self._weekend, draws.uniform(0, 0.2 if weekdays else 1), often)
        happens = (draws.random(days) < chance) & self._home
        starts = hour + draws.normal(0, draws.size(0.15, 3), days)
        starts += self._weekend * draws.uniform(0, 2)
        lengths = hours * draws.lognormal(0, draws.uniform(0.1, 0.5), days)
        return self._during(starts, lengths, happens * draws.lognormal(0, 0.35, days))

    def setpoint(self) -> Floats:
        """Return a timer's or a person's setpoints, with changes by hand."""
        draws, days = self._draws, len(self._midnights)
        jitter = 0 if draws.chance(0.65) else draws.size(0.2, 2)
        spells = [(draws.uniform(4, 8), draws.uniform(12, 17))]
        if draws.chance(0.5):
            spells = [(draws.uniform(4, 8), draws.uniform(1, 4)), (draws.uniform(14, 19), 5)]
        comfort = np.zeros(len(self._local))
        later, longer = draws.uniform(0, 2), draws.choice([0, 0, 6])
        for start, hours in spells:
            starts = np.round(2 * (start + self._weekend * later)) / 2
            lengths = round(hours) + self._weekend * longer + draws.normal(0, jitter, days)
            present = 1.0 * self._home * (~self._weekend | draws.chance(0.85))
            comfort += self._during(
                starts + draws.normal(0, jitter, days), lengths.clip(0), present
            )
        setback = 0 if draws.chance(0.25) else draws.uniform(1, 5)
        touched = draws.random(days) < draws.size(0.02, 0.6)
        nudges = self._during(
            draws.uniform(6, 23, days),
            draws.lognormal(1.5, 1.2, days),
            touched * draws.normal(0, 1.3, days),
        )
        return np.round(2 * (draws.uniform(19, 23) - setback * (comfort < 0.5) + nudges)) / 2
