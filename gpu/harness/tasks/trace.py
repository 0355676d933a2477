"""Records one call with PyTorch's profiler."""

from __future__ import annotations

import importlib
import json
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import torch

from .launches import Launch, cpu_launches, gpu_launches


def import_what_it_needs() -> None:
    """The profiler would take seconds over this while other jobs wait for the GPU."""
    with suppress(Exception):
        importlib.import_module("torch._inductor.config")


@contextmanager
def recording(device: str, folder: str) -> Iterator[list[Launch]]:
    """The list fills when the block ends. It stays empty where the profiler does not work."""
    launches: list[Launch] = []
    kinds = torch.profiler.ProfilerActivity
    profile = torch.profiler.profile(activities=[kinds.CPU] + [kinds.CUDA] * (device == "cuda"))
    path = os.path.join(folder, f"trace-{os.getpid()}.json")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with profile:
            yield launches
        with suppress(RuntimeError, OSError, ValueError, KeyError):
            profile.export_chrome_trace(path)
            with open(path, encoding="utf-8", errors="replace") as file:
                exported = json.load(file, strict=False)
            events = exported["traceEvents"] if isinstance(exported, dict) else exported
            launches += gpu_launches(events) if device == "cuda" else cpu_launches(events)
