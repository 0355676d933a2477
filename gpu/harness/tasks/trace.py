"""Records one call with PyTorch's profiler."""

from __future__ import annotations

import json
import os
import time
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import torch

from .launches import Launch, cpu_launches, gpu_launches
from .tensors import Pause

# A call that takes this long under the profiler may have thousands of launches, which take seconds to read.
SLOW_S = 0.15


@contextmanager
def recording(device: str, folder: str, pause: Pause) -> Iterator[list[Launch]]:
    """The list fills when the block ends. It stays empty where the profiler does not work."""
    launches: list[Launch] = []
    path = os.path.join(folder, f"trace-{os.getpid()}.json")
    # Not torch.profiler.profile, which takes seconds to import PyTorch's compiler.
    profiler, on_gpu = torch.autograd.profiler.profile, device == "cuda"
    with warnings.catch_warnings(), ExitStack() as reading:
        warnings.simplefilter("ignore")
        choice: dict[str, object] = {"use_cuda": on_gpu}
        if torch.__version__ >= "2.4":
            choice = {"use_device": "cuda" if on_gpu else None}
        with profiler(use_kineto=True, **choice) as profile:
            started = time.monotonic()
            yield launches
            if time.monotonic() - started > SLOW_S:
                reading.enter_context(pause())
        with suppress(RuntimeError, OSError, ValueError, KeyError):
            profile.export_chrome_trace(path)
            with open(path, encoding="utf-8", errors="replace") as file:
                exported = json.load(file, strict=False)
            events = exported["traceEvents"] if isinstance(exported, dict) else exported
            launches += gpu_launches(events) if device == "cuda" else cpu_launches(events)
