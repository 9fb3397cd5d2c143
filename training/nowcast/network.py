"""The prior in PyTorch. `engine/nowcast/prior.py` runs the same network in numpy."""

import torch
from torch import Tensor, nn

from custom_components.weatherglass.engine.nowcast.heads import LEVELS, MEDIAN

_LEVELS = torch.tensor(LEVELS, dtype=torch.float32)
_EMPHASIS = torch.tensor([0.5, 0.5, 1.5, 0.5, 0.3, 2, 0.3, 0.5, 1.5, 0.5, 0.5])


class Network(nn.Module):
    """A trunk that reads the moment once, and a branch that answers for each head."""

    def __init__(
        self,
        context: int,
        heads: int,
        terms: int,
        trunk: int = 256,
        branch: int = 160,
        dropout: float = 0.04,
    ) -> None:
        """Take the numbers of features and of units."""
        super().__init__()
        self.read = nn.Linear(context, trunk)
        self.digest = nn.Linear(trunk, trunk)
        self.brief = nn.Linear(trunk, branch)
        self.ask = nn.Linear(heads, branch)
        self.think = nn.Linear(branch, branch)
        self.answer = nn.Linear(branch, terms + len(LEVELS))
        self.dropout = nn.Dropout(dropout)
        nn.init.zeros_(self.answer.weight)
        nn.init.zeros_(self.answer.bias)

    def forward(self, context: Tensor, heads: Tensor, terms: Tensor) -> Tensor:
        """Return the quantiles of the scaled change, by (example, head, level)."""
        state = self.dropout(self.read(self.dropout(context)).relu())
        state = state + self.dropout(self.digest(state).relu())
        hidden = (self.ask(heads) + self.brief(state)[:, None]).relu()
        hidden = hidden + self.think(hidden).relu()
        gains, shift, below, above = (
            self.answer(hidden).float().split([terms.shape[-1], 1, MEDIAN, MEDIAN], -1)
        )
        median = 0.1 * (gains * terms).sum(-1, keepdim=True) + shift
        below, above = ((side.clamp(-8, 6) - 1).exp().cumsum(-1) for side in (below, above))
        return torch.cat([median - below.flip(-1), median, median + above], -1)


def pinball(quantiles: Tensor, change: Tensor, weight: Tensor) -> Tensor:
    """Return the weighted quantile loss, with emphasis on the median and the 90 % band."""
    miss = change[..., None] - quantiles
    loss = torch.maximum(_LEVELS * miss, (_LEVELS - 1) * miss) @ _EMPHASIS
    return (loss * weight).mean()
