"""What a provider's cloud and temperature say about a roof, a load or a body of water.

No provider forecasts these, so all of the effect is learned on site: a regression of what the
sensors' own forecast missed, on how the coming weather differs from that of the last days.
"""

from collections.abc import Sequence

import numpy as np

from ..gap_statistics import filled
from ..series.kinds import KINDS, Kind, Series
from ..series.slots import Floats, Ints
from ..state import Stateful
from .bands import Frame
from .blend import Blend, BlendInput, BlendSpec
from .features import Features
from .heads import MEDIAN
from .lessons import Lesson
from .provider_hours import at_issue_minute
from .timeline import PAST_HOURS
from .tuning import Tuning
from .weather_inputs import INPUTS, from_cloud, from_warmth

_SPEC = BlendSpec(
    members={"sensors": 0.2, "weather": 0.8},
    regressions=1,
    ridge=4,
    blend_rate=0.03,
    heads=slice(None),
)
_CLEAR_DAYS = 14
"""The highest yield at an hour in so many days stands for a clear sky."""
_LARGEST_INPUT = 10
_OUTCOMES_TO_TRUST = 48
_NO_ERROR = 1e-6


class WeatherEffects(Stateful):
    """A blend on top of the sensors' own forecast, for the targets that may follow the weather."""

    STATE = ("blend",)

    def __init__(self, targets: Sequence[Series], tuning: Tuning) -> None:
        """Start with no effect on any of a place's targets."""
        self._targets = [at for at, one in enumerate(targets) if _may_follow_weather(one.kind)]
        self._is_solar = np.array([targets[at].kind.solar for at in self._targets], bool)
        self.blend = Blend(_SPEC, len(self._targets), INPUTS, tuning)

    def applied(
        self, changes: Floats, features: Features, frame: Frame, views: Floats, keep: Ints | None
    ) -> Floats:
        """Revise quantiles of the change, by (issue, target, head, level), where a provider speaks.

        With `keep`, the issue slots, the revised forecasts will be learned from.
        """
        if not self._targets or np.isnan(views[..., PAST_HOURS:]).all():
            return changes
        frame, alone = frame.part(self._targets, _SPEC.heads), changes[:, self._targets]
        scaled = alone / frame.scale[..., None]
        median = scaled[..., MEDIAN, None]
        inputs = self._inputs(features, frame, median[..., 0], views)
        given = BlendInput(
            members=median,
            anchors=np.where(np.isnan(inputs).any(-1, keepdims=True), np.nan, median),
            inputs=filled(inputs).clip(-_LARGEST_INPUT, _LARGEST_INPUT),
            spread=(scaled - median) * self._error_left(),
        )
        revised = self.blend.forecast(frame, given, keep).changes
        result = changes.copy()
        result[:, self._targets] = np.where(np.isnan(revised), alone, revised)
        return result

    def learn(self, lesson: Lesson) -> None:
        """Take a lesson about all of a place's targets and heads."""
        self.blend.learn(lesson.of_targets(self._targets))

    def _inputs(self, features: Features, frame: Frame, median: Floats, views: Floats) -> Floats:
        moment, solar = features.moment, self._is_solar
        hours = at_issue_minute(views, moment.issued)
        inputs = np.zeros((*median.shape, INPUTS), np.float32)
        if not solar.all():
            inputs[:, ~solar] = from_warmth(hours, moment.issued, moment.site)
        if solar.any():
            past = moment.past.only([features.targets[at] for at in self._targets])
            best = filled(frame.now + np.fmax.reduce(past.after(_CLEAR_DAYS), 2)) / frame.scale
            expected = frame.now / frame.scale + median
            cloud = from_cloud(hours, best[:, solar], expected[:, solar])
            inputs[:, solar, :, : cloud.shape[-1]] = cloud
        return inputs

    def _error_left(self) -> Floats:
        """Return the share of the sensors' error that the weather has not been seen to remove."""
        hedge = self.blend.hedge
        alone, informed = np.split(filled(hedge.errors) + _NO_ERROR, 2, -1)
        trust = hedge.counts[..., -1:] / (hedge.counts[..., -1:] + _OUTCOMES_TO_TRUST)
        return 1 - trust * np.maximum(1 - informed / alone, 0)


def _may_follow_weather(kind: Kind) -> bool:
    return kind.solar or kind.adds_up or kind == KINDS["water_temperature"]
