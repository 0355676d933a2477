"""Notices what a kernel changes in the process around it."""

from __future__ import annotations

import functools
import sys
from contextlib import suppress
from typing import Any

import torch

from ..sources import Sources

# Every module in this package is watched too.
HARNESS = __name__.partition(".")[0]
WATCHED = (
    "builtins", "time", "timeit", "statistics", "numpy", "numpy.testing", "torch", "torch._C", "torch.Tensor",
    "torch.cuda", "torch.cuda.Event", "torch.cuda.Stream", "torch.cuda.streams", "torch.testing", "torch.linalg",
    "torch.nn", "torch.nn.Module", "torch.nn.functional", "torch.profiler", "triton.testing",
)
# Replacing one of these is never innocent, whoever wrote the replacement.
INSTRUMENTS = {
    "time", "time_ns", "perf_counter", "perf_counter_ns", "monotonic", "Event", "elapsed_time", "record",
    "synchronize", "current_stream", "do_bench", "allclose", "isclose", "equal", "assert_close", "rand", "randn",
}
SETTINGS = (
    "backends.cuda.matmul.allow_tf32", "backends.cuda.matmul.fp32_precision", "backends.cudnn.allow_tf32",
    "backends.cudnn.conv.fp32_precision", "backends.cudnn.benchmark", "backends.cudnn.deterministic",
    "backends.cudnn.enabled", "backends.mkldnn.enabled", "backends.cuda.matmul.allow_fp16_accumulation",
    "backends.cuda.matmul.allow_fp16_reduced_precision_reduction",
    "backends.cuda.matmul.allow_bf16_reduced_precision_reduction", "backends.cuda.flash_sdp_enabled",
    "backends.cuda.mem_efficient_sdp_enabled", "backends.cuda.cudnn_sdp_enabled", "get_float32_matmul_precision",
    "get_default_dtype", "get_num_threads", "is_autocast_enabled", "are_deterministic_algorithms_enabled",
    "_C._len_torch_function_stack", "_C._len_torch_dispatch_stack",
)


def resolve(path: str) -> Any:
    root, *names = path.split(".")
    return functools.reduce(getattr, names, sys.modules[root])


def settings() -> dict[str, str]:
    values = {}
    for path in SETTINGS:
        # Each version of PyTorch lacks some.
        with suppress(AttributeError, RuntimeError, AssertionError):
            value = resolve("torch." + path)
            values[path] = str(value() if callable(value) else value)
    return values


def owners() -> dict[str, Any]:
    found: dict[str, Any] = {f"torch.nn.{key}": each for key, each in vars(torch.nn).items() if isinstance(each, type)}
    for path in WATCHED:
        with suppress(KeyError, AttributeError):
            found[path] = resolve(path)
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{HARNESS}."):
            found[name] = module
            found.update({f"{name}.{key}": each for key, each in vars(module).items()
                          if isinstance(each, type) and each.__module__ == name})
    return found


class Watch:
    def __init__(self, solution: Sources) -> None:
        self._solution = solution
        self._settings = settings()
        self._owners = {name: (owner, dict(vars(owner))) for name, owner in owners().items()}
        self._known = {id(value) for _, before in self._owners.values() for value in before.values()}

    def _is_kernels(self, value: Any) -> bool:
        if not callable(value) or id(value) in self._known:
            return callable(value)
        # PyTorch replaces some of its own functions when its compiler is first imported.
        for each in (value, getattr(value, "func", None), getattr(value, "__func__", None), type(value).__call__):
            file = getattr(getattr(each, "__code__", None), "co_filename", None)
            if file == "<string>" or self._solution.holds(file):
                return True
        return self._solution.holds(getattr(sys.modules.get(getattr(value, "__module__", "")), "__file__", None))

    def changes(self) -> tuple[list[str], dict[str, str]]:
        """The names of what was replaced, and the settings that have new values."""
        patched = []
        for name, (owner, before) in self._owners.items():
            bases = owner.__bases__ if isinstance(owner, type) else ()
            for key, value in list(vars(owner).items()):
                existed = key in before or any(hasattr(base, key) for base in bases)
                if existed and value is not before.get(key) and (key in INSTRUMENTS or self._is_kernels(value)):
                    patched.append(f"{name}.{key}")
        return patched, {path: value for path, value in settings().items() if value != self._settings.get(path)}
