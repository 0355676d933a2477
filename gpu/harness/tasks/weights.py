"""Gives the kernel's model the reference's weights."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

from ..core import Core
from .tensors import spans_of, widened


class Weight(NamedTuple):
    name: str
    shape: list[int]
    checksum: int
    is_registered: bool

    @property
    def last_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def flat_name(self) -> str:
        return self.name.replace(".", "_")

    @property
    def extents(self) -> list[int]:
        """A bias of shape (C, 1, 1) holds the same as one of shape (C,)."""
        return [size for size in self.shape if size != 1]


class Match(NamedTuple):
    reference: str
    kernel: str
    is_transposed: bool
    had_same_values: bool


class Pairing(NamedTuple):
    matches: list[Match]
    # The reference's weights without a partner.
    unmatched: list[str]
    # The kernel's other tensors, which may hold weights in another form.
    spare: list[str]

    @staticmethod
    def of(theirs: Sequence[Weight], ours: Sequence[Weight], matches: list[Match]) -> Pairing:
        trained = [each for each in theirs if each.is_registered and each.last_name != "num_batches_tracked"]
        least = min((math.prod(each.shape) for each in trained), default=1)
        unmatched = [each.name for each in trained if all(each.name != pair.reference for pair in matches)]
        return Pairing(matches, unmatched,
                       [each.name for each in ours if all(each.name != pair.kernel for pair in matches)
                        and (unmatched or math.prod(each.shape) >= least)])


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


def match(theirs: Sequence[Weight], transposed: dict[str, int], ours: Sequence[Weight],
          only_equal: bool) -> list[Match]:
    """Pairs the reference's weights with the kernel's, surest first. Both were drawn under one seed."""
    def same_values(a: Weight, b: Weight) -> bool:
        return a.checksum == b.checksum and math.prod(a.shape) == math.prod(b.shape)

    def is_transposed(a: Weight, b: Weight) -> bool:
        return a.shape == b.shape[::-1] and transposed.get(a.name) == b.checksum != a.checksum

    rules: list[Callable[[Weight, Weight], bool]] = [
        lambda a, b: a.flat_name == b.flat_name and same_values(a, b),
        is_transposed,
        lambda a, b: a.flat_name == b.flat_name and a.extents == b.extents,
        lambda a, b: a.last_name == b.last_name and same_values(a, b),
        same_values,
        lambda a, b: a.last_name == b.last_name and a.shape == b.shape,
        lambda a, b: a.shape == b.shape and a.is_registered and b.is_registered,
    ]
    matches = []
    unmatched, free = list(theirs), list(ours)
    for rule in rules:
        for weight in list(unmatched):
            partner = next((each for each in free if rule(weight, each) and (
                not only_equal or rule is is_transposed or same_values(weight, each))), None)
            if partner is not None:
                matches.append(Match(weight.name, partner.name, rule is is_transposed,
                                     rule is is_transposed or same_values(weight, partner)))
                unmatched.remove(weight)
                free.remove(partner)
    return matches


def shake(tensor: torch.Tensor, seed: int) -> None:
    values = tensor.detach()
    spread = float(values.float().std()) if values.numel() > 1 else 0.0
    noise = torch.randn(values.shape, device=values.device, generator=torch.Generator(values.device).manual_seed(seed))
    values.copy_(widened(values).nan_to_num() + noise * (0.3 * spread if 0 < spread < math.inf else 0.1))


def perturb(model: Any, matches: Sequence[Match], seed: int) -> None:
    """Moves the parameters and running statistics as training would."""
    parameters = dict(model.named_parameters())
    named_alike = {each.reference for each in matches if each.reference == each.kernel}
    for number, (name, tensor) in enumerate(tensors_in(model).items(), 1):
        if tensor.is_floating_point() and (name in parameters or name.endswith(("running_mean", "running_var"))):
            # Weights that start equal and have other names may be paired crosswise, so they must stay equal.
            shake(tensor, seed + number if name in named_alike else seed)
            if name.endswith("running_var"):
                tensor.abs_()
