"""A job's two steps: the start, which runs no code from a log, and the judge, which the start confines."""

from __future__ import annotations

import os
import resource
import sys
import traceback
from collections.abc import Callable
from contextlib import ExitStack, closing

from .. import cache, confinement, machine
from ..checks.sanitizer import TOOLS, Sanitizer
from ..confinement import switchboard
from ..core import Core
from ..device_lock import DeviceLock, lock_files
from ..failure import Failure, is_out_of_memory, summary
from ..job import Job
from ..kernel_process.link import KernelLink
from ..lacks import lack_in
from ..report import DESCRIPTOR, Report, record_failure, send
from ..result import WRONG_VALUES, Stage
from ..timing import observer
from . import probe


def start(job: Job, report: Report) -> None:
    if job.fields["op"] == "measure":
        probe.measure(job, report)
        os._exit(0)
    if job.fields["op"] == "probe":
        send("result", result=probe.probe(job))
        os._exit(0)
    machine.ensure_torch(job)
    device = machine.choose_device(job, Core())
    report.result.device = device["name"]
    if job.is_unconfined:
        # Confined code can write into the usual cache, and nothing from there may run with all of the user's rights.
        os.environ["KERNELSCOPE_CACHE"] = str(cache.section("unconfined"))
    machine.prepare_environment(job)
    # A spare gets an earlier job's kernel. Only the names of its GPU kernels stay, for which the sanitizers start.
    job.fields.pop("kernel", None)
    job.amend(found_device=device, locks=lock_files(device), confinement=confinement.method_for(job),
              forecast={each.family: sorted(each.kernels_named_in(job.solution.text)) for each in TOOLS})
    if job.uses_gpu:
        job.amend(observer=observer.start(job))
        if job.fields["confinement"] == "landlock":
            job.amend(switchboard=switchboard.start(job))
    confinement.execute(job, machine.command(sys.executable, "judge", job))


def start_torch(job: Job) -> None:
    torch = machine.import_torch()
    problem = machine.torch_problem(torch) if job.uses_gpu else None
    if problem is not None:
        raise problem


def take_request(job: Job, report: Report) -> None:
    job.take_request()
    report.result.tolerance = job.tolerance
    send("started")


def time_baseline(job: Job, report: Report) -> None:
    start_torch(job)
    from . import baseline

    take_request(job, report)
    baseline.measure(job, report, Core())


def start_over(job: Job, processes: ExitStack, **fields: object) -> None:
    processes.close()
    job.amend(**fields)
    os.execv(sys.executable, machine.command(sys.executable, "judge", job))


def failure_for(error: Exception) -> Failure:
    if isinstance(error, Failure):
        return error
    traceback.print_exc()
    cause = "ran out of memory" if is_out_of_memory(summary(error)) else "failed"
    return lack_in(str(error)) or Failure(Stage.HARNESS_ERROR, f"The harness {cause}: {summary(error)}")


def rerun(job: Job, report: Report) -> None:
    with ExitStack() as processes:
        lock = DeviceLock(job.fields["locks"], job.found_device, report)
        # First, so that all processes import PyTorch side by side.
        link = processes.enter_context(closing(KernelLink(job, report, lock=lock)))
        sanitizers = [processes.enter_context(closing(Sanitizer(each, job, report))) for each in TOOLS]
        # Each takes a moment to leave the GPU, so all are killed before any is waited for.
        for kill in (link.kill, *(each.kill for each in sanitizers)):
            processes.callback(kill)
        start_torch(job)
        from ..tasks.reference import DeviceLost
        from .judge import Judge

        take_request(job, report)
        judge = processes.enter_context(closing(Judge(job, report, lock, link, sanitizers)))
        try:
            judge.run()
        except DeviceLost as lost:
            start_over(job, processes, skipped=[*job.fields.get("skipped", []), lost.family])
        except Exception as error:
            report.result.workloads = []
            record_failure(report.result, failure_for(error))
        if judge.was_crowded():
            print("The GPU ran out of memory beside other jobs, so this one starts again alone.")
            start_over(job, processes, alone=True)
        parts = report.result.workloads or [report.result]
        is_wrong = any(each.stage is Stage.WRONG_OUTPUT or each.has_found(*WRONG_VALUES) for each in parts)
        if is_wrong and not job.wants_stock_build and any(each.method != "stock" for each in link.builds):
            judge.announce()
            print("The output is wrong. To rule out the fast build, the kernel is built again as PyTorch builds it.")
            start_over(job, processes, stock_build=True)
        judge.complete(report.result)


def judge(job: Job, report: Report) -> None:
    os.chdir(job.folder)
    report.result.device = job.found_device["name"]
    cache.trim_now_and_then()
    (time_baseline if job.fields["op"] == "baseline" else rerun)(job, report)


def main(step: Callable[[Job, Report], None], folder: str) -> None:
    # A crash with gigabytes mapped would fill the disk.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.set_inheritable(DESCRIPTOR, True)
    report = Report()
    report.phase("starting")
    try:
        step(Job(folder), report)
    except Exception as error:
        report.result.workloads = []
        record_failure(report.result, failure_for(error))
    report.tell("result", report.result)
