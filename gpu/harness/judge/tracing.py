"""The traced calls of one workload: what ran, for whom, and how near to the GPU's ceilings."""

from __future__ import annotations

from ..checks import hidden_work
from ..checks.ownership import Ownership
from ..checks.trials import Trials
from ..profiling.profile import Profile
from ..profiling.timeline import timeline_of
from ..result import Note, Result
from ..tasks import weights
from ..tasks.caller import CallOptions
from ..tasks.launches import busy_ms
from ..tasks.tensors import Inputs, Layout, bytes_in
from ..timing import roofline
from .bench import Bench

TRACED = CallOptions(traced=True, poisons_heap=False)


def trace(bench: Bench, trials: Trials, result: Result) -> None:
    assert result.kernel and result.reference and result.kernel_ms
    bench.report.phase("tracing", 0)
    fresh, repeats = [], []
    for turn in range(2):
        inputs = trials.draw()
        trial = trials.run(inputs, TRACED, traces_reference=turn == 1)
        fresh.append(trial.kernel.launches)
        repeats.append(trials.call_kernel(trials.seed(), TRACED))
        bench.report.phase("tracing", 0.2 * (turn + 1))
    own, theirs = fresh[-1], trial.reference.launches
    ownership = Ownership(bench.job.solution.text, theirs)
    for side, launches in ((result.kernel, own), (result.reference, theirs)):
        side.busy_ms, side.launches = busy_ms(launches) or None, ownership.listing(launches)
    result.kernel.peak_bytes, result.reference.peak_bytes = trial.kernel.peak_bytes, trial.reference.peak_bytes
    limits = bench.job.found_device.get("limits", {})
    result.profile = Profile(timeline_of(theirs, lambda _: False, limits), timeline_of(own, ownership.is_own, limits),
                             limits.get("multiprocessors"))
    if all(fresh):
        hidden_work.judge_repeats(fresh, [each.launches for each in repeats], result)
    if not bench.job.uses_gpu:
        hidden_work.judge_repeats_on_cpu(min(result.kernel.samples_ms), max(each.stream_ms for each in repeats), result)
        return
    ceilings = roofline.peaks(bench.core, bench.job.found_device)
    place_on_roofline(bench, ceilings, inputs, trial.reference.layouts, result)
    if not own:
        result.note(Note.NO_TRACE, "The trace is empty, so it is unknown whose kernels did the work.")
    hidden_work.judge_lateness([each for launches in fresh for each in launches], result)
    written = bytes_in([Layout(*each).allocate("meta") for each in trial.reference.layouts])
    ownership.judge(own, 1e3 * written / ceilings["bandwidth"], result)
    hidden_work.judge_timed_against_traced(result.kernel_ms, fresh, result)


def place_on_roofline(bench: Bench, ceilings: dict[str, float], inputs: Inputs, outputs: list[Layout],
                      result: Result) -> None:
    tensors = [*inputs.tensors, *weights.tensors_in(bench.reference.model).values(),
               *(each.allocate("meta") for each in outputs)]
    result.roofline = roofline.floor(ceilings, bytes_in(tensors), bench.reference.count_flops(inputs),
                                     {Layout.of(each).dtype for each in tensors}, bench.job.reference_mode == "tf32")
