"""Check stated probabilities against what happened."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from ..engine.air.derived import Quantity
from ..engine.forecaster import Forecaster
from ..engine.nowcast.prior import Prior
from ..engine.nowcast.tuning import Tuning
from ..engine.prediction import Prediction
from ..engine.questions.risk import Event, assess
from ..engine.scoring.track_record import TrackRecord
from ..engine.series.air import AIR
from ..engine.series.grid import screened
from ..engine.series.kinds import Series
from ..engine.series.rows import Rows
from ..engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Ints, Site
from ..engine.series.window import Window

_WARM_UP = 14 * SLOTS_PER_DAY
_STRIDE = 5 * SLOTS_PER_HOUR
"""Not a divisor of a day, so that every hour has its turn."""
_BINS = 10
_FEWEST_EVENTS = 10


@dataclass(frozen=True)
class Trials:
    """Forecasts of an event that had not begun at their time of issue."""

    stated: Floats
    happened: Floats
    recent_rate: Floats
    """How often it followed such a moment in the two weeks before."""
    yesterday: Floats
    """Whether it happened in the same hours a day earlier."""

    def brier(self, probabilities: Floats) -> float:
        """Return the mean squared error of probabilities."""
        return float(np.mean((probabilities - self.happened) ** 2))

    def bins(self) -> tuple[Floats, Floats]:
        """Return the mean stated probability, and how often it happened, in each used tenth."""
        tenth = np.minimum(self.stated * _BINS, _BINS - 1).astype(int)
        counts = np.bincount(tenth)
        stated, happened = (np.bincount(tenth, a)[counts > 0] for a in (self.stated, self.happened))
        return stated / counts[counts > 0], happened / counts[counts > 0]


def replay_risks(
    rows: Rows,
    site: Site,
    series: tuple[Series, ...],
    prior: Prior,
    progress: Callable[[float], None],
) -> dict[str, Trials]:
    """Ask about thresholds that the record really crosses; return trials by kind of question."""
    first, last = Rows(rows.reports).span
    window = screened(rows, site, series)
    questions = list(_questions(window))
    issued = np.arange(
        (first + _WARM_UP) // SLOTS_PER_HOUR * SLOTS_PER_HOUR, last - SLOTS_PER_DAY, _STRIDE
    )
    air = np.stack([window.values_of(one) for one in AIR])
    issued = issued[np.isfinite(air[:, window.index(issued)]).any(0)]
    stated = np.full((len(questions), len(issued)), np.nan)
    forecaster, record = Forecaster(site, series, prior, Tuning()), TrackRecord(0.9)
    for index, slot in enumerate(issued.tolist()):
        forecaster.advance(rows, slot, record)
        prediction = Prediction.of(forecaster)
        for row, (_, event) in zip(stated, questions, strict=True):
            if (risk := assess(prediction, event)) and not risk.happening:
                row[index] = risk.probability
        progress((index + 1) / len(issued))

    kinds = defaultdict(list)
    for probabilities, (kind, event) in zip(stated, questions, strict=True):
        table = np.vstack([probabilities, *_what_happened(window, event, issued)])
        table = table[:, np.isfinite(table).all(0)]
        if table[1].sum() >= _FEWEST_EVENTS:
            kinds[kind].append(table)
    return {kind: Trials(*np.hstack(tables)) for kind, tables in kinds.items()}


def pooled(trials: Sequence[Trials]) -> Trials:
    """Put trials together."""
    return Trials(*np.hstack([np.vstack(list(vars(part).values())) for part in trials]))


def _questions(window: Window) -> Iterator[tuple[str, Event]]:
    yield (
        "frost",
        Event(quantity=Quantity.TEMPERATURE, above=False, threshold=0, window=18 * SLOTS_PER_HOUR),
    )
    for target, share, hours in product(AIR, (0.1, 0.3, 0.7, 0.9), (6, 24)):
        values = window.values_of(target)
        if len(readings := values[np.isfinite(values)]):
            threshold = round(float(np.quantile(readings, share)), 2)
            event = Event(
                quantity=Quantity.of(target),
                above=share > 0.5,
                threshold=threshold,
                window=hours * SLOTS_PER_HOUR,
            )
            yield target.key, event


def _what_happened(window: Window, event: Event, issued: Ints) -> tuple[Floats, Floats, Floats]:
    """Return the outcomes, NaN across long gaps, and the two baselines."""
    values = window.values_of(event.quantity.needs[0])
    holds = event.holds(values)
    held, known = (np.append(0, flags.cumsum()) for flags in (holds, np.isfinite(values)))

    def outcome(start: Ints) -> Floats:
        end = start + event.window + 1
        return np.where(
            known[end] - known[start] > 0.9 * event.window, held[end] > held[start], np.nan
        )

    now = window.index(issued)
    earlier = now[:, None] - np.arange(event.window, _WARM_UP, SLOTS_PER_HOUR)
    past = np.where(holds[earlier], np.nan, outcome(earlier))
    rate = (np.nansum(past, 1) + 0.5) / (np.isfinite(past).sum(1) + 1)
    return outcome(now), rate, outcome(now - SLOTS_PER_DAY)
