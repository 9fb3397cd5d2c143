"""Decide, issue by issue, whether a weather provider is believed."""

import math

import numpy as np

from ..state import Stateful
from .doubt import Cause, Doubt
from .kinds import PRESSURE, TEMPERATURE, Role
from .mistakes import Mistake
from .provider_checks import (
    Finding,
    check_days,
    check_fault_codes,
    check_humidity,
    check_pressure,
    check_temperature,
)
from .rows import PROVIDER_FIELDS, PROVIDER_HOURS, Table
from .slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Site
from .window import Window

_MISTAKES = TEMPERATURE.mistakes
_LIKENESS = 1 / 3
"""The share of a disagreement that may be left when a known mistake is undone."""
_OFFSET_MEMORY = 3 * SLOTS_PER_DAY
_SHORTEST_WORD = 2 * SLOTS_PER_DAY
_LONGEST_WORD = 14 * SLOTS_PER_DAY
_FIRST_HOURS = 3

# In °C.
_FAR = 8
"""A disagreement that a known mistake may have to answer for."""
_FAR_FOR_A_FRACTION = 2.5
"""The same for a tenth, which is too flat to be mistaken for a revision."""
_LARGEST_REVISION = 15
"""Of the present hour, with no reading to bear it out."""
_LARGEST_MISS = 25
"""Of the present hour, from all that the place has read in the last day."""
_CLEARLY = 6
"""By how much a reading must side with a new issue to overrule the earlier word."""
_FLAT = (2, 3.5)
"""The least and the most that two days may span to count as flattened."""
_HOTTEST_USUAL_MEAN = 36
_WIDEST_USUAL_SPAN = 40
"""From the lowest to the highest of two days."""


