"""What a time was measured under."""

from __future__ import annotations

import sys

import torch

from ..job import Job
from ..result import Conditions, Note, Result
from . import observer


def record(job: Job, result: Result) -> None:
    result.conditions = Conditions(job.found_device.get("driver") or None, str(torch.__version__), torch.version.cuda,
                                   sys.version.split()[0], job.seed, job.reference_mode, job.precision,
                                   job.fields["confinement"])


def observe(job: Job, result: Result, own_processes: int) -> None:
    """Just after the timing, while the clocks are still up."""
    if not job.uses_gpu:
        return
    seen, conditions = observer.ask(job.fields["observer"]), result.conditions
    conditions.sm_mhz, conditions.memory_mhz = seen.get("sm_mhz"), seen.get("memory_mhz")
    conditions.shared = seen["processes"] > own_processes if "processes" in seen else None
    if conditions.shared:
        result.note(Note.SHARED_GPU, "Other processes were using this GPU, which may have changed the times.")
