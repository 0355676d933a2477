"""One re-run from start to end. The judge holds the reference and the truth, and never imports the kernel."""

from __future__ import annotations

import re
from contextlib import suppress

from .. import machine
from ..checks import families, hidden_work
from ..checks.checks import Checks, Unreliable
from ..checks.models import Models
from ..checks.ownership import Ownership
from ..checks.trials import Trials
from ..core import Core
from ..failure import Failure, is_out_of_memory
from ..job import Job
from ..kernel_process import tamper
from ..kernel_process.link import KernelLink
from ..kernel_process.proxy import KernelProxy
from ..report import Report
from ..result import VOID_THE_TIME, Finding, Note, Speedup, Stage
from ..tasks import trace, weights
from ..tasks.caller import CallOptions
from ..tasks.launches import busy_ms
from ..tasks.reference import Reference, rehearse_counting_flops
from ..tasks.tensors import Inputs, Layout, bytes_in
from ..timing import conditions, roofline
from ..timing.timing import Timing

LARGE_SPEEDUP = 10
MODE_MATTERS = re.compile(r"batch_?norm|dropout|track_running_stats|\.training|rrelu|transformer", re.IGNORECASE)
TRACED = CallOptions(traced=True, poisons_heap=False)


class Judge:
    def __init__(self, job: Job, report: Report, core: Core, link: KernelLink) -> None:
        self._job = job
        self._report = report
        self._core = core
        self._result = report.result
        self._device = job.found_device
        self._link = link
        self._kind = "cuda" if job.uses_gpu else "cpu"
        self._seed = job.seed
        self._ceilings: dict[str, float] = {}
        self._reference: Reference
        self._trials: Trials
        self._checks: Checks
        self._arguments: Inputs
        conditions.record(job, self._result)

    def run(self) -> None:
        try:
            self._build()
            self._take_device()
            self._examine()
        except Failure as failure:
            self._excuse_lack_of_memory(failure)
            if failure.stage is Stage.WRONG_OUTPUT:
                with suppress(Failure):
                    self._look_for_tampering()
            raise

    def _build(self) -> None:
        """Without the device's lock, so that many jobs build at once."""
        self._link.send("load")
        self._reference = Reference(self._job, self._core, self._kind)
        self._arguments = self._reference.init_arguments(self._seed)
        trace.import_what_it_needs()
        if self._job.uses_gpu:
            rehearse_counting_flops()
        self._link.reply("ready", is_charged=False)
        self._report.phase("building")
        self._link.reply("load")
        if not self._link.builds and "load_inline(" in self._job.kernel:
            # Perhaps the constructor builds. If it fails for another reason, it will do so again.
            try:
                self._link.ask("construct", arguments=self._arguments, seed=self._seed, on_cpu=True)
            except Failure as failure:
                if failure.stage is not Stage.RUNTIME_ERROR or failure.line is None:
                    raise

    def _take_device(self) -> None:
        machine.lock_device(self._job.fields["lock"], self._report)
        self._report.phase("checking", 0, "opening the device")
        self._link.send("open")
        self._core.open(self._job.uses_gpu)
        self._link.reply("open", is_charged=False)
        if self._job.uses_gpu:
            self._ceilings = roofline.peaks(self._core, self._device)
        else:
            self._result.note(Note.CPU, (
                "This ran on the CPU. Its times say nothing about a GPU, and whose code did the work is not checked."))
        proxy = KernelProxy(self._link, self._core, self._kind, str(self._job.folder))
        self._trials = Trials(self._reference, proxy, self._core, self._result, self._seed)
        self._checks = Checks(self._job, self._trials, self._result)

    def _examine(self) -> None:
        self._report.phase("checking", 0.1, families.TASK.phrase)
        models = Models(self._trials, self._checks, self._report, self._arguments, self._seed)
        try:
            models.check_as_usual()
        except Failure as failure:
            if failure.stage is Stage.WRONG_OUTPUT and MODE_MATTERS.search(self._job.reference):
                models.try_evaluation_mode()
            raise
        self._result.stage = Stage.CORRECT
        self._look_for_tampering()
        with suppress(Unreliable):
            self._report.phase("checking", 0.3, families.REUSED.phrase)
            self._checks.reused_tensors()
            self._checks.ranges(lambda done, family: self._report.phase("checking", 0.4 + done / 8, family.phrase))
            Timing(self._job, self._core, self._trials, self._checks, self._report).run()
            conditions.observe(self._job, self._result, own_processes=2)
            self._trace()
            models.check_other_weights()
            self._look_for_tampering()
        self._conclude()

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
            self._report.phase("tracing", 0.4 * (turn + 1))
        own, theirs = fresh[-1], trial.reference.launches
        ownership = Ownership(self._job.kernel, theirs)
        for side, launches in ((result.kernel, own), (result.reference, theirs)):
            side.busy_ms, side.launches = busy_ms(launches) or None, ownership.listing(launches)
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
        ownership.judge(own, 1e3 * written / self._ceilings["bandwidth"], result)
        hidden_work.judge_timed_against_traced(result.kernel_ms, fresh, result)

    def _place_on_roofline(self, inputs: Inputs, outputs: list[Layout]) -> None:
        tensors = [*inputs.tensors, *weights.tensors_in(self._reference.model).values(),
                   *(each.allocate("meta") for each in outputs)]
        self._result.roofline = roofline.floor(
            self._ceilings, bytes_in(tensors), self._reference.count_flops(inputs),
            {Layout.of(each).dtype for each in tensors}, self._job.reference_mode == "tf32")

    def _conclude(self) -> None:
        result = self._result
        if self._trials.why_no_truth is not None:
            result.note(Note.PRECISION_NOT_CHECKED, f"Precision is not checked: {self._trials.why_no_truth}.")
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
        if failure.stage is Stage.RUNTIME_ERROR and is_out_of_memory(failure.message) and hasattr(self, "_trials"):
            if self._trials.is_large:
                failure.stage = Stage.HARNESS_ERROR
                failure.message = f"The kernel ran out of memory beside the harness's copies. {failure.message}"