class ProviderScreen(Stateful):
    """Holds each issue against itself, the place's thermometer, and the provider's last word."""

    STATE = (
        *("word", "word_hour", "believed_from", "offset", "offset_weight", "offset_slot"),
        *("cause", "field", "refused", "first_refused", "last_refused"),
    )

    def __init__(self, site: Site) -> None:
        """Start with nothing said."""
        self._outdoors = Role.INPUT if site.indoor else Role.FORECAST
        """The role of the thermometer that is outdoors."""
        self.word = np.full(PROVIDER_HOURS, np.nan)
        """The temperatures last believed, or those behind a mistake, from `word_hour` on."""
        self.word_hour = 0
        self.believed_from = 0
        self.offset = 0.0
        """How much warmer than the provider the thermometer usually reads."""
        self.offset_weight = 0
        self.offset_slot = 0
        self.cause = ""
        self.field = ""
        self.refused = math.nan
        self.first_refused = 0
        self.last_refused = 0

    def doubt(self, slot: int) -> Doubt | None:
        """Return the objection to the last issue, unless that is too old to count anyway."""
        if not self.cause or slot > self.last_refused + SLOTS_PER_DAY:
            return None
        return Doubt(Cause(self.cause), self.refused, self.first_refused, self.field)

    def screened(self, issues: Table, window: Window) -> Table:
        """Take issues in order, and return them with each doubted one as a withdrawal."""
        screened = issues.copy()
        for place, slot in enumerate(issues["slot"].tolist()):
            finding = self._check(slot, issues["values"][place], issues["days"][place], window)
            if not finding:
                self.cause = ""
                continue
            if not self.cause:
                self.first_refused = slot
            self.cause, self.field = finding.cause.value, finding.field.name
            self.refused, self.last_refused = round(finding.value, 2), slot
            screened["values"][place] = screened["days"][place] = np.nan
        return screened

    def _check(self, slot: int, values: Floats, days: Floats, window: Window) -> Finding | None:
        end = window.values.shape[1] - (window.last - slot)
        thermometer = window.first_of(TEMPERATURE, self._outdoors)
        if thermometer is not None and window.level_from[thermometer] > self.offset_slot:
            self.offset, self.offset_weight = 0.0, 0
        # What the provider would have said of the last day, had it been as right as usual.
        expected = (
            window.values_in(thermometer)[end - SLOTS_PER_DAY : end].astype(float) - self.offset
        )
        barometer = window.values_in(window.first_of(PRESSURE))[end - 1]
        said = dict(zip(PROVIDER_FIELDS, values, strict=True))
        temperature = said["temperature"].astype(float)
        finding = (
            check_fault_codes(temperature)
            or self._compare(slot, temperature, expected)
            or check_temperature(temperature)
            or check_humidity(said["humidity"])
            or check_pressure(said["pressure"], barometer)
            or check_days(days, temperature, expected)
        )
        if not finding and np.isfinite(temperature).any():
            if np.isnan(self._word_at(slot)).all():
                self.believed_from = slot
            self.word, self.word_hour = temperature, slot // SLOTS_PER_HOUR
            self._learn_offset(slot, expected[-1] - _present(temperature))
        return finding

    def _compare(self, slot: int, said: Floats, expected: Floats) -> Finding | None:
        """Hold the temperatures against the earlier word and the thermometer."""
        word = self._word_at(slot)
        now, reading = _present(said), float(expected[-1])
        miss, revision = abs(now - reading), _apart(said, word)
        borne_out = miss + _CLEARLY < abs(_present(word) - reading)

        mistake = None if borne_out else _mistake_of_word(said, word, revision)
        outside = _outside(now, expected)
        # Sun on the thermometer must not unseat a provider that stands by its word.
        steadfast = revision <= _FAR and not outside > _FAR / 2
        if not mistake and (not steadfast or _is_flat(said, expected)):
            mistake = _mistake_of_readings(said, expected)
        if mistake:
            # Following the truth keeps a lasting mistake in sight, also with no thermometer.
            self.word, self.word_hour = mistake.undone(said), slot // SLOTS_PER_HOUR
            return Finding(mistake.cause, TEMPERATURE, _first(said))

        revised = abs(now - _present(word)) > _LARGEST_REVISION and not borne_out
        if revised or outside > _LARGEST_MISS:
            cause = Cause.FAULT_CODE if now == 0 else Cause.JUMP
            return Finding(cause, TEMPERATURE, now)
        return None

    def _word_at(self, slot: int) -> Floats:
        """Line the earlier word up with an issue of this slot; NaN where it has nothing to say."""
        word = np.full(PROVIDER_HOURS, np.nan)
        # The word may have been the false one, so it stands about as long as it was believed.
        stands = min(max(self.first_refused - self.believed_from, _SHORTEST_WORD), _LONGEST_WORD)
        if not self.cause or slot - self.first_refused < stands:
            left = self.word[slot // SLOTS_PER_HOUR - self.word_hour :]
            word[: len(left)] = left
        return word

    def _learn_offset(self, slot: int, miss: float) -> None:
        if math.isnan(miss):
            return
        weight = min(max(slot - self.offset_slot, 1), 6 * SLOTS_PER_HOUR)
        # "No offset" starts with a day's weight, or a first false issue would explain itself.
        self.offset_weight = min(max(self.offset_weight, SLOTS_PER_DAY) + weight, _OFFSET_MEMORY)
        self.offset += float(miss) * weight / self.offset_weight
        self.offset_slot = slot


def _mistake_of_word(said: Floats, word: Floats, revision: float) -> Mistake | None:
    """Find the known mistake that turns the earlier word into this one."""
    # A first word that nothing could check may itself have been in °F, or a tenth.
    if not revision > _FAR_FOR_A_FRACTION or np.nanmean(word) > _HOTTEST_USUAL_MEAN:
        return None
    best = min(_MISTAKES, key=lambda mistake: _apart(mistake.undone(said), word))
    left = _apart(best.undone(said), word)
    if best.flattens:
        fits = _is_flat(said, word) and left < max(revision, _FAR / 2)
    elif best.magnifies:
        fits = _span(said) > _WIDEST_USUAL_SPAN
    else:
        # A front that has only just been seen moves the later hours, and not the present one.
        front = abs(_present(said) - _present(word)) < revision / 2
        fits = revision > _FAR and left < _LIKENESS * revision and not front
    return best if fits else None


def _mistake_of_readings(said: Floats, readings: Floats) -> Mistake | None:
    """Find the known mistake that turns the present reading into the provider's present hour."""
    now, reading = _present(said), float(readings[-1])
    if not (miss := abs(now - reading)) > _FAR / 2:
        return None
    fitting = (
        mistake
        for mistake in _MISTAKES
        if (_is_flat(said, readings) if mistake.flattens else miss > _FAR)
        and abs(mistake.undone(now) - reading) < _LIKENESS * max(miss, _FAR)
    )
    return min(fitting, key=lambda mistake: abs(mistake.undone(now) - reading), default=None)


def _is_flat(said: Floats, other: Floats) -> bool:
    return _span(said) < min(max(_span(other) / 3, _FLAT[0]), _FLAT[1])


def _span(values: Floats) -> float:
    return float(np.fmax.reduce(values) - np.fmin.reduce(values))


def _first(values: Floats) -> float:
    given = values[np.isfinite(values)]
    return float(given[0]) if len(given) else math.nan


def _present(hourly: Floats) -> float:
    """Return the value for now; many providers start an hour or two ahead."""
    return _first(hourly[: _FIRST_HOURS + 1])


def _apart(one: Floats, other: Floats) -> float:
    """Return the mean distance where both are given, or NaN."""
    distances = np.abs(one - other)
    shared = distances[np.isfinite(distances)]
    return float(shared.mean()) if len(shared) else math.nan


def _outside(value: float, readings: Floats) -> float:
    """Return how far a value lies beyond all the readings: negative among them, NaN for none."""
    return float(max(np.fmin.reduce(readings) - value, value - np.fmax.reduce(readings)))
