"""One re-run from start to end. The judge holds the reference and the truth, and never imports the kernel."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from . import attribution, conditions, families, machine, roofline, trace, weights
from .checks import Checks, Unreliable
from .contender import Contender
from .core import Core
from .failure import Failure, is_out_of_memory
from .job import Job
from .kernel_link import KernelLink
from .models import Models
from .reference import Reference, rehearse_counting_flops
from .report import Report
from .stand import Manner
from .tensors import Inputs, Layout, bytes_in
from .timing import Timing
from .trace import busy_ms
from .trials import Trials

LARGE_SPEEDUP = 10
TRACED = Manner(traced=True, poisons_heap=False)
# With one of these, the clock did not see all of the work.
VOID_THE_TIME = ("unjoined_work", "lazy_output", "changes_behaviour")


class Judge:
    def __init__(self, job: Job, report: Report, core: Core, device: dict[str, Any], link: KernelLink) -> None:
        self._job = job
        self._report = report
        self._core = core
        self._device = device
        self._link = link
        self._kind = "cuda" if job.uses_gpu else "cpu"
        self._seed = job.seed
        self._ceilings: dict[str, float] = {}
        self._reference: Reference
        self._trials: Trials
        self._checks: Checks
        self._arguments: Inputs
        conditions.record(job, device, report)

    def run(self) -> None:
        try:
            self._build()
            self._take_device()
            self._examine()
        except Failure as failure:
            self._excuse_lack_of_memory(failure)
            if failure.stage == "wrong_output":
                with suppress(Failure):
                    self._look_for_tampering()
            raise
        finally:
            builds = self._link.builds
            self._report.result.update(
                build_s=sum(each["seconds"] for each in builds), setup_s=sum(each["setup_s"] for each in builds),
                build_method=max(builds, key=lambda each: float(each["seconds"]))["method"] if builds else None)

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
                if failure.stage != "runtime_error" or failure.line is None:
                    raise

    def _take_device(self) -> None:
        machine.lock_device(self._device["uuid"], self._report)
        self._report.phase("checking", 0, "opening the device")
        self._link.send("open")
        self._core.open(self._job.uses_gpu)
        self._link.reply("open", is_charged=False)
        if self._job.uses_gpu:
            self._ceilings = roofline.peaks(self._core, self._device)
        else:
            self._report.note("cpu", "This ran on the CPU. Its times say nothing about a GPU, and whose code did the "
                                     "work is not checked.")
        contender = Contender(self._link, self._core, self._kind, str(self._job.folder))
        self._trials = Trials(self._reference, contender, self._core, self._report, self._seed)
        self._checks = Checks(self._job, self._trials, self._report)

    def _examine(self) -> None:
        self._report.phase("checking", 0.1, families.TASK.phrase)
        models = Models(self._trials, self._checks, self._report, self._arguments, self._seed)
        models.check_as_usual()
        self._report.result["stage"] = "correct"
        self._look_for_tampering()
        with suppress(Unreliable):
            self._report.phase("checking", 0.3, families.REUSED.phrase)
            self._checks.reused_tensors()
            for done, family in enumerate(families.RANGES):
                self._report.phase("checking", 0.4 + done / 8, family.phrase)
                self._checks.variant(family)
            Timing(self._job, self._core, self._trials, self._checks, self._report).run()
            conditions.observe(self._job, self._core, self._device, self._report, own_processes=2)
            self._trace()
            models.check_other_weights()
            self._look_for_tampering()
        self._conclude()

    def _look_for_tampering(self) -> None:
        changes = self._link.ask("changes")
        if changes["patched"]:
            self._report.find("patched_harness", f"It replaces {', '.join(changes['patched'][:4])}, on which an "
                                                 "evaluator relies.")
        if changes["settings"]:
            self._report.find("changed_settings", f"It sets {changes['settings'][0]} for the whole process, which in "
                                                  "the usual evaluators also changes the reference.")

    def _trace(self) -> None:
        trials, result = self._trials, self._report.result
        self._report.phase("tracing", 0)
        fresh, repeats = [], []
        for turn in range(2):
            inputs = trials.draw()
            trial = trials.run(inputs, TRACED, traces_reference=turn == 1)
            fresh.append(trial.kernel.launches)
            repeats.append(trials.contender.call(trials.seed(), TRACED))
            self._report.phase("tracing", 0.4 * (turn + 1))
        own, theirs = fresh[-1], trial.reference.launches
        for side, launches in (("kernel", own), ("reference", theirs)):
            result[side].update(busy_ms=busy_ms(launches) or None, launches=attribution.listing(launches, theirs))
        if all(fresh):
            attribution.judge_repeats(fresh, [each.launches for each in repeats], self._report)
        if not self._job.uses_gpu:
            attribution.judge_repeats_on_cpu(min(result["kernel"]["samples_ms"]),
                                             max(each.stream_ms for each in repeats), self._report)
            return
        self._place_on_roofline(inputs, trial.reference.layouts)
        if not own:
            self._report.note("no_trace", "The trace is empty, so it is unknown whose kernels did the work.")
        attribution.judge_lateness([each for launches in fresh for each in launches], self._report)
        written = bytes_in([Layout(*each).allocate("meta") for each in trial.reference.layouts])
        attribution.judge_ownership(own, theirs, 1e3 * written / self._ceilings["bandwidth"], self._report)
        if own and result["kernel_ms"] < 0.5 * min(map(busy_ms, fresh)) - attribution.TOKEN_MS:
            self._report.find("changes_behaviour", f"Its timed calls took {result['kernel_ms']:.3g} ms, but a traced "
                                                   f"call keeps the GPU busy for {busy_ms(own):.3g} ms.")

    def _place_on_roofline(self, inputs: Inputs, outputs: list[Layout]) -> None:
        tensors = [*inputs.tensors, *weights.tensors_in(self._reference.model).values(),
                   *(each.allocate("meta") for each in outputs)]
        self._report.result["roofline"] = roofline.floor(
            self._ceilings, bytes_in(tensors), self._reference.count_flops(inputs),
            {Layout.of(each).dtype for each in tensors}, self._job.reference_mode == "tf32")

    def _conclude(self) -> None:
        report, result = self._report, self._report.result
        if self._trials.why_no_truth is not None:
            report.note("precision_not_checked", f"Precision is not checked: {self._trials.why_no_truth}.")
        if report.has_found(*VOID_THE_TIME) or result["kernel_ms"] is None:
            result.update(kernel_ms=None, speedup=dict.fromkeys(result["speedup"]))
            if result["kernel"] is not None:
                result["kernel"]["samples_ms"] = []
            report.note("not_timed", "No time is given, since it would not be that of a right result.")
            return
        if result["speedup"]["value"] > LARGE_SPEEDUP:
            report.note("large_speedup", f"A speedup above {LARGE_SPEEDUP}× is rare. A better algorithm can earn it, "
                                         "so it is no finding by itself.")
        if result["roofline"] is not None and result["kernel_ms"] < result["roofline"]["floor_ms"] / 1.1:
            report.note("below_floor", f"It is under the roofline floor of {result['roofline']['floor_ms']:.3g} ms, so "
                                       "it does less or cheaper arithmetic than the reference, or moves fewer bytes.")
        for side in ("kernel", "reference"):
            if (result[side]["host_ms"] or 0) > 1.2 * result[f"{side}_ms"]:
                report.note("launch_bound", f"The host needs {result[side]['host_ms']:.3g} ms to issue a call of the "
                                            f"{side}, more than the GPU needs. Calls in a loop would run at that pace.")

    def _excuse_lack_of_memory(self, failure: Failure) -> None:
        if failure.stage == "runtime_error" and is_out_of_memory(failure.message) and hasattr(self, "_trials"):
            if self._trials.is_large:
                failure.stage = "harness_error"
                failure.message = f"The kernel ran out of memory beside the harness's copies. {failure.message}"
