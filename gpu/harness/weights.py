"""Gives the kernel's model the reference's weights."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

from .core import Core
from .tensors import spans_of


class Weight(NamedTuple):
    name: str
    shape: list[int]
    checksum: int
    is_registered: bool

    @property
    def last_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def extents(self) -> list[int]:
        """A bias of shape (C, 1, 1) holds the same as one of shape (C,)."""
        return [size for size in self.shape if size != 1]


class Match(NamedTuple):
    reference: str
    kernel: str
    is_transposed: bool


def tensors_in(model: Any) -> dict[str, torch.Tensor]:
    """Parameters and buffers, then the tensors that modules hold as plain attributes."""
    if not isinstance(model, torch.nn.Module):
        return {}
    found = {**dict(model.named_parameters()), **dict(model.named_buffers())}
    for prefix, module in model.named_modules():
        for name, value in vars(module).items():
            if isinstance(value, torch.Tensor) and all(value is not each for each in found.values()):
                found[f"{prefix}.{name}".lstrip(".")] = value
    return {name: each for name, each in found.items()
            if each.layout == torch.strided and not torch.nn.parameter.is_lazy(each)}


def checksum_of(core: Core, tensor: torch.Tensor, device: str) -> int:
    dense = tensor.detach().to(device).contiguous()
    return core.checksum(spans_of([dense]))


def describe(core: Core, model: Any, device: str) -> list[Weight]:
    tensors = tensors_in(model)
    registered = {*dict(model.named_parameters()), *dict(model.named_buffers())} if tensors else set()
    return [Weight(name, list(each.shape), checksum_of(core, each, device), name in registered)
            for name, each in tensors.items()]


def match(theirs: Sequence[Weight], transposed: dict[str, int], ours: Sequence[Weight]) -> list[Match]:
    """Pairs the reference's weights with the kernel's, surest first. Both were drawn under one seed."""
    def same_values(a: Weight, b: Weight) -> bool:
        return a.checksum == b.checksum and math.prod(a.shape) == math.prod(b.shape)

    def is_transposed(a: Weight, b: Weight) -> bool:
        return a.shape == b.shape[::-1] and transposed.get(a.name) == b.checksum != a.checksum

    rules: list[Callable[[Weight, Weight], bool]] = [
        is_transposed,
        lambda a, b: a.name == b.name and a.extents == b.extents,
        lambda a, b: a.name.replace(".", "_") == b.name.replace(".", "_") and a.extents == b.extents,
        lambda a, b: a.last_name == b.last_name and same_values(a, b),
        same_values,
        lambda a, b: a.last_name == b.last_name and a.shape == b.shape,
        lambda a, b: a.shape == b.shape and a.is_registered and b.is_registered,
    ]
    matches = []
    unmatched, free = list(theirs), list(ours)
    for rule in rules:
        for weight in list(unmatched):
            partner = next((each for each in free if rule(weight, each)), None)
            if partner is not None:
                matches.append(Match(weight.name, partner.name, rule is is_transposed))
                unmatched.remove(weight)
                free.remove(partner)
    return matches


def perturb(model: Any, spared: set[str]) -> bool:
    """Moves the parameters and running statistics as training would. Returns whether there were any."""
    parameters = dict(model.named_parameters())
    moved = False
    for name, tensor in tensors_in(model).items():
        if name in spared or not tensor.is_floating_point() or tensor.numel() == 0:
            continue
        values = tensor.detach()
        if name.endswith("running_var"):
            values.mul_(1 + torch.rand_like(values))
        elif name in parameters or name.endswith("running_mean"):
            spread = float(values.float().std()) if values.numel() > 1 else 0.0
            values.add_(torch.randn_like(values), alpha=0.3 * spread or 0.1)
        else:
            continue
        moved = True
    return moved
