"""What a time was measured under."""

from __future__ import annotations

import sys
from typing import Any

import torch

from .core import Core
from .job import Job
from .report import Report


def record(job: Job, device: dict[str, Any], report: Report) -> None:
    report.result["conditions"] = {
        "driver": device.get("driver") or None, "torch": str(torch.__version__), "cuda": torch.version.cuda,
        "python": sys.version.split()[0], "seed": job.seed, "reference_mode": job.reference_mode,
        "precision": job.precision, "sm_mhz": None, "memory_mhz": None, "shared": None, "output_checksum": None}


def observe(job: Job, core: Core, device: dict[str, Any], report: Report, own_processes: int) -> None:
    """Just after the timing, while the clocks are still up."""
    if not job.uses_gpu:
        return
    seen = core.observe(device["uuid"])
    others = seen["processes"] - own_processes if "processes" in seen else None
    report.result["conditions"].update(sm_mhz=seen.get("sm_mhz"), memory_mhz=seen.get("memory_mhz"),
                                       shared=None if others is None else others > 0)
    if others is not None and others > 0:
        report.note("shared_gpu", "Other processes were using this GPU, which may have changed the times.")
