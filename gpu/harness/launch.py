"""The judge's start: what must happen before PyTorch is imported, and the sending of the result."""

from __future__ import annotations

import os
import resource
import sys
import traceback
from typing import Any

from . import cache, machine, probe
from .core import Core
from .failure import Failure, is_out_of_memory, summary
from .job import Job
from .kernel_link import KernelLink
from .report import DESCRIPTOR, Report, send


def prepare(job: Job, report: Report, core: Core) -> dict[str, Any]:
    """Returns the device."""
    device = machine.choose_device(job, core)
    report.result["device"] = device["name"]
    machine.ensure_torch(job)
    machine.prepare_environment(job)
    os.chdir(job.folder)
    return device


def start_torch(job: Job) -> None:
    torch = machine.import_torch()
    problem = machine.torch_problem(torch) if job.uses_gpu else None
    if problem is not None:
        raise problem


def time_baseline(job: Job, report: Report) -> None:
    core = Core()
    device = prepare(job, report, core)
    start_torch(job)
    from . import baseline

    send("started")
    baseline.measure(job, report, core, device)


def rerun(job: Job, report: Report) -> None:
    core = Core()
    device = prepare(job, report, core)
    # First, so that the two processes import PyTorch side by side.
    with KernelLink(job, report) as link:
        start_torch(job)
        from .judge import Judge
        from .reference import DeviceLost

        send("started")
        try:
            Judge(job, report, core, device, link).run()
        except DeviceLost as lost:
            link.close()
            job.amend(skipped=[*job.fields.get("skipped", []), lost.family])
            machine.restart(sys.executable, job)


def main(folder: str) -> None:
    # A crash with gigabytes mapped would fill the disk.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.set_inheritable(DESCRIPTOR, True)
    report = Report()
    report.phase("starting")
    try:
        job = Job(folder)
        if job.fields["op"] == "probe":
            return send("result", result=probe.probe(job))
        if job.fields["op"] == "measure":
            return probe.measure(job, report)
        cache.trim_now_and_then()
        (time_baseline if job.fields["op"] == "baseline" else rerun)(job, report)
    except Failure as failure:
        report.fail(failure)
    except Exception as error:
        traceback.print_exc()
        cause = "ran out of memory" if is_out_of_memory(summary(error)) else "failed"
        report.fail(Failure("harness_error", f"The harness {cause}: {summary(error)}"))
    send("result", result=report.result)
