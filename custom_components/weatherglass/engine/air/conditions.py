"""All that acts on a room, in steps of a quarter of an hour before and after some moment."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..gap_statistics import filled, mean
from ..nowcast.features.schedule import OFF
from ..nowcast.timeline import PAST_HOURS
from ..series.air import ACTION, SETPOINTS
from ..series.kinds import TEMPERATURE, Role
from ..series.rows import PROVIDER_FIELDS
from ..series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Ints, Site
from ..series.window import Window
from .physics import YEAR_DAYS, solar_angle, sun_height

STEPS_PER_HOUR = 4
STEPS_PER_DAY = 24 * STEPS_PER_HOUR
STEP_SLOTS = SLOTS_PER_HOUR // STEPS_PER_HOUR
SIGNS = np.array([1, -1])
"""By mode: heating warms, and cooling cools."""

_DAYS_FOR_A_CYCLE = 5
_SPELL_HOURS = 48
"""The time constant with which a warm or a cold spell fades."""
_MISS_HOURS = 12
"""The same for a provider's present miss."""
_USUAL_CLOUD = 60
_COLDEST_DAY = 20
"""Of the year, in the north."""


@dataclass(frozen=True)
class Conditions:
    """Arrays by (step, ...). Step 0 of a forecast starts at its issue."""

    temperature: Floats
    """The room's reading as the step starts, or NaN."""
    setpoints: Floats
    """With a last axis of modes. `OFF` stands for off."""
    running: Floats
    """With a last axis of modes: the share of the step for which it ran, or NaN if not reported."""
    outdoors: Floats
    guessed: Floats
    """1 where nothing tells the temperature outdoors."""
    doubt: Floats
    """The standard deviation of the error in `outdoors`."""
    sun: Floats
    """From 0 to 1."""
    angle: Floats
    """Solar time, 0 at midnight."""

    @classmethod
    def around(
        cls, slot: int, steps: range, window: Window, row: int, site: Site, view: Floats
    ) -> Self:
        """Describe steps from what is known at a slot. They must start five days before it.

        `row` is that of the room's temperature, and `view` the provider's timeline at the slot.
        The setpoints ahead are the present ones.
        """
        slots = slot + STEP_SLOTS * np.array(steps)

        def known(values: Floats, later: int = 0) -> Floats:
            then = values[window.index(np.minimum(slots + later, slot))]
            return np.where(slots + later <= slot, then.astype(float), np.nan)

        middles = window.index(np.minimum(slots + 1, slot))
        setpoints = np.stack([window.values_of(series)[middles] for series in SETPOINTS], -1)
        actions = np.stack([known(window.values_of(ACTION), later) for later in range(STEP_SLOTS)])
        actions[:, slots >= slot] = np.nan

        hours = slots / SLOTS_PER_HOUR - slot // SLOTS_PER_HOUR + PAST_HOURS
        said, cloud = (
            np.interp(hours, np.arange(view.shape[-1]), field, np.nan, np.nan)
            for field in view[[PROVIDER_FIELDS.index(n) for n in ("temperature", "cloud_coverage")]]
        )
        measured = known(window.values_in(window.first_of(TEMPERATURE, Role.INPUT)))
        outdoors, doubt = _outdoors(measured, said, -steps.start)
        guessed = np.isnan(outdoors)
        outdoors[guessed] = _typical_outdoors(slots[guessed], site)
        clear = 1 - 0.8 * (np.where(np.isnan(cloud), _USUAL_CLOUD, cloud) / 100) ** 2
        return cls(
            temperature=known(window.values[row]),
            setpoints=as_numbers(setpoints),
            running=(actions[..., None] * SIGNS).clip(0).mean(0),
            outdoors=outdoors,
            guessed=guessed.astype(float),
            doubt=doubt,
            # Windows are upright, so a low sun already brings much of what a high one does.
            sun=np.tanh(4 * sun_height(slots + 1, site).clip(0)) * clear,
            angle=solar_angle(slots + 1, site),
        )

    @classmethod
    def side_by_side(cls, cases: list[Self]) -> Self:
        """Give several moments a second axis, of cases."""
        names = vars(cases[0])
        return cls(**{name: np.stack([vars(case)[name] for case in cases], 1) for name in names})

    def roughly(self) -> Self:
        """Return them in single precision, in which the model runs twice as fast."""
        return type(self)(**{name: array.astype(np.float32) for name, array in vars(self).items()})

    def __getitem__(self, index: slice | Ints | tuple[slice, Ints]) -> Self:
        """Index every array alike."""
        return type(self)(**{name: array[index] for name, array in vars(self).items()})


def as_numbers(setpoints: Floats) -> Floats:
    """Put `OFF` for NaN in setpoints whose last axis is of modes."""
    return np.where(np.isnan(setpoints), -OFF * SIGNS, setpoints)


def _typical_outdoors(slots: Ints, site: Site) -> Floats:
    """Guess the temperature from the latitude and the season, to within about 5 °C."""
    winter = np.cos(2 * np.pi * (slots / SLOTS_PER_DAY - _COLDEST_DAY) / YEAR_DAYS)
    return 28 - 0.37 * abs(site.latitude) - 0.21 * site.latitude * winter


def _outdoors(measured: Floats, said: Floats, now: int) -> tuple[Floats, Floats]:
    """Return the temperature outdoors by step, and the doubt about it.

    The past is the sensor's, or else the provider's. The future is the provider's as far as that
    goes, and then the last days' cycle with today's departure from it fading.
    """
    recent = slice(now + 1 - _DAYS_FOR_A_CYCLE * STEPS_PER_DAY, now + 1)
    steps = np.arange(len(measured))
    hours = (steps - now).clip(0) / STEPS_PER_HOUR

    misses = (measured - said)[recent]
    usual_miss = filled(mean(misses))
    miss = usual_miss + filled(misses[-1] - usual_miss) * np.exp(-hours / _MISS_HOURS)
    outdoors = np.where(np.isnan(measured), said + miss, measured)
    doubt = 1.5 * np.sqrt(-np.expm1(-hours / _MISS_HOURS))

    days = outdoors[recent].reshape(_DAYS_FOR_A_CYCLE, STEPS_PER_DAY)
    level = mean(days.ravel())
    cycle = filled(mean((days - mean(days)[:, None]).T))
    usual = level + cycle[(steps - now - 1) % STEPS_PER_DAY]
    last = np.maximum.accumulate(np.where(np.isnan(outdoors), 0, steps))
    since = (steps - last) / STEPS_PER_HOUR
    carried = usual + filled(outdoors - usual)[last] * np.exp(-since / _SPELL_HOURS)
    unforeseen = 4.5 * np.sqrt(-np.expm1(-np.minimum(since, hours) / _SPELL_HOURS))
    return np.where(np.isnan(outdoors), carried, outdoors), np.hypot(doubt, unforeseen)
