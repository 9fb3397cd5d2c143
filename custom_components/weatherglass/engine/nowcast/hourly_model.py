"""The nowcast: the prior and what is learned on site, from a window of readings to forecasts."""

import numpy as np

from ..series.grid import Window
from ..series.quantities import TARGETS, Floats, Ints, Site
from ..state import Stateful
from . import provider_members, sensor_members
from .blend import Blend, as_readings
from .copula import Copula
from .extremes import pooled
from .features import Features
from .forecasts import Forecasts
from .freezing import stalled
from .lessons import Lesson
from .prior import Prior
from .provider_hours import ProviderHours
from .scenarios import at_slots
from .thermostat import Thermostat
from .timeline import PAST_HOURS
from .tuning import Tuning


class Nowcast(Stateful):
    """Two blends: one from the sensors alone, and one on top of it for when a provider speaks.

    The first always runs and has its own bands, so a failing provider needs no relearning.
    """

    STATE = ("thermostat", "alone", "linked", "copula")

    def __init__(self, site: Site, prior: Prior, tuning: Tuning) -> None:
        """Start from the prior."""
        self._site = site
        self._prior = prior
        self.thermostat = Thermostat()
        self.alone = Blend(sensor_members.SPEC, tuning)
        self.linked = Blend(provider_members.SPEC, tuning)
        self.copula = Copula(indoor=site.indoor)

    def forecast(self, window: Window, issued: Ints, views: Floats, *, keep: bool) -> Forecasts:
        """Forecast from each slot, given the provider's timeline as it was known then."""
        kept = issued if keep else None
        features = Features.of(window, issued, self._site)
        guess = self._prior.guess(features.context, features.heads, features.terms)
        if not self._site.indoor:
            guess = stalled(guess, features)
        setpoint, override = self.thermostat.forecast(features, guess.median, kept)
        alone = self.alone.forecast(
            features, sensor_members.blend_input(features, guess, setpoint, override), kept
        )
        changes, theirs = alone.changes, np.full(alone.change.shape, np.nan)
        if np.isfinite(views[..., PAST_HOURS:]).any():
            hours = ProviderHours.of(views, issued, self._site)
            misses = provider_members.Misses.of(hours, window, issued)
            paths = provider_members.forecasts(hours, misses, indoor=self._site.indoor)
            given = provider_members.blend_input(
                hours, misses, paths, features, alone, self.linked.hedge
            )
            theirs = paths[0]
            linked = self.linked.forecast(features, given, kept).changes
            changes = np.where(np.isnan(linked), changes, linked)
        quantiles = as_readings(features.lattice, self._with_futures(changes, window, issued))
        if keep:
            self.copula.keep(issued, quantiles)
        return Forecasts(issued, np.stack(features.lattice, -1), quantiles, theirs)

    def learn(self, window: Window, slot: int) -> None:
        """Learn from the outcomes that have become known since the last lesson."""
        lesson, paths = Lesson.at(window, slot)
        for learner in (self.thermostat, self.alone, self.linked):
            learner.learn(lesson)
        self.copula.learn(paths)

    def _with_futures(self, changes: Floats, window: Window, issued: Ints) -> Floats:
        """Let each target's possible futures bear on its low and its high."""
        columns, targets = window.index(issued), []
        for target in TARGETS:
            own, places = changes[:, target], self.copula.places[target]
            targets.append(pooled(own, at_slots(own, places, window.values[target], columns)))
        return np.stack(targets, 1)
