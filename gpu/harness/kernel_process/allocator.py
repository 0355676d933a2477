"""Gives each tensor an allocation of its exact size, so that memcheck knows its bounds."""

from __future__ import annotations

import os
from typing import Any

import torch


def stop_caching() -> None:
    """Before the first allocation. A CUDA graph cannot be captured without the cache, so it is back for that long."""
    if not hasattr(torch.cuda.memory, "caching_allocator_enable"):
        os.environ["PYTORCH_NO_CUDA_MEMORY_CACHING"] = "1"
        return
    enable, graph = torch.cuda.memory.caching_allocator_enable, torch.cuda.CUDAGraph
    begin, end = graph.capture_begin, graph.capture_end

    def capture_begin(*arguments: Any, **named: Any) -> None:
        enable(True)
        begin(*arguments, **named)

    def capture_end(*arguments: Any, **named: Any) -> None:
        end(*arguments, **named)
        enable(False)

    graph.capture_begin, graph.capture_end = capture_begin, capture_end
    torch.cuda.init()
    enable(False)
