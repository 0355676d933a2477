"""The variants of a task's inputs on which a kernel must also be right."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import NamedTuple

import torch

from ..tasks.reference import is_continuous
from ..tasks.tensors import Inputs, widened, with_values
from .distance import CHUNK


class Family(NamedTuple):
    key: str
    title: str
    # As in "wrong on ...".
    phrase: str
    change: Callable[[torch.Tensor], torch.Tensor] = torch.clone
    # Scaling amplifies harmless rounding, so there only gross errors count.
    is_scaled: bool = False
    # Such values make many tasks ill-conditioned, so an error counts only where rounding cannot explain it.
    is_structured: bool = False

    def apply(self, inputs: Inputs) -> Inputs:
        change = in_order if self is SORTED else lambda each: with_values(each, self.change)
        return inputs.changed(lambda each: change(each) if is_continuous(each) else each)


def squeezed(flat: torch.Tensor, start: float, width: float) -> torch.Tensor:
    """Into a part of its own range, given as shares of that. Zeros stay, and equal values stay equal."""
    is_set = (flat != 0) & flat.isfinite()
    sample = flat[::max(1, flat.numel() // 1_000_003) | 1].double()
    low, high = (float(each) for each in sample[(sample != 0) & sample.isfinite()].aminmax())
    return torch.where(is_set, (flat - low) * width + (low + start * (high - low)), flat)


def in_order(tensor: torch.Tensor) -> torch.Tensor:
    """Each row ascending, unless that would undo a pattern on which a sound kernel may rely."""
    values = widened(tensor)
    if values.dim() == 0 or not values.is_contiguous():
        return tensor
    rows = values.view(-1, values.shape[-1])
    first, half = rows[0], rows.shape[1] // 2
    is_symmetric = values.dim() > 1 and values.shape[-2] == len(first) and torch.equal(first, rows[:len(first), 0])
    repeats = torch.equal(first[:half], first[half:]) or torch.equal(first[::2], first[1::2])
    if is_symmetric or repeats or any(float((each == 0).float().mean()) > 0.02 for each in (first, rows[-1])):
        return tensor
    ordered = torch.empty_like(rows)
    step = max(1, CHUNK // rows.shape[1])
    for target, part in zip(ordered.split(step), rows.split(step)):
        target.copy_(part.sort(1).values)
    return ordered.view(values.shape).to(tensor.dtype)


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
SORTED = Family("sorted", "Sorted", "inputs sorted along their last axis", is_scaled=True, is_structured=True)
STRUCTURED = (
    Family("near_top", "Near the top", "values that are all near the top of the task's range",
           lambda each: squeezed(each, 0.999, 0.001), True, True),
    Family("constant", "Constant", "constant inputs", lambda each: squeezed(each, 0.1, 0), True, True),
    SORTED,
)
WHOLE_NUMBERS = Family("whole_numbers", "Other whole numbers", "other values of its whole-number inputs")
SHAPES = Family("shapes", "Other shapes and layouts", "other shapes and layouts")


def change_a_part(tensor: torch.Tensor, donor: torch.Tensor, rng: random.Random) -> bool:
    """Overwrites a short stretch that touches neither end. Returns whether the tensors allow it."""
    if tensor.shape != donor.shape or tensor.numel() == 0 or not tensor.is_contiguous():
        return False
    length = max(1, tensor.numel() // 61)
    start = rng.randint(tensor.numel() // 8, tensor.numel() // 3)
    tensor.view(-1)[start:start + length] = donor.reshape(-1)[start:start + length]
    return True
