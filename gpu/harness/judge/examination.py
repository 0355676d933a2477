"""All that is checked and timed at one workload."""

from __future__ import annotations

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial

import torch

from ..checks import families
from ..checks.allowance import Allowance
from ..checks.checks import Checks, Unreliable
from ..checks.kernel_names import written_by_solution
from ..checks.models import Models
from ..checks.narrow import Narrow
from ..checks.sanitizer import Sanitizer
from ..checks.trials import Trials
from ..checks.unread import Unread
from ..failure import Failure, is_out_of_memory
from ..kernel_process import tamper
from ..kernel_process.proxy import KernelProxy
from ..kinds.task import Workload
from ..profiling import assembly
from ..result import VOID_THE_TIME, Finding, Note, Result, Speedup, Stage
from ..tasks import weights
from ..tasks.reference import SLOW_CONSTRUCTION_S
from ..timing import conditions
from ..timing.timing import Timing
from .bench import Bench
from .tracing import trace

LARGE_SPEEDUP = 10
# Once other values have taken this long, later workloads get only the task's own.
VARIANTS_BUDGET_S = 15
MODE_MATTERS = re.compile(r"batch_?norm|dropout|track_running_stats|\.training|rrelu|transformer", re.IGNORECASE)
# Of the allowance. The rest is kept for the timing and the deeper checks.
SHARE_BEFORE_TIMING = 0.4


