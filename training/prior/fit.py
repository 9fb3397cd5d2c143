"""Fit networks to a pool of examples."""

from collections.abc import Sequence

import torch

from .draws import Draws
from .examples import Pool
from .network import Network, pinball

_BATCH = 512
_WARM_UP = 200
_REPORT_EVERY = 1000


def fit(networks: Sequence[Network], pool: Pool, *, steps: int, rate: float, fresh: int) -> None:
    """Train with Muon and AdamW, at a rate that falls to zero.

    The networks draw batches of their own, and each step brings `fresh` new examples to the pool.
    """
    draws, losses = Draws(0), []
    optimisers = [_optimisers(network.train()) for network in networks]
    for step in range(steps):
        pool.refresh(fresh)
        for network, pair in zip(networks, optimisers, strict=True):
            losses.append(_learn(network, pool, draws))
            for optimiser in pair:
                optimiser.param_groups[0]["lr"] = rate * min(
                    (step + 1) / _WARM_UP, 1 - step / steps
                )
                optimiser.step()
        if (step + 1) % _REPORT_EVERY == 0:
            print(f"step {step + 1}: loss {sum(losses) / len(losses):.4f}", flush=True)
            losses.clear()
    for network in networks:
        network.eval()


def _learn(network: Network, pool: Pool, draws: Draws) -> float:
    """Leave one batch's gradients in the network, and return its loss."""
    batch = {name: torch.from_numpy(array) for name, array in pool.batch(draws, _BATCH).items()}
    with torch.autocast("cpu", torch.bfloat16):
        quantiles = network(
            batch["context"].bfloat16(),
            batch["heads"].bfloat16(),
            batch["anchors"].float(),
            batch["terms"].float(),
        )
    loss = pinball(quantiles, batch["change"].float(), batch["weight"].float())
    network.zero_grad()
    loss.backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
    return loss.item()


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
