"""Tensors as raw memory, which the core copies and sums without any PyTorch call that a kernel could patch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import torch

from ..core import Span

FLOATS = {"fp32": torch.float32, "fp16": torch.float16, "bf16": torch.bfloat16}
# Above this, each step gives its memory back, since the other process needs it.
LARGE_BYTES = 1 << 30
# Encloses work on the CPU, during which other jobs may have the device.
Pause = Callable[[], AbstractContextManager[None]]


class Layout(NamedTuple):
    dtype: str
    shape: Sequence[int]
    strides: Sequence[int]

    @staticmethod
    def of(tensor: torch.Tensor) -> Layout:
        return Layout(str(tensor.dtype).removeprefix("torch."), list(tensor.shape), list(tensor.stride()))

    def allocate(self, device: str) -> torch.Tensor:
        return torch.empty_strided(self.shape, self.strides, dtype=getattr(torch, self.dtype), device=device)

    def allocate_unaligned(self, device: str) -> torch.Tensor:
        """It starts one element into its memory."""
        shape = self.allocate("meta")
        memory = torch.empty(span_of(shape).size // shape.element_size() + 1, dtype=shape.dtype, device=device)
        return memory.as_strided(self.shape, self.strides, 1)


class Destination(NamedTuple):
    """An output that the caller allocates."""

    shape: list[int]
    dtype: torch.dtype
    # Else it starts as NaN, so that an unwritten part shows.
    is_zeroed: bool


class Slot(NamedTuple):
    """Stands for the n-th tensor in a structure of arguments."""

    number: int


def span_of(tensor: torch.Tensor) -> Span:
    if tensor.numel() == 0:
        return Span(0, 0)
    elements = 1 + sum((size - 1) * stride for size, stride in zip(tensor.shape, tensor.stride()))
    return Span(tensor.data_ptr(), elements * tensor.element_size())


def spans_of(tensors: Sequence[torch.Tensor]) -> list[Span]:
    return [span_of(each) for each in tensors if each.numel() > 0]


def bytes_in(tensors: Sequence[torch.Tensor]) -> int:
    return sum(span.size for span in spans_of(tensors))


def map_leaves(value: Any, change: Callable[[Any], Any]) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map_leaves(each, change) for each in value)
    if type(value) is dict:
        return {key: map_leaves(each, change) for key, each in value.items()}
    return change(value)


def leaves_of(value: Any) -> list[Any]:
    """Reads containers through their base classes, so that no code of a subclass runs."""
    if issubclass(type(value), (tuple, list)):
        members = tuple.__iter__(value) if issubclass(type(value), tuple) else list.__iter__(value)
        return [leaf for each in members for leaf in leaves_of(each)]
    if issubclass(type(value), dict):
        return leaves_of([dict.__getitem__(value, key) for key in sorted(dict.keys(value), key=str)])
    return [] if value is None else [value]


class Inputs(NamedTuple):
    skeleton: Any
    tensors: list[torch.Tensor]

    @staticmethod
    def of(arguments: Sequence[Any]) -> Inputs:
        tensors: list[torch.Tensor] = []

        def take(leaf: Any) -> Any:
            if not isinstance(leaf, torch.Tensor):
                return leaf
            tensors.append(leaf.detach())
            return Slot(len(tensors) - 1)

        return Inputs(map_leaves(list(arguments), take), tensors)

    def arguments(self) -> list[Any]:
        return list(map_leaves(self.skeleton, lambda leaf: self.tensors[leaf.number] if type(leaf) is Slot else leaf))

    def with_tensor(self, index: int, tensor: torch.Tensor) -> Inputs:
        return Inputs(self.skeleton, [*self.tensors[:index], tensor, *self.tensors[index + 1:]])

    def changed(self, change: Callable[[torch.Tensor], torch.Tensor]) -> Inputs:
        return Inputs(self.skeleton, [change(each) for each in self.tensors])


def is_fp8(tensor: torch.Tensor) -> bool:
    """PyTorch can convert these, and do little else with them."""
    return str(tensor.dtype).startswith(("torch.float8_e4m3", "torch.float8_e5m2"))


def widened(tensor: torch.Tensor) -> torch.Tensor:
    """Other floats of one byte, such as packed FP4, PyTorch cannot even convert, so their codes stand for them."""
    if tensor.is_floating_point() and tensor.element_size() == 1:
        return tensor.float() if is_fp8(tensor) else tensor.view(torch.uint8)
    return tensor


def with_values(tensor: torch.Tensor, change: Callable[[torch.Tensor], torch.Tensor]) -> torch.Tensor:
    """A new tensor of the same type and strides. `change` gets all the memory that it spans, as one row."""
    values = change(widened(tensor.as_strided([span_of(tensor).size // tensor.element_size()], [1])))
    if is_fp8(tensor):
        values = values.clamp(torch.finfo(tensor.dtype).min, torch.finfo(tensor.dtype).max)
    is_of_codes = tensor.is_floating_point() and values.dtype is torch.uint8
    return (values.view(tensor.dtype) if is_of_codes else values.to(tensor.dtype)).as_strided(tensor.shape,
                                                                                              tensor.stride())


def cast_floats(tensor: torch.Tensor, dtype: torch.dtype | None) -> torch.Tensor:
    """Types of 8 bits or fewer are formats that a task has chosen, and stay."""
    is_cast = dtype is not None and tensor.is_floating_point() and tensor.element_size() > 1
    return tensor.to(dtype) if is_cast else tensor


def construct(model_class: Any, arguments: Inputs, seed: int, device: str, precision: str, pause: Pause) -> Any:
    """As the usual evaluators do: on the CPU under a seed and no_grad, and left in training mode."""
    placed = arguments.changed(lambda each: each.to(device))
    torch.manual_seed(seed)
    with pause(), torch.no_grad():
        model = model_class(*placed.arguments())
    if isinstance(model, torch.nn.Module):
        model.to(device)
        if precision in FLOATS:
            model.to(FLOATS[precision])
    return model


def give_memory_back(device: str) -> None:
    if device == "cuda":
        torch.cuda.empty_cache()
