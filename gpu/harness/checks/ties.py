"""Indices that differ from the reference's are right if they select equal values."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

SELECTING = {"topk", "sort", "argsort", "argmax", "argmin", "max", "min", "kthvalue", "median", "nanmedian", "mode",
             "cummax", "cummin"}
# Values that the reference computed may differ by its rounding.
ROUNDING = 1e-6


class Selections(TorchDispatchMode):  # type: ignore[misc]
    """Notes each tensor that indices are chosen from, and along which axis."""

    def __init__(self) -> None:
        super().__init__()
        self.sources: list[tuple[torch.Tensor, int]] = []

    def __torch_dispatch__(self, operator: Any, types: Any, arguments: Any = (), named: Any = None) -> Any:
        name = operator.overloadpacket.__name__
        if name in SELECTING:
            given = {each.name: each.default_value for each in operator._schema.arguments}
            given.update(zip(list(given), arguments), **(named or {}))
            source, axis = arguments[0].clone(), given.get("dim")
            self.sources.append((source.reshape(-1), 0) if axis is None else (source, axis))
        elif name in ("max_pool2d_with_indices", "adaptive_max_pool2d"):
            self.sources.append((arguments[0].flatten(-2).clone(), -1))
        elif name in ("max_pool3d_with_indices", "adaptive_max_pool3d"):
            self.sources.append((arguments[0].flatten(-3).clone(), -1))
        return operator(*arguments, **(named or {}))


def tied_places(got: torch.Tensor, wanted: torch.Tensor, source: torch.Tensor, axis: int,
                within: float) -> torch.Tensor | None:
    """None if these cannot be indices into that source."""
    if source.dim() == 0:
        return None
    shape, original = list(source.shape), wanted.shape
    length, shape[axis] = shape[axis], -1
    if wanted.numel() % (source.numel() // length) or int(wanted.min()) < 0 or int(wanted.max()) >= length:
        return None
    got, wanted = got.reshape(shape).long(), wanted.reshape(shape).long()
    ours, theirs = (source.gather(axis, each.clamp(0, length - 1)).double() for each in (got, wanted))

    def repeats(indices: torch.Tensor) -> torch.Tensor:
        return (indices.sort(axis).values.diff(dim=axis) == 0).any(axis, keepdim=True)

    # Choosing one of two equal values twice is no tie.
    is_sound = (got >= 0) & (got < length) & (~repeats(got) | repeats(wanted))
    return (is_sound & torch.isclose(ours, theirs, max(ROUNDING, within), within, equal_nan=True)).reshape(original)


def with_ties_settled(actual: Sequence[torch.Tensor], expected: Sequence[torch.Tensor],
                      call_reference: Callable[[], object], within: float) -> list[torch.Tensor]:
    """The kernel's outputs, with the reference's index wherever the two tie, or select values that near."""
    settled = list(actual)
    differing = [number for number, (got, wanted) in enumerate(zip(actual, expected))
                 if wanted.dtype in (torch.int64, torch.int32, torch.int16) and not bool((got == wanted).all())]
    if differing:
        selections = Selections()
        # A reference that cannot be watched leaves the indices to be compared as they are.
        with suppress(Exception), selections:
            call_reference()
        for number in differing:
            for source, axis in selections.sources:
                if (tied := tied_places(settled[number], expected[number], source, axis, within)) is not None:
                    settled[number] = torch.where(tied, expected[number], settled[number])
    return settled
