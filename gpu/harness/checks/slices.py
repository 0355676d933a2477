"""Finds parts of an output that are wrong throughout, however small they are beside the rest."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import torch

from .distance import TINY, chunks

LEAST_LOST = 16
LEAST_SIZE = 4
# Cancellation spoils a few slices by chance, and other ones on each draw.
SHARE_BEYOND_CHANCE = 0.05


class WrongSlices(NamedTuple):
    first: str
    share: float

    def recur_in(self, other: WrongSlices | None) -> bool:
        return other is not None and (self.first == other.first or min(self.share, other.share) > SHARE_BEYOND_CHANCE)


def lost_values(actual: torch.Tensor, expected: torch.Tensor, truth: torch.Tensor | None) -> torch.Tensor:
    """Where the kernel is off by half and the reference is not. Without the truth, only where it left a zero."""
    parts = []
    for got, wanted, exact in zip(chunks(actual), chunks(expected), chunks(expected if truth is None else truth)):
        size = exact.double().abs()
        is_off = got == 0 if truth is None else (got - exact).abs() > 0.5 * size
        parts.append(is_off & (size > TINY) & ((wanted - exact).abs() < 0.05 * size))
    return torch.cat(parts).view(expected.shape)


def wrong_slices_of(lost: torch.Tensor, name: str) -> WrongSlices | None:
    """Tries the slices of the leading axes, such as matrices and rows, and then those of each other axis."""
    axes = range(lost.dim())
    for fixed in [list(axes[:count]) for count in axes[1:]] + [[axis] for axis in axes[1:]]:
        counts = lost.sum([axis for axis in axes if axis not in fixed], dtype=torch.int32)
        size = lost.numel() // counts.numel()
        wrong = (counts >= max(size / 4, min(size, LEAST_LOST))).nonzero()
        if size >= LEAST_SIZE and len(wrong):
            index = dict(zip(fixed, wrong[0].tolist()))
            place = ", ".join(str(index.get(axis, ":")) for axis in axes[:fixed[-1] + 1])
            return WrongSlices(f"{name}[{place}]", len(wrong) / counts.numel())
    return None


def wrong_slices(actual: Sequence[torch.Tensor], expected: Sequence[torch.Tensor],
                 truth: Sequence[torch.Tensor] | None) -> WrongSlices | None:
    for number, (got, wanted) in enumerate(zip(actual, expected)):
        if wanted.is_floating_point() and wanted.dim() > 1 and wanted.numel() > 0:
            lost = lost_values(got, wanted, None if truth is None else truth[number])
            name = f"output {number + 1} " if len(expected) > 1 else "output"
            if lost.count_nonzero() >= LEAST_LOST and (found := wrong_slices_of(lost, name)):
                return found
    return None
