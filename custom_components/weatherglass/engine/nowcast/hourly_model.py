"""The nowcast: the prior and what is learned on site, from a window of readings to forecasts."""

import numpy as np

from ..air.room import Room
from ..questions.plans import Plan
from ..series.kinds import Role, Series
from ..series.slots import Floats, Ints, Site
from ..series.window import Window
from ..state import Stateful
from . import provider_members, sensor_members
from .bands import Bands, Frame
from .blend import Blend, BlendOutput
from .copula import Copula
from .extremes import pooled
from .features import Features
from .features.companions import Companions
from .forecasts import Forecasts, as_readings
from .heads import FIRST_DAY, HORIZONS, SECOND_DAY
from .lessons import Lesson
from .means import means_of
from .prior import Guess, Prior
from .provider_hours import ProviderHours
from .scenarios import at_slots
from .second_day import BAND_RATE, second_days_median
from .thermostat import Outset, Thermostat, no_setpoint
from .timeline import PAST_HOURS
from .tuning import Tuning
from .weather_effects import WeatherEffects

_ALL = slice(None)


class Nowcast(Stateful):
    """Two blends: one from the sensors alone, and one for air on top of it when a provider speaks.

    The first always runs and has its own bands, so a failing provider needs no relearning.
    """

    STATE = ("thermostat", "alone", "linked", "second_day", "weather", "copulas")

    def __init__(
        self, site: Site, series: tuple[Series, ...], prior: Prior, tuning: Tuning
    ) -> None:
        """Start from the prior, for windows of these series. At least one must be forecast."""
        self._site = site
        self._prior = prior
        self.rows = [row for row, one in enumerate(series) if one.role is Role.FORECAST]
        """By target: its row in a window."""
        self.targets = tuple(series[row] for row in self.rows)
        found, count = Companions.of(self.targets), len(self.targets)
        self.air = found.air
        """The targets that a provider speaks of."""

        self.thermostat: Thermostat | None = None
        if site.may_have_thermostat and (room := Room.among(series, site)):
            self.thermostat = Thermostat(room, self.rows.index(room.row), found.humidity)
        inputs = sensor_members.input_count(Features.blank(series, site))
        self.alone = Blend(sensor_members.SPEC, count, inputs, tuning)
        self.linked = Blend(provider_members.SPEC, len(self.air), provider_members.INPUTS, tuning)
        self.second_day = Bands(count, SECOND_DAY, BAND_RATE * tuning.band_rate)
        self.weather = WeatherEffects(self.targets, tuning)

        others = ([target] for target in range(count) if target not in self.air)
        self._groups = [group for group in (self.air, *others) if group]
        self.copulas = tuple(
            Copula([self.targets[target].kind for target in group], indoor=site.indoor)
            for group in self._groups
        )

    @property
    def places(self) -> dict[int, Floats]:
        """Return each target's part of `Copula.places`."""
        return {
            target: places
            for group, copula in zip(self._groups, self.copulas, strict=True)
            for target, places in zip(group, copula.places, strict=True)
        }

    @property
    def days_ahead_checked(self) -> int:
        """Count the day-ahead forecasts that have met a reading, for the target with fewest."""
        return int(self.alone.bands.conformal.counts[:, HORIZONS[1440]].min())

    def forecast(
        self, window: Window, issued: Ints, views: Floats, *, keep: bool, plan: Plan = ()
    ) -> Forecasts:
        """Forecast from each slot, given the provider's timeline as it was known then.

        A `plan` is for one issue, at the window's last slot, that is not kept.
        """
        kept = issued if keep else None
        features = Features.of(window, self._site, issued)
        frame, guess = Frame.of(features), self._prior.guess(features)

        outset = self.thermostat.outset(window, issued, views) if self.thermostat else None
        alone = self._from_sensors(features, frame, guess, outset, kept)
        first_day, theirs = alone.changes.copy(), np.full(frame.scale.shape, np.nan)
        if self.air and np.isfinite(views[..., PAST_HOURS:]).any():
            hours = ProviderHours.of(views, issued, self._site)
            air = window.only([self.rows[target] for target in self.air])
            misses = provider_members.Misses.of(hours, air, issued)
            linked, said = self._with_provider(hours, misses, frame, alone, kept)
            first_day[:, self.air] = np.where(np.isnan(linked), first_day[:, self.air], linked)
            theirs[:, self.air, FIRST_DAY] = said
        second_day = self.second_day.around(
            second_days_median(guess, frame.scale, first_day),
            guess.spread[:, :, SECOND_DAY],
            frame.part(_ALL, SECOND_DAY),
            kept,
        )

        changes = np.concatenate([first_day, second_day], 2)
        if self.thermostat and outset:
            changes = self.thermostat.revised(changes, features.now, outset, plan, kept)
        changes = self.weather.applied(changes, features, frame, views, kept)
        changes[:, :, FIRST_DAY] = self._with_futures(changes[:, :, FIRST_DAY], window, issued)
        quantiles = as_readings(features, changes)
        if keep:
            for group, copula in zip(self._groups, self.copulas, strict=True):
                copula.keep(issued, quantiles[:, group] - features.now[:, group, None, None])
        means = features.lattice.kept(means_of(features.readings(changes)))
        return Forecasts(issued, np.stack(features.lattice, -1), quantiles, means, theirs)

    def learn(self, window: Window, slot: int, view: Floats) -> None:
        """Learn from the outcomes that have become known since the last lesson."""
        lesson, paths = Lesson.at(window.only(self.rows), slot)
        first_day = lesson.of_heads(FIRST_DAY)
        if self.thermostat:
            self.thermostat.learn(window, slot, view)
            self.thermostat.second_thoughts.learn(lesson.of_targets([self.thermostat.target]))
        self.alone.learn(first_day)
        self.linked.learn(first_day.of_targets(self.air))
        self.second_day.learn(lesson.of_heads(SECOND_DAY))
        self.weather.learn(lesson)
        for group, copula in zip(self._groups, self.copulas, strict=True):
            copula.learn(paths.of_targets(group))

    def _from_sensors(
        self,
        features: Features,
        frame: Frame,
        guess: Guess,
        outset: Outset | None,
        keep: Ints | None,
    ) -> BlendOutput:
        free, thermostat = guess.median[..., FIRST_DAY], self.thermostat
        pulled = (
            thermostat.member(outset, features, free)
            if thermostat and outset
            else no_setpoint(free)
        )
        given = sensor_members.blend_input(features, guess, *pulled)
        return self.alone.forecast(frame.part(_ALL, FIRST_DAY), given, keep)

    def _with_provider(
        self,
        hours: ProviderHours,
        misses: provider_members.Misses,
        frame: Frame,
        alone: BlendOutput,
        keep: Ints | None,
    ) -> tuple[Floats, Floats]:
        """Return the quantiles of air's change, or NaN, and what the provider itself says."""
        frame, change = frame.part(self.air, FIRST_DAY), alone.change[:, self.air]
        spread = alone.changes[:, self.air] / frame.scale[..., None] - change[..., None]
        paths = provider_members.forecasts(hours, misses, indoor=self._site.indoor)
        sensors = provider_members.Unlinked(change, spread)
        given = provider_members.blend_input(
            hours, misses, paths, frame, sensors, self.linked.hedge
        )
        return self.linked.forecast(frame, given, keep).changes, paths[0]

    def _with_futures(self, changes: Floats, window: Window, issued: Ints) -> Floats:
        """Let each target's possible futures bear on its low and its high."""
        columns, result = window.index(issued), np.empty_like(changes)
        for target, places in self.places.items():
            own, readings = changes[:, target], window.values[self.rows[target]]
            result[:, target] = pooled(own, at_slots(own, places, readings, columns))
        return result
