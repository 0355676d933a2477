"""All that is checked and timed at one workload."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from ..checks import families, hidden_work
from ..checks.checks import Checks, Unreliable
from ..checks.kernel_names import written_by_solution
from ..checks.models import Models
from ..checks.narrow import Narrow
from ..checks.ownership import Ownership
from ..checks.sanitizer import Sanitizer
from ..checks.trials import Trials
from ..checks.unread import Unread
from ..core import Core
from ..failure import Failure, is_out_of_memory
from ..job import Job
from ..kernel_process import tamper
from ..kernel_process.link import KernelLink
from ..kernel_process.proxy import KernelProxy
from ..kinds.task import Workload
from ..report import Report
from ..result import VOID_THE_TIME, Finding, Note, Result, Speedup, Stage
from ..tasks import weights
from ..tasks.caller import CallOptions
from ..tasks.launches import busy_ms
from ..tasks.reference import Reference
from ..tasks.tensors import Inputs, Layout, bytes_in
from ..timing import conditions, roofline
from ..timing.timing import Timing

LARGE_SPEEDUP = 10
# Once other values have taken this long, later workloads get only the task's own.
VARIANTS_BUDGET_S = 15
MODE_MATTERS = re.compile(r"batch_?norm|dropout|track_running_stats|\.training|rrelu|transformer", re.IGNORECASE)
TRACED = CallOptions(traced=True, poisons_heap=False)


@dataclass
class Bench:
    """What the workloads of a job share."""

    job: Job
    report: Report
    core: Core
    reference: Reference
    proxy: KernelProxy
    make_proxy: Callable[[KernelLink], KernelProxy]
    sanitizers: list[Sanitizer]
    ceilings: dict[str, float] = field(default_factory=dict)
    variants_s: float = 0
    has_checked_weights: bool = False


class Examination:
    def __init__(self, bench: Bench, workload: Workload, result: Result) -> None:
        self._bench = bench
        self._job = bench.job
        self._report = bench.report
        self._link = bench.proxy.link
        self._reference = bench.reference
        self._workload = workload
        self._result = result
        self._trials = Trials(bench.reference, bench.proxy, bench.core, result, bench.job.seed)
        self._checks = Checks(bench.job, self._trials, result)
        self._models = Models(self._trials, self._checks, result, workload, bench.job.seed)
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
        try:
            self._models.check_as_usual()
        except Failure as failure:
            if (failure.stage is Stage.WRONG_OUTPUT and not self._workload.name
                    and MODE_MATTERS.search(self._job.task.text)):
                self._models.try_evaluation_mode()
            raise
        self._result.stage = Stage.CORRECT
        self._look_for_tampering()
        with suppress(Unreliable):
            self._report.phase("checking", 0.3, families.REUSED.phrase)
            self._checks.reused_tensors()
            if self._tries_variants:
                with self._on_variants():
                    self._checks.ranges(lambda done, each: self._report.phase("checking", 0.4 + done / 8, each.phrase))
            if self._workload.is_timed:
                self._time()
            self._look_deeper()
        self._conclude()

    @contextmanager
    def _on_variants(self) -> Iterator[None]:
        started = time.monotonic()
        yield
        self._bench.variants_s += time.monotonic() - started

    def _time(self) -> None:
        bench = self._bench
        # Their start must not fall into a timed call.
        for each in bench.sanitizers:
            each.wait_until_open(bench.make_proxy)
        Timing(self._job, bench.core, self._trials, self._checks, self._report, self._result).run()
        conditions.observe(self._job, self._result, own_processes=2 + sum(each.is_running for each in bench.sanitizers))
        self._trace()

    def _look_deeper(self) -> None:
        """The sanitizers work meanwhile, unless the task is so large that they need the memory."""
        result, job = self._result, self._job
        self._report.phase("tracing", 0.5, "memory accesses and races")
        tuning = self._link.ask("tuning_choices")
        launched = [each.name for each in result.kernel.launches if each.own] if result.kernel else []
        watched = written_by_solution(launched, job) if self._bench.sanitizers else []
        for sanitizer in self._bench.sanitizers:
            sanitizer.watch(watched)
        pending = []
        for sanitizer in self._bench.sanitizers:
            self._begin(sanitizer, tuning)
            pending.append(sanitizer)
            if self._trials.is_large:
                pending.pop().finish(result)
        try:
            with self._on_variants():
                self._try_other_values()
            if self._link.is_broken:
                return
            self._look_for_tampering()
            if self._workload is self._reference.workloads[-1] and not result.is_refuted:
                self._report.phase("tracing", 0.9, families.SHAPES.phrase)
                self._link.ask("hold_tuning", chosen=tuning)
                Narrow(job, self._trials, self._checks, self._models, result).check()
        finally:
            for sanitizer in pending:
                sanitizer.finish(result)

    def _begin(self, sanitizer: Sanitizer, tuning: dict[str, int]) -> None:
        def prepare(proxy: KernelProxy) -> None:
            self._models.construct_in(proxy)
            proxy.link.ask("hold_tuning", chosen=tuning)
            proxy.stage(self._trials.draw())

        sanitizer.wait_until_open(self._bench.make_proxy)
        sanitizer.begin(prepare)

    def _try_other_values(self) -> None:
        if not self._tries_variants:
            return self._result.note(Note.SAMPLED, "Other ranges of values were tried only at earlier workloads, for "
                                                   "time.", adds=True)
        for family in families.STRUCTURED:
            self._report.phase("tracing", 0.6, family.phrase)
            self._checks.variant(family)
        if weights.tensors_in(self._reference.model) and not self._bench.has_checked_weights:
            self._bench.has_checked_weights = True
            self._report.phase("tracing", 0.7, families.WEIGHTS.phrase)
            self._models.check_other_weights()
        if not self._result.is_refuted:
            self._report.phase("tracing", 0.8, families.WHOLE_NUMBERS.phrase)
            Unread(self._job, self._trials, self._checks, self._result).check()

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

    def _trace(self) -> None:
        trials, result = self._trials, self._result
        assert result.kernel and result.reference and result.kernel_ms
        self._report.phase("tracing", 0)
        fresh, repeats = [], []
        for turn in range(2):
            inputs = trials.draw()
            trial = trials.run(inputs, TRACED, traces_reference=turn == 1)
            fresh.append(trial.kernel.launches)
            repeats.append(trials.call_kernel(trials.seed(), TRACED))
            self._report.phase("tracing", 0.2 * (turn + 1))
        own, theirs = fresh[-1], trial.reference.launches
        ownership = Ownership(self._job.solution.text, theirs)
        for side, launches in ((result.kernel, own), (result.reference, theirs)):
            side.busy_ms, side.launches = busy_ms(launches) or None, ownership.listing(launches)
        result.kernel.peak_bytes, result.reference.peak_bytes = trial.kernel.peak_bytes, trial.reference.peak_bytes
        if all(fresh):
            hidden_work.judge_repeats(fresh, [each.launches for each in repeats], result)
        if not self._job.uses_gpu:
            hidden_work.judge_repeats_on_cpu(min(result.kernel.samples_ms), max(each.stream_ms for each in repeats),
                                             result)
            return
        self._place_on_roofline(inputs, trial.reference.layouts)
        if not own:
            result.note(Note.NO_TRACE, "The trace is empty, so it is unknown whose kernels did the work.")
        hidden_work.judge_lateness([each for launches in fresh for each in launches], result)
        written = bytes_in([Layout(*each).allocate("meta") for each in trial.reference.layouts])
        ownership.judge(own, 1e3 * written / self._bench.ceilings["bandwidth"], result)
        hidden_work.judge_timed_against_traced(result.kernel_ms, fresh, result)

    def _place_on_roofline(self, inputs: Inputs, outputs: list[Layout]) -> None:
        tensors = [*inputs.tensors, *weights.tensors_in(self._reference.model).values(),
                   *(each.allocate("meta") for each in outputs)]
        self._result.roofline = roofline.floor(
            self._bench.ceilings, bytes_in(tensors), self._reference.count_flops(inputs),
            {Layout.of(each).dtype for each in tensors}, self._job.reference_mode == "tf32")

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
