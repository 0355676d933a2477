"""This GPU's ceilings, and the least time that a task can take under them."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import torch

from .. import cache
from ..core import Core
from ..result import Roofline

MATRIX_SIZE = 8192


def _file(device: dict[str, Any]) -> Path:
    return cache.section("devices") / cache.key_of(device["uuid"], device["name"], device["driver"])


def stored_peaks(device: dict[str, Any]) -> dict[str, float]:
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads(_file(device).read_text())
        return {key: float(stored[key]) for key in ("bandwidth", "peak_fp32", "peak_tf32", "peak_fp16")}
    return {}


def _product_flops(core: Core, dtype: torch.dtype) -> float:
    """Tensor cores reach their peak only with each architecture's own instructions, which the library has."""
    matrix = torch.randn(MATRIX_SIZE, MATRIX_SIZE, dtype=dtype, device="cuda")
    times_ms = []
    for _ in range(6):
        core.begin([], 1)
        matrix @ matrix
        core.end()
        times_ms.append(core.finish([]).stream_ms)
    return 2e3 * MATRIX_SIZE**3 / float(min(times_ms))


def peaks(core: Core, device: dict[str, Any]) -> dict[str, float]:
    """Measured once for each GPU and driver. The GPU's lock must be held."""
    if stored_peaks(device):
        return stored_peaks(device)
    measured = dict(zip(("bandwidth", "peak_fp32"), core.measure_peaks()))
    allowed, torch.backends.cuda.matmul.allow_tf32 = torch.backends.cuda.matmul.allow_tf32, True
    measured.update(peak_tf32=_product_flops(core, torch.float32), peak_fp16=_product_flops(core, torch.float16))
    torch.backends.cuda.matmul.allow_tf32 = allowed
    torch.cuda.empty_cache()
    with cache.appearing_whole(_file(device)) as draft:
        draft.write_text(json.dumps(measured))
    return measured


def floor(ceilings: dict[str, float], size: int, flops: dict[str, int], types: set[str], tf32: bool) -> Roofline:
    if types & {"float16", "bfloat16"}:
        peak = ceilings["peak_fp16"]
    elif tf32 or any("conv" in operator for operator in flops):
        # PyTorch's convolutions use TF32 unless told not to.
        peak = max(ceilings["peak_tf32"], ceilings["peak_fp32"])
    else:
        peak = ceilings["peak_fp32"]
    total = sum(flops.values())
    memory_ms, compute_ms = 1e3 * size / ceilings["bandwidth"], 1e3 * total / peak
    return Roofline(size, total or None, ceilings["bandwidth"], peak, max(memory_ms, compute_ms),
                    "compute" if compute_ms > memory_ms else "memory")
