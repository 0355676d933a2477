"""One re-run from start to end. The judge holds the reference and the truth, and never imports the kernel."""

from __future__ import annotations

import copy
import traceback
from contextlib import suppress

import torch

from ..checks.sanitizer import Sanitizer
from ..core import Core
from ..device_lock import DeviceLock
from ..failure import Failure, is_out_of_memory, summary
from ..job import Job
from ..kernel_process.link import KernelLink
from ..kernel_process.proxy import KernelProxy
from ..kernel_process.window import Windows
from ..kinds.task import Workload
from ..profiling.counters import Counters
from ..report import Report, record_failure
from ..result import VOID_THE_TIME, Note, Result, Stage
from ..tasks.reference import DeviceLost, Reference, ReferenceFailure
from ..tasks.tensors import give_memory_back
from ..timing import conditions
from . import fallback
from .bench import Bench
from .examination import Examination
from .sharing import may_share_from_the_start
from .summary import summarise

# After the kernel has ended its process at so many workloads in a row, the rest are not run.
MOST_CRASHES = 3


class Judge:
    def __init__(self, job: Job, report: Report, lock: DeviceLock, link: KernelLink,
                 sanitizers: list[Sanitizer]) -> None:
        self._job = job
        self._report = report
        self._core = Core()
        self._lock = lock
        self._link = link
        self._sanitizers = sanitizers
        self._kind = "cuda" if job.uses_gpu else "cpu"
        conditions.record(job, report.result)
        # Before any code of the kernel's runs, which could change the task's files.
        self._reference = Reference(job, self._core, self._kind, lock.paused)
        self._shares_from_the_start = may_share_from_the_start(job, lock.seat_bytes)
        self._counters = Counters(job, report)
        link.on_first_error = self._announce_error
        lock.is_light = self._is_light

    def close(self) -> None:
        """Others need not wait while its processes end, unless they need the memory."""
        self._counters.close()
        for each in self._sanitizers:
            each.kill()
        with suppress(RuntimeError):
            self._lock.leave_if_light()

    def run(self) -> None:
        """Raises Failure or DeviceLost."""
        self._build()
        for each in self._sanitizers:
            each.watch_what_was_built()
        bench = self._take_device()
        workloads = self._reference.workloads
        if not workloads[0].name:
            return self._examine(bench, workloads[0], self._report.result)
        crashes = 0
        for index, workload in enumerate(workloads):
            self._report.workload = index, len(workloads)
            result = Result(name=workload.name, axes=workload.axes, timed=workload.is_timed,
                            device=self._report.result.device)
            self._report.result.workloads.append(result)
            conditions.record(self._job, result)
            if crashes >= MOST_CRASHES:
                result.message = f"It was not run, since the kernel crashed or hung at {crashes} workloads in a row."
            elif f"workload {index}" in self._job.fields.get("skipped", []):
                result.message = "The reference fails with a CUDA error."
            else:
                self._examine_one_of_many(bench, workload, result)
                crashes = crashes + 1 if self._link.is_broken and result.stage is not Stage.CORRECT else 0

    def complete(self, result: Result) -> None:
        """Adds what holds for the job as a whole."""
        builds, solution = self._link.builds, self._job.solution
        result.build_s, result.setup_s = sum(each.seconds for each in builds), sum(each.setup_s for each in builds)
        result.build_method = max(builds, key=lambda each: each.seconds).method if builds else None
        for each in result.workloads or [result]:
            fallback.judge(self._link.caught, any(each.has_worked for each in builds), each)
        if result.workloads:
            summarise(result, self._reference.task.ranking)
        for each in [result, *result.workloads]:
            each.place = solution.place_of(each.line)
            for finding in each.findings:
                finding.place = solution.place_of(finding.line)

    def announce(self) -> None:
        """What is known so far, as a provisional result."""
        result = copy.deepcopy(self._report.result)
        if result.has_found(*VOID_THE_TIME):
            result.void_the_time()
        if result.workloads:
            result.workloads += [Result(each.name, each.axes, each.is_timed, message="It is still to be run.")
                                 for each in self._reference.workloads[len(result.workloads):]]
        self.complete(result)
        self._report.tell("provisional", result)

    def _announce_error(self, failure: Failure) -> None:
        result = Result(device=self._report.result.device, place=self._job.solution.place_of(failure.line))
        record_failure(result, failure)
        self._report.tell("provisional", result)

    def was_crowded(self) -> bool:
        """Whether anything may have gone otherwise with all of the GPU's memory."""
        self._lock.processes_of_others()
        if not self._lock.had_company or self._job.fields.get("alone"):
            return False
        result = self._report.result
        said = [str(each.message) for each in (result, *result.workloads)]
        said += [each.message for each in self._link.caught]
        return self._link.ran_out_of_memory or any(map(is_out_of_memory, said)) or bool(
            torch.cuda.memory_stats().get("num_ooms"))

    def _is_light(self) -> bool:
        """The job's other processes hold about as much as the judge, or less."""
        if not self._job.uses_gpu:
            return True
        give_memory_back(self._kind)
        return bool(3 * torch.cuda.memory_reserved() < self._lock.seat_bytes)

    def _build(self) -> None:
        """Without the device's lock, so that many jobs build at once."""
        self._link.send("load")
        for each in self._sanitizers:
            each.watch_the_request()
        self._link.wait_until_ready()
        self._report.phase("building")
        self._link.reply("load")
        if not self._link.builds and "load_inline(" in self._job.solution.text:
            # Perhaps the constructor builds. If it fails for another reason, it will do so again.
            try:
                workload = self._reference.workloads[0]
                self._link.ask("construct", workload=workload, seed=self._job.seed, on_cpu=True,
                               arguments=self._reference.select(workload, self._job.seed))
            except Failure as failure:
                is_of_workload = failure.problem == "bad_reference" or isinstance(failure, ReferenceFailure)
                if not is_of_workload and (failure.stage is not Stage.RUNTIME_ERROR or failure.line is None):
                    raise

    def _take_device(self) -> Bench:
        job = self._job
        lock = self._lock
        lock.take_seat(or_all=bool(job.fields.get("alone")))
        lock.tell_processes(2)
        self._report.phase("checking", 0, "opening the device")
        self._link.send("open", tells_when_idle=True)
        self._core.open(job.uses_gpu)
        self._link.reply("open", is_charged=False)
        windows = Windows(self._core, self._kind, str(job.folder))

        def make_proxy(link: KernelLink) -> KernelProxy:
            return KernelProxy(link, self._core, windows, self._kind)

        return Bench(job, self._report, self._core, lock, self._reference, make_proxy(self._link), make_proxy,
                     self._sanitizers, self._counters, self.announce, self._shares_from_the_start)

    def _examine(self, bench: Bench, workload: Workload, result: Result) -> None:
        if not self._job.uses_gpu:
            result.note(Note.CPU, "This ran on the CPU. Its times say nothing about a GPU, and whose code did the work "
                                  "is not checked.")
        Examination(bench, workload, result).run()

    def _examine_one_of_many(self, bench: Bench, workload: Workload, result: Result) -> None:
        """Whatever goes wrong costs only this workload."""
        try:
            if self._link.is_broken:
                self._restart(bench)
            self._link.spent_s = 0
            self._examine(bench, workload, result)
        except Failure as failure:
            if isinstance(failure, ReferenceFailure) and failure.loses_device:
                raise DeviceLost(f"workload {self._report.workload[0]}") from failure
            if failure.problem == "interrupted":
                raise
            record_failure(result, failure)
        except RuntimeError as error:
            if not is_out_of_memory(summary(error)):
                raise
            traceback.print_exc()
            record_failure(result, Failure(Stage.HARNESS_ERROR, f"The harness ran out of memory: {summary(error)}"))
        self._reference.caller.release(inputs_too=True)
        with suppress(Failure):
            self._link.ask("release", inputs_too=True)
        self._lock.work(alone=True, is_paused=True)

    def _restart(self, bench: Bench) -> None:
        self._report.phase("checking", detail="starting the kernel's process anew")
        self._link.close()
        self._link.start()
        self._link.wait_until_ready()
        self._link.ask("load", reuses_builds=True)
        self._link.ask("open", tells_when_idle=True)
        bench.proxy = bench.make_proxy(self._link)
