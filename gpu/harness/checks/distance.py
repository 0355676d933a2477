"""How far outputs are from what they should be. Tensors are read in chunks, since they may fill the device."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

from ..tasks.tensors import Layout, widened

CHUNK = 1 << 24
# Near the end of fp32's range digits are lost, and a GPU may flush to zero. A smaller difference is none.
TINY = 1e-30


class Distance(NamedTuple):
    """Of the worst output."""

    # Relative L2; for whole numbers, the share that differ. Infinite where NaN or infinity stands for a number.
    error: float = 0
    # The least atol = rtol at which allclose holds.
    tolerance: float = 0
    largest: float = 0
    nan_share: float = 0


def chunks(tensor: torch.Tensor) -> Iterator[torch.Tensor]:
    if tensor.is_complex():
        tensor = torch.view_as_real(tensor)
    if tensor.numel() <= CHUNK:
        yield widened(tensor.reshape(-1))
    elif tensor.shape[0] == 1:
        yield from chunks(tensor[0])
    else:
        for part in tensor.split(max(1, CHUNK * tensor.shape[0] // tensor.numel())):
            yield from chunks(part)


def between(actual: torch.Tensor, expected: torch.Tensor) -> Distance:
    if expected.numel() == 0:
        return Distance()
    is_whole = not (expected.is_floating_point() or expected.is_complex())
    parts = []
    for got, wanted in zip(chunks(actual), chunks(expected)):
        differs = (got != wanted).sum() if is_whole else (got.isnan() & ~wanted.isnan()).sum()
        got, wanted = got.double(), wanted.double()
        gap = (got - wanted).abs_().nan_to_num_(math.inf, math.inf)
        gap.masked_fill_((gap < TINY) | (got == wanted) | (got.isnan() & wanted.isnan()), 0)
        size = wanted.abs().nan_to_num_(0, 0)
        parts.append(torch.stack([gap.norm(), size.norm(), gap.max(), gap.div(size.add_(1)).max(), differs.double()]))
    gaps, sizes, largest, tolerances, counts = zip(*torch.stack(parts).tolist())
    share = sum(counts) / expected.numel()
    if is_whole:
        return Distance(share, math.inf if share else 0, max(largest))
    gap_norm, norm = math.hypot(*gaps), math.hypot(*sizes)
    # Where all of it should be zero, the error is absolute.
    return Distance(gap_norm / norm if norm > 0 else max(largest), max(tolerances), max(largest), share)


def distance(actual: Sequence[torch.Tensor], expected: Sequence[torch.Tensor]) -> Distance:
    return Distance(*(max(field) for field in zip(Distance(), *map(between, actual, expected))))


def is_more_exact(actual: Sequence[torch.Tensor], expected: Sequence[torch.Tensor], truth: Sequence[torch.Tensor],
                  tolerance: float) -> bool:
    """Each output that fails allclose is nearer to the truth than the reference's, overall and at its worst."""
    for got, wanted, exact in zip(actual, expected, truth):
        if between(got, wanted).tolerance > tolerance:
            ours, theirs = between(got, exact), between(wanted, exact)
            if not (ours.error < theirs.error and ours.tolerance <= max(tolerance, theirs.tolerance)):
                return False
    return True


def mismatch_of_form(actual: Sequence[Layout], expected: Sequence[Layout], updated_inputs: int,
                     takes_any_type: bool) -> str | None:
    if len(actual) != len(expected):
        return (f"It returns {len(actual) - updated_inputs} tensors, and the reference "
                f"{len(expected) - updated_inputs}.")
    for number, (got, wanted) in enumerate(zip(actual, expected), 1):
        name = f"Output {number}" if len(expected) > 1 else "The output"
        if got.shape != wanted.shape:
            return f"{name} has shape {tuple(got.shape)}, and the reference's {tuple(wanted.shape)}."
        if got.dtype != wanted.dtype and not takes_any_type:
            return f"{name} is {got.dtype}, and the reference's {wanted.dtype}."
    return None


def finite_share(tensors: Sequence[torch.Tensor]) -> float:
    total: int = sum(chunk.numel() for each in tensors for chunk in chunks(each))
    return sum(int(chunk.isfinite().sum()) for each in tensors for chunk in chunks(each)) / total if total else 1


def norm_of(tensors: Sequence[torch.Tensor]) -> float:
    return math.hypot(*(float(chunk.double().nan_to_num(0, 0, 0).norm()) for each in tensors for chunk in chunks(each)))


def constant_passes(tensors: Sequence[torch.Tensor], tolerance: float) -> bool:
    def is_flat(tensor: torch.Tensor) -> bool:
        low = min(float(chunk.min()) for chunk in chunks(tensor))
        high = max(float(chunk.max()) for chunk in chunks(tensor))
        return high - low <= tolerance * (2 + abs(low) + abs(high))

    return all(each.numel() > 1 and each.is_floating_point() and is_flat(each) for each in tensors)
