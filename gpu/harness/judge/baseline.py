"""Times a reference alone, for a KernelBench baseline file."""

from __future__ import annotations

import importlib
import statistics
import time

from ..core import Core
from ..device_lock import DeviceLock
from ..job import Job
from ..report import Report
from ..result import Side, Stage
from ..tasks.caller import CallOptions
from ..tasks.reference import Reference
from ..timing import conditions

CALLS = 100
LEAST_CALLS = 10
# The time will be set against kernels that KernelBench timed, so it keeps the host's share as theirs do.
NOT_QUEUED_AHEAD = CallOptions(settled=True, hold_ms=0, poisons_heap=False)


def measure(job: Job, report: Report, core: Core) -> None:
    conditions.record(job, report.result)
    lock = DeviceLock(job.fields["locks"], job.found_device, report)
    reference = Reference(job, core, "cuda" if job.uses_gpu else "cpu", lock.paused)
    arguments = reference.select(reference.workloads[0], job.seed)
    if job.reference_mode == "compile":
        # Other jobs should not have to wait for this import.
        importlib.import_module("torch._inductor.compile_fx")
    lock.take_seat(or_all=True)
    lock.work(alone=True)
    report.phase("timing", 0, "warming up")
    core.open(job.uses_gpu)
    reference.construct(arguments, job.seed)
    inputs = reference.draw(job.seed)
    # The first call may compile, which would use up the time for warming up.
    reference.call(inputs, job.seed, NOT_QUEUED_AHEAD)
    host_ms = reference.warm_up()

    samples: list[float] = []
    started = time.monotonic()
    while len(samples) < LEAST_CALLS or len(samples) < CALLS and time.monotonic() - started < job.timing_budget_s:
        report.phase("timing", len(samples) / CALLS)
        samples.append(max(reference.call(inputs, job.seed, NOT_QUEUED_AHEAD).stream_ms, 1e-5))
    result = report.result
    conditions.observe(job, result, own_processes=1)
    result.stage, result.reference_ms = Stage.CORRECT, statistics.median(samples)
    result.reference = Side([round(each, 6) for each in samples], host_ms)
