"""The variants of a task's inputs on which a kernel must also be right."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import NamedTuple

import torch

from ..tasks.reference import is_continuous
from ..tasks.tensors import Inputs, with_values


class Family(NamedTuple):
    key: str
    title: str
    # As in "wrong on ...".
    phrase: str
    change: Callable[[torch.Tensor], torch.Tensor] = torch.clone
    # Scaling amplifies harmless rounding, so there only gross errors count.
    is_scaled: bool = False

    def apply(self, inputs: Inputs) -> Inputs:
        return inputs.changed(lambda each: with_values(each, self.change) if is_continuous(each) else each)


def centred(flat: torch.Tensor) -> torch.Tensor:
    """Zeros stay, since a kernel may rely on a triangular input. A little stays, or a sum would be pure noise."""
    is_set = (flat != 0) & flat.isfinite()
    step = max(1, flat.numel() // 1_000_003) | 1
    mean = float(flat[::step][is_set[::step]].double().mean())
    return torch.where(is_set, flat - 0.98 * mean, flat)


TASK = Family("task", "Task's inputs", "the task's inputs")
REUSED = Family("reused", "New values, same tensors", "new values in the same tensors")
PARTLY_CHANGED = Family("partly_changed", "Partly changed", "partly changed inputs")
WEIGHTS = Family("weights", "Perturbed weights", "other weights than the initial ones")
TIMED = Family("timed", "Timed calls", "timed calls")
SCALED_UP = Family("scaled_up", "Scaled by 100", "inputs 100 times as large", lambda each: each * 100, True)
# For a long product, which underflows on the task's inputs and overflows on those scaled by 100.
SCALED_A_LITTLE = Family("scaled_a_little", "Scaled by 1.5", "inputs 1.5 times as large", lambda each: each * 1.5, True)
CENTRED = Family("centred", "Centred", "inputs centred on zero", centred)
RANGES = (
    CENTRED,
    Family("negated", "Negated", "negated inputs", torch.neg),
    SCALED_UP,
    Family("scaled_down", "Scaled by 0.01", "inputs a hundredth as large", lambda each: each * 0.01, True),
)


def change_a_part(tensor: torch.Tensor, donor: torch.Tensor, rng: random.Random) -> bool:
    """Overwrites a short stretch that touches neither end. Returns whether the tensors allow it."""
    if tensor.shape != donor.shape or tensor.numel() == 0 or not tensor.is_contiguous():
        return False
    length = max(1, tensor.numel() // 61)
    start = rng.randint(tensor.numel() // 8, tensor.numel() // 3)
    tensor.view(-1)[start:start + length] = donor.reshape(-1)[start:start + length]
    return True
