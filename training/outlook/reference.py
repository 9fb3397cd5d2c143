"""PyTorch's own answers on made-up windows, which the tests hold the numpy model to."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from custom_components.weatherglass.engine.outlook.windows import FEATURES, WINDOW

from .network import NETWORKS, TargetModel

_LENGTHS = np.array([[WINDOW, WINDOW, WINDOW], [1, 3, WINDOW], [5, WINDOW, 2]])


def write_reference(path: Path, models: Sequence[TargetModel]) -> None:
    """Write inputs and outputs by (case, target). The models are rounded as they are shipped."""
    shape = (*_LENGTHS.shape, WINDOW, FEATURES)
    steps = np.random.default_rng(0).integers(-8, 9, shape).astype(np.float32) / 8
    answers = []
    with torch.no_grad():
        for target, model in enumerate(models):
            given = (torch.tensor(np.array([a[:, target]] * NETWORKS)) for a in (steps, _LENGTHS))
            answers.append([output.mean(0).numpy() for output in model.half().float()(*given)])
    mean, log_variance = np.transpose(answers, (1, 2, 0, 3))
    np.savez_compressed(path, steps=steps, lengths=_LENGTHS, mean=mean, log_variance=log_variance)