class Examination:
    def __init__(self, bench: Bench, workload: Workload, result: Result) -> None:
        self._bench = bench
        self._job = bench.job
        self._report = bench.report
        self._link = bench.proxy.link
        self._reference = bench.reference
        self._workload = workload
        self._result = result
        self._trials = Trials(bench.reference, bench.proxy, bench.core, result, bench.job.seed, bench.lock.clock)
        self._checks = Checks(bench.job, self._trials, result)
        self._models = Models(self._trials, self._checks, result, workload, bench.job.seed)
        self._allowance = Allowance(bench.job, bench.lock.clock, result)
        self._announced_findings: int | None = None
        self._tries_variants = bench.variants_s < VARIANTS_BUDGET_S

    def run(self) -> None:
        """Raises Failure."""
        try:
            self._examine()
        except Failure as failure:
            self._excuse_lack_of_memory(failure)
            if failure.stage is Stage.WRONG_OUTPUT:
                with suppress(Failure):
                    self._look_for_tampering()
            raise

    def _examine(self) -> None:
        self._report.phase("checking", 0.1, families.TASK.phrase)
        # Paused, since the models are constructed first, on the CPU.
        self._bench.lock.work(alone=not self._bench.shares_from_the_start, is_paused=True)
        if self._job.uses_gpu:
            torch.cuda.reset_peak_memory_stats()
        try:
            self._models.check_as_usual()
        except Failure as failure:
            if (failure.stage is Stage.WRONG_OUTPUT and not self._workload.name
                    and MODE_MATTERS.search(self._job.task.text)):
                self._models.try_evaluation_mode()
            raise
        self._result.stage = Stage.CORRECT
        self._look_for_tampering()
        self._allowance.restart()
        if needs_room := self._needs_room():
            self._bench.lock.work(alone=True)
        with suppress(Unreliable):
            if self._begins(families.REUSED, "checking", 0.3, 7 * self._trials.usual_s, SHARE_BEFORE_TIMING):
                self._checks.reused_tensors()
            if self._tries_variants:
                with self._on_variants():
                    self._checks.ranges(lambda done, each: self._begins(
                        each, "checking", 0.4 + done / 8, self._trials.with_truth_s, SHARE_BEFORE_TIMING))
            if self._workload.is_timed:
                self._time()
            tuning = self._link.ask("tuning_choices")
            with self._profiling(tuning):
                self._look_deeper(needs_room, tuning)
        self._allowance.conclude()
        self._conclude()

    def _begins(self, family: families.Family, phase: str, share: float, seconds: float,
                within_share: float = 1) -> bool:
        """If there is time for it."""
        self._report.phase(phase, share, family.phrase)
        return self._allowance.covers(family.key, family.title, seconds, within_share)

    def _needs_room(self) -> bool:
        """Whether even its deeper checks must have the device to themselves, and run one by one."""
        if self._trials.is_large or self._reference.construction_s > SLOW_CONSTRUCTION_S:
            return True
        return self._job.uses_gpu and bool(3 * torch.cuda.max_memory_allocated() > self._bench.lock.seat_bytes)

    @contextmanager
    def _on_variants(self) -> Iterator[None]:
        started = self._allowance.clock()
        yield
        self._bench.variants_s += self._allowance.clock() - started

    def _time(self) -> None:
        bench, result = self._bench, self._result
        bench.lock.work(alone=True)
        Timing(self._job, bench.core, self._trials, self._checks, self._report, result).run(
            self._allowance, self._announce)
        conditions.observe(self._job, result, bench.processes_on_device + bench.lock.processes_of_others())
        if self._allowance.covers("trace", "Traced calls", 3 * self._trials.usual_s):
            trace(bench, self._trials, result)
        self._announce()

    def _announce(self) -> None:
        """Again only if there is a new finding."""
        if self._announced_findings != len(self._result.findings):
            self._announced_findings = len(self._result.findings)
            self._bench.announce()

    def _look_deeper(self, needs_room: bool, tuning: dict[str, int]) -> None:
        """The sanitizers work meanwhile, and so may other jobs, unless the task needs the room."""
        bench, result, job = self._bench, self._result, self._job
        self._report.phase("tracing", 0.5, "memory accesses and races")
        launched = [each.name for each in result.kernel.launches if each.own] if result.kernel else []
        watched = written_by_solution(launched, job)
        bench.lock.tell_processes(2 + len(bench.sanitizers))
        if not needs_room:
            bench.lock.work(alone=False, is_paused=True)
        with bench.lock.paused():
            for sanitizer in bench.sanitizers:
                sanitizer.watch(watched)
                sanitizer.ask_to_open()
            for sanitizer in bench.sanitizers:
                sanitizer.wait_until_open(bench.make_proxy)
        pending = []
        try:
            for sanitizer in bench.sanitizers:
                if self._begin(sanitizer, tuning):
                    pending.append(sanitizer)
                if needs_room and pending:
                    pending.pop().finish(result)
            with self._on_variants():
                self._try_other_values()
            if self._link.is_broken:
                return
            self._look_for_tampering()
            if (self._workload is self._reference.workloads[-1] and not result.is_refuted
                    and self._begins(families.SHAPES, "tracing", 0.9, 2 * self._trials.usual_s)):
                self._link.ask("hold_tuning", chosen=tuning)
                Narrow(job, self._trials, self._checks, self._models, result).check()
        finally:
            for sanitizer in pending:
                sanitizer.finish(result)
            bench.lock.tell_processes(bench.processes_on_device)

    @contextmanager
    def _profiling(self, tuning: dict[str, int]) -> Iterator[None]:
        """At one workload: the log's own if it counts them apart, or else the last, which is usually the largest. The
        disassembler works meanwhile."""
        bench, job, profile = self._bench, self._job, self._result.profile
        timed = [each for each in self._reference.workloads if each.is_timed]
        if (profile is None or not job.uses_gpu or job.is_in_batch and not job.reads_counters
                or self._workload is not timed[0 if job.workloads else -1]):
            yield
            return
        self._report.phase("tracing", 0.45, "the profile")
        with suppress(Failure):
            self._link.ask("save_triton_kernels")
        with ThreadPoolExecutor(1) as background:
            listed = background.submit(assembly.add_to, profile, job)
            bench.counters.add_to(profile, bench.lock, bench.make_proxy, partial(self._prepare, tuning=tuning))
            yield
        listed.result()

    def _prepare(self, proxy: KernelProxy, tuning: dict[str, int]) -> None:
        """Gives a tool's process the model and its inputs."""
        self._models.construct_in(proxy)
        proxy.link.ask("hold_tuning", chosen=tuning)
        proxy.stage(self._trials.draw())

    def _begin(self, sanitizer: Sanitizer, tuning: dict[str, int]) -> bool:
        tool = sanitizer.tool
        if sanitizer.is_open and not self._allowance.covers(tool.family, tool.title,
                                                            self._reference.construction_s + tool.budget_s):
            return False
        sanitizer.begin(partial(self._prepare, tuning=tuning))
        return True

    def _try_other_values(self) -> None:
        if not self._tries_variants:
            return self._result.note(Note.SAMPLED, "Other ranges of values were tried only at earlier workloads, for "
                                                   "time.", adds=True)
        trials = self._trials
        for family in families.STRUCTURED:
            if self._begins(family, "tracing", 0.6, trials.usual_s):
                self._checks.variant(family)
        if weights.tensors_in(self._reference.model) and not self._bench.has_checked_weights:
            self._bench.has_checked_weights = True
            if self._begins(families.WEIGHTS, "tracing", 0.7, self._reference.construction_s + trials.with_truth_s):
                self._models.check_other_weights()
        if not self._result.is_refuted and self._begins(families.WHOLE_NUMBERS, "tracing", 0.8, 3 * trials.usual_s):
            Unread(self._job, trials, self._checks, self._result).check()

    def _look_for_tampering(self) -> None:
        patched, settings = self._link.ask("changes")
        if patched:
            self._result.find(Finding.PATCHED_HARNESS, f"It replaces {', '.join(patched[:4])}, on which an evaluator "
                                                       "relies.")
        # What the task has set in this process too is no gain of the kernel's.
        of_task = tamper.settings()
        for path, value in settings.items():
            if value != of_task.get(path):
                self._result.find(Finding.CHANGED_SETTINGS, f"It sets torch.{path} to {value} for the whole process, "
                                                            "which in the usual evaluators also changes the reference.")

    def _conclude(self) -> None:
        result = self._result
        if self._trials.why_no_truth is not None:
            result.note(Note.PRECISION_NOT_CHECKED, f"Precision is not checked: {self._trials.why_no_truth}.")
        if not self._workload.is_timed:
            return
        if result.has_found(*VOID_THE_TIME) or result.kernel_ms is None:
            result.void_the_time()
            result.note(Note.NOT_TIMED, "No time is given, since it would not be that of a right result.")
            return
        if result.kernel and result.has_found(Finding.REMEMBERED_RESULT):
            # The calls of a burst share their inputs.
            result.kernel.call_ms, result.call_speedup = None, Speedup()
        if (result.speedup.value or 0) > LARGE_SPEEDUP:
            result.note(Note.LARGE_SPEEDUP, f"A speedup above {LARGE_SPEEDUP}× is rare. A better algorithm can earn "
                                            "it, so it is no finding by itself.")
        if result.roofline is not None and result.kernel_ms < result.roofline.floor_ms / 1.1:
            result.note(Note.BELOW_FLOOR, f"It is under the roofline floor of {result.roofline.floor_ms:.3g} ms, so it "
                                          "does less or cheaper arithmetic than the reference, or moves fewer bytes.")
        for name, side, gpu_ms in (("kernel", result.kernel, result.kernel_ms),
                                   ("reference", result.reference, result.reference_ms)):
            if side and side.host_ms and gpu_ms and side.host_ms > 1.2 * gpu_ms:
                result.note(Note.LAUNCH_BOUND, f"The host needs {side.host_ms:.3g} ms to issue a call of the {name}, "
                                               "more than the GPU needs. Calls in a loop would run at that pace.")

    def _excuse_lack_of_memory(self, failure: Failure) -> None:
        if failure.stage is Stage.RUNTIME_ERROR and is_out_of_memory(failure.message) and self._trials.is_large:
            failure.stage = Stage.HARNESS_ERROR
            failure.message = f"The kernel ran out of memory beside the harness's copies. {failure.message}"
