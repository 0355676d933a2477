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
from ..failure import Failure, is_out_of_memory, summary
from ..job import Job
from ..kernel_process.link import KernelLink
from ..lacks import lack_in
from ..report import DESCRIPTOR, Report, record_failure, send
from ..result import WRONG_VALUES, Result, Stage
from ..timing import observer
from . import fallback, probe
from .summary import summarise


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
    job.write_files()
    job.amend(found_device=device, lock=machine.lock_file(device["uuid"]), seed=job.seed,
              confinement=confinement.method_for(job))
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


def time_baseline(job: Job, report: Report) -> None:
    start_torch(job)
    from . import baseline

    send("started")
    baseline.measure(job, report, Core())


def start_over(job: Job, processes: ExitStack, **fields: object) -> None:
    processes.close()
    job.amend(**fields)
    os.execv(sys.executable, machine.command(sys.executable, "judge", job))


def record_builds(link: KernelLink, result: Result) -> None:
    result.build_s = sum(each.seconds for each in link.builds)
    result.setup_s = sum(each.setup_s for each in link.builds)
    result.build_method = max(link.builds, key=lambda each: each.seconds).method if link.builds else None


def rerun(job: Job, report: Report) -> None:
    with ExitStack() as processes:
        # First, so that all processes import PyTorch side by side.
        link = processes.enter_context(KernelLink(job, report))
        sanitizers = [processes.enter_context(closing(Sanitizer(each, job, report))) for each in TOOLS]
        start_torch(job)
        from ..tasks.reference import DeviceLost
        from .judge import Judge

        send("started")
        result, judge = report.result, Judge(job, report, link, sanitizers)
        try:
            judge.run()
        except DeviceLost as lost:
            start_over(job, processes, skipped=[*job.fields.get("skipped", []), lost.family])
        except Failure as failure:
            result.workloads = []
            record_failure(result, failure)
        parts = result.workloads or [result]
        is_wrong = any(each.stage is Stage.WRONG_OUTPUT or each.has_found(*WRONG_VALUES) for each in parts)
        if is_wrong and not job.wants_stock_build and any(each.method != "stock" for each in link.builds):
            print("The output is wrong. To rule out the fast build, the kernel is built again as PyTorch builds it.")
            start_over(job, processes, stock_build=True)
        record_builds(link, result)
        for each in parts:
            fallback.judge(link.caught, any(each.has_worked for each in link.builds), each)
        if result.workloads:
            summarise(result, judge.ranking)
        for each in [result, *result.workloads]:
            each.place = job.solution.place_of(each.line)
            for finding in each.findings:
                finding.place = job.solution.place_of(finding.line)


def judge(job: Job, report: Report) -> None:
    os.chdir(job.folder)
    report.result.device, report.result.tolerance = job.found_device["name"], job.tolerance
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
    except Failure as failure:
        report.result.workloads = []
        record_failure(report.result, failure)
    except Exception as error:
        traceback.print_exc()
        cause = "ran out of memory" if is_out_of_memory(summary(error)) else "failed"
        report.result.workloads = []
        record_failure(report.result,
                       lack_in(str(error)) or Failure(Stage.HARNESS_ERROR, f"The harness {cause}: {summary(error)}"))
    report.finish()
