"""Fit networks to examples, and measure them."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import torch

from custom_components.weatherglass.engine.nowcast.heads import MATURITY
from custom_components.weatherglass.engine.nowcast.prior import Prior
from custom_components.weatherglass.engine.series.quantities import Floats

from .examples import Examples
from .network import Network, pinball

_BATCH = 512
_RATE = 2e-3
_WARM_UP = 200


def joined(parts: Iterable[Examples]) -> Examples:
    """Put examples together."""
    listed = list(parts)
    return {name: np.concatenate([part.pop(name) for part in listed]) for name in list(listed[0])}


def fit(examples: Examples, *, steps: int, seed: int) -> Network:
    """Train one network with Muon and AdamW, at a rate that falls to zero."""
    torch.manual_seed(seed)
    data = {name: torch.from_numpy(array) for name, array in examples.items()}
    network = Network(*(data[name].shape[-1] for name in ("context", "heads", "terms")))
    optimisers = _optimisers(network)
    for step in range(steps):
        picked = torch.randint(len(data["change"]), (_BATCH,))
        batch = {name: tensor.index_select(0, picked) for name, tensor in data.items()}
        with torch.autocast("cpu", torch.bfloat16):
            inputs = batch["context"].bfloat16(), batch["heads"].bfloat16(), batch["terms"].float()
            quantiles = network(*inputs)
        network.zero_grad()
        pinball(quantiles, batch["change"].float(), batch["weight"].float()).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = _RATE * min((step + 1) / _WARM_UP, 1 - step / steps)
            optimiser.step()
    return network.eval()


def _optimisers(network: Network) -> tuple[torch.optim.Optimizer, ...]:
    """Muon suits only the hidden layers' matrices."""
    hidden, rest = [], []
    for name, parameter in network.named_parameters():
        if name.endswith("weight") and not name.startswith("answer"):
            hidden.append(parameter)
        else:
            rest.append(parameter)
    return (
        torch.optim.Muon(hidden, weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, weight_decay=0, fused=True),
    )


def exported(networks: Sequence[Network]) -> Mapping[str, Floats]:
    """Return the weights as `Prior` reads them."""
    states = [network.state_dict() for network in networks]
    return {
        name: np.stack([state[name].numpy().T for state in states]).astype(np.float16)
        for name in states[0]
    }


def error_ratio(prior: Prior, examples: Examples) -> float:
    """Return the error over persistence's, as a geometric mean over heads from an hour up."""
    context, heads, terms, change, weight = (
        examples[name].astype(np.float32)
        for name in ("context", "heads", "terms", "change", "weight")
    )
    median = prior.guess(context[:, None], heads[:, None], terms[:, None]).median[:, 0]
    question = examples["question"].astype(int).ravel()
    ours, persistence = (
        np.bincount(question, (weight * np.abs(miss)).ravel()) for miss in (change - median, change)
    )
    scored = (persistence > 0) & (np.arange(len(ours)) % len(MATURITY) > 0)
    return float(np.exp(np.log(ours[scored] / persistence[scored]).mean()))


def disagreement(network: Network, examples: Examples) -> float:
    """Return the largest difference between PyTorch's quantiles and the engine's."""
    weights = {name: tensor.numpy().T[None] for name, tensor in network.state_dict().items()}
    inputs = [examples[name][:256].astype(np.float32) for name in ("context", "heads", "terms")]
    guess = Prior(weights, "").guess(*(array[:, None] for array in inputs))
    with torch.no_grad():
        expected = network(*map(torch.from_numpy, inputs)).numpy()
    return float(np.abs((guess.median[..., None] + guess.spread)[:, 0] - expected).max())
