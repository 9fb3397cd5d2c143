"""Training examples: the engine's own features, with what happened next."""

from collections.abc import Iterator, Sequence

import numpy as np

from custom_components.weatherglass.engine.gappy import mean
from custom_components.weatherglass.engine.nowcast.features import Features
from custom_components.weatherglass.engine.nowcast.heads import HORIZONS, LOW, MATURITY, outcomes
from custom_components.weatherglass.engine.series.air import AIR_AND_INPUTS
from custom_components.weatherglass.engine.series.grid import MEMORY, Window
from custom_components.weatherglass.engine.series.quantities import DAY, Floats, Ints

from .augment import degraded, refined, resited
from .draws import Draws
from .rooms import SPIN_UP, simulate_rooms
from .signals import oddity
from .stations import Record

type Examples = dict[str, Floats]

HEADS_EACH = 6
_LENGTH = 56 * DAY
_ISSUES_EACH = 140
_ROOMS_AT_ONCE = 250
_HEAD_ODDS = np.where(np.isin(np.arange(len(MATURITY)), list(HORIZONS.values())), 3.0, 1.0)
_HEAD_ODDS[LOW:] = 2


def from_stations(draws: Draws, records: Sequence[Record], count: int) -> Iterator[Examples]:
    """Draw `count` stretches, favouring long records and fast sensors."""
    for stretch in _stretches(draws, records, count, _LENGTH):
        record, odds = stretch, _HEAD_ODDS
        filling = record.interval > 3 and draws.chance(0.5)
        if filling:
            record, odds = refined(draws, record), _HEAD_ODDS * (MATURITY > 12)
        if not record.site.indoor and draws.chance(0.3):
            record = resited(draws, record, held=not filling)
        record = degraded(draws, record, exact=False)
        yield _sample(draws, record, odds, at_reports=filling or draws.chance(0.6))


def from_rooms(draws: Draws, weathers: Sequence[Record], count: int) -> Iterator[Examples]:
    """Simulate `count` rooms under the weather of outdoor records."""
    length = _LENGTH + SPIN_UP
    weathers = [weather for weather in weathers if weather.length > length]
    for done in range(0, count, _ROOMS_AT_ONCE):
        stretches = list(_stretches(draws, weathers, min(count - done, _ROOMS_AT_ONCE), length))
        for room in simulate_rooms(draws, stretches):
            yield _sample(draws, degraded(draws, room, exact=True), _HEAD_ODDS, at_reports=False)


def from_oddities(draws: Draws, templates: Sequence[Record], count: int) -> Iterator[Examples]:
    """Make up `count` series that follow no weather."""
    for template in _stretches(draws, templates, count, _LENGTH):
        record = degraded(draws, oddity(draws, template), exact=True)
        yield _sample(draws, record, _HEAD_ODDS, at_reports=False)


def for_checking(draws: Draws, record: Record) -> Examples:
    """Take the unaltered record's horizons at whole hours."""
    hours = np.arange(-record.first % 12, record.length, 12)
    issues = draws.choice(hours, min(len(hours), 2500), replace=False)
    odds = np.isin(np.arange(len(MATURITY)), list(HORIZONS.values())) + 1e-12
    return _examples(draws, record, issues, odds)


def _stretches(
    draws: Draws, records: Sequence[Record], count: int, length: int
) -> Iterator[Record]:
    odds = np.array([min(r.length, 1200 * DAY) ** 0.7 / r.interval**0.5 for r in records])
    while count:
        record = records[draws.choice(len(records), p=odds / odds.sum())]
        stretch = record.part(int(draws.integers(max(record.length - length, 1))), length)
        if np.isfinite(stretch.values[:2]).mean() > 0.7:
            count -= 1
            yield stretch


def _sample(draws: Draws, record: Record, odds: Floats, *, at_reports: bool) -> Examples:
    """Pick issues, more of them from the first days, when there is least to go on."""
    slots = np.flatnonzero(record.reported | (not at_reports))
    early = 1 + 2 * np.exp(-slots / (3 * DAY))
    return _examples(draws, record, draws.choice(slots, _ISSUES_EACH, p=early / early.sum()), odds)


def _examples(draws: Draws, record: Record, issues: Ints, odds: Floats) -> Examples:
    values = np.pad(record.values, ((0, 0), (MEMORY, 0)), constant_values=np.nan)
    window = Window.of(AIR_AND_INPUTS, record.first + record.length - 1, values)
    issued = record.first + issues
    features = Features.of(window, issued, record.site)
    change = outcomes(window, issued)[0] - features.now[..., None]
    scaled = change / features.scale

    # Each head's error counts relative to that of the better simple forecast, as it is scored.
    misses = [change, change - features.usual * features.scale]
    simple = np.fmin(*(mean(np.abs(miss).transpose(1, 2, 0)) for miss in misses))
    weight = (features.scale / np.maximum(simple, 0.3 * features.scale.mean(0))).clip(0, 5)

    order = np.argsort(draws.exponential(size=scaled.shape) / (odds + 1e-15), -1)
    issue, target = np.nonzero(np.isfinite(scaled).any(-1))
    picked = issue[:, None], target[:, None], order[issue, target, :HEADS_EACH]
    examples = {
        "context": features.context[issue, target],
        "heads": features.heads[picked],
        "terms": features.terms[picked],
        "change": np.nan_to_num(scaled[picked]).clip(-200, 200),
        "weight": np.where(np.isfinite(scaled[picked]), weight[picked], 0),
        "question": picked[1] * len(MATURITY) + picked[2],
    }
    return {name: array.astype(np.float16) for name, array in examples.items()}
