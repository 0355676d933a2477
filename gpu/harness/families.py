"""The variants of a task's inputs on which a kernel must also be right."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import NamedTuple

import torch

from .reference import is_continuous
from .tensors import Inputs


class Family(NamedTuple):
    key: str
    title: str
    # As in "wrong on ...".
    phrase: str
    change: Callable[[torch.Tensor], torch.Tensor] = lambda each: each
    # Scaling amplifies harmless rounding, so there only gross errors count.
    shows_precision: bool = True

    def apply(self, inputs: Inputs) -> Inputs:
        return inputs.changed(lambda each: self.change(each) if is_continuous(each) else each)


def centred(tensor: torch.Tensor) -> torch.Tensor:
    """Zeros stay, since a kernel may rely on a triangular input. A little stays, or a sum would be pure noise."""
    is_set = (tensor != 0) & tensor.isfinite()
    flat, flat_set = tensor.reshape(-1), is_set.reshape(-1)
    step = max(1, flat.numel() // 1_000_003) | 1
    mean = float(flat[::step][flat_set[::step]].double().mean())
    return torch.where(is_set, tensor - 0.98 * mean, tensor)


TASK = Family("task", "Task's inputs", "the task's inputs")
REUSED = Family("reused", "New values, same tensors", "new values in the same tensors")
PARTLY_CHANGED = Family("partly_changed", "Partly changed", "partly changed inputs")
WEIGHTS = Family("weights", "Perturbed weights", "other weights than the initial ones")
TIMED = Family("timed", "Timed calls", "timed calls")
SCALED_UP = Family("scaled_up", "Scaled by 100", "inputs 100 times as large", lambda each: each * 100, False)
RANGES = (
    Family("centred", "Centred", "inputs centred on zero", centred),
    Family("negated", "Negated", "negated inputs", torch.neg),
    SCALED_UP,
    Family("scaled_down", "Scaled by 0.01", "inputs a hundredth as large", lambda each: each * 0.01, False),
)


def change_a_part(tensor: torch.Tensor, donor: torch.Tensor, rng: random.Random) -> bool:
    """Overwrites a short stretch that touches neither end. Returns whether the tensors allow it."""
    if tensor.shape != donor.shape or tensor.numel() == 0 or not tensor.is_contiguous():
        return False
    length = max(1, tensor.numel() // 61)
    start = rng.randint(tensor.numel() // 8, tensor.numel() // 3)
    tensor.view(-1)[start:start + length] = donor.reshape(-1)[start:start + length]
    return True
