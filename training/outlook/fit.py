"""Train the weights."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from custom_components.weatherglass.engine.outlook import OutlookWeights
from custom_components.weatherglass.engine.outlook.air_rows import AIR_KINDS
from custom_components.weatherglass.engine.outlook.horizons import EVIDENCE
from custom_components.weatherglass.engine.outlook.network import masked_loss
from custom_components.weatherglass.engine.outlook.windows import TARGET_FEATURES, WINDOW

from .examples import Examples, make_examples
from .network import NETWORKS, TargetModel, export
from .seasons import fit_prior
from .stations import Station

_STEPS, _BATCH = 2000, 256
_RATE, _DECAY = 1e-2, 0.15
_WITHHELD, _SHORTENED = 0.1, 0.1
"""How often another target is hidden, and how often a window starts late."""


def fit_weights(stations: Sequence[Station]) -> tuple[OutlookWeights, list[TargetModel]]:
    """Fit the seasonal priors, then a model of each target's anomalies."""
    outdoor, indoor = (fit_prior(stations, indoor=indoor) for indoor in (False, True))
    examples = make_examples(stations, outdoor, indoor)
    models = [fit_target(examples, target) for target in range(len(AIR_KINDS))]
    return OutlookWeights(network=export(models), outdoor=outdoor, indoor=indoor), models


def fit_target(examples: Examples, target: int) -> TargetModel:
    """Minimise the masked likelihood, with less weight on the horizons that overlap most."""
    torch.manual_seed(target)
    usable = np.isfinite(examples.outcomes[:, target]).any(1)
    steps, lengths, outcomes = (torch.tensor(a[usable, target]) for a in vars(examples).values())
    importance = torch.tensor(EVIDENCE**0.5 / (EVIDENCE**0.5).sum(), dtype=torch.float32)
    model = TargetModel()
    groups = [{"params": model.networks.parameters()}, {"params": model.log_tau, "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, _STEPS, pct_start=0.1)
    for _ in range(_STEPS):
        chosen = torch.randint(len(steps), (NETWORKS, _BATCH))
        mean, log_variance = model(*_degraded(steps[chosen], lengths[chosen], target))
        optimiser.zero_grad()
        (masked_loss(mean, log_variance, outcomes[chosen], torch) @ importance).mean().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    return model


def _degraded(steps: Tensor, lengths: Tensor, target: int) -> tuple[Tensor, Tensor]:
    """Imitate places that have fewer sensors, and windows that follow a gap."""
    for other in range(len(AIR_KINDS)):
        if other != target:
            hidden = torch.rand(lengths.shape) < _WITHHELD
            steps[hidden, :, other * TARGET_FEATURES : (other + 1) * TARGET_FEATURES] = 0
    late = torch.rand(lengths.shape) < _SHORTENED
    skipped = (late * torch.rand(lengths.shape) * lengths).long()
    days = (torch.arange(WINDOW) + skipped[..., None]).clip(max=WINDOW - 1)
    return steps.gather(2, days[..., None].expand_as(steps)), lengths - skipped
