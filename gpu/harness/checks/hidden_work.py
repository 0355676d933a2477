"""Work that the clock did not see: left on another stream, skipped for a repeated input, or dropped when timed."""

from __future__ import annotations

from collections.abc import Sequence

from ..result import Finding, Result
from ..tasks.launches import Launch, busy_ms
from .ownership import without

# Traces and clocks cannot tell less than this apart.
RESOLUTION_MS = 0.005
# The host measures an overhang, and needs up to tens of microseconds itself after a CUDA graph. Shorter work on
# another stream is left to the trace, whose times are the GPU's own.
LEAST_OVERHANG_MS = 0.25


def traced_times_hold(result: Result) -> bool:
    """Another process's turns on the GPU stretch any launch that they fall into."""
    return result.device != "cpu" and not result.conditions.shared


def judge_lateness(kernel: Sequence[Launch], result: Result) -> None:
    late = [each for each in kernel if each.is_late]
    if late:
        result.find(Finding.UNJOINED_WORK, f"{late[0].name[:60]} was not done when the caller's stream went on: it "
                                           "runs on a stream or thread that the caller does not wait for.")


def judge_overhang(overhang_ms: float, kernel_ms: float, result: Result) -> None:
    if overhang_ms > max(LEAST_OVERHANG_MS, 0.1 * kernel_ms):
        result.find(Finding.UNJOINED_WORK, f"The GPU works for {overhang_ms:.3g} ms more after the caller's stream is "
                                           "done: the kernel uses a stream that it does not join.")


def judge_timed_against_traced(kernel_ms: float, traced: Sequence[Sequence[Launch]], result: Result) -> None:
    least_ms = min(map(busy_ms, traced))
    if kernel_ms < 0.5 * least_ms - RESOLUTION_MS and traced_times_hold(result):
        result.find(Finding.CHANGES_BEHAVIOUR, f"Its timed calls took {kernel_ms:.3g} ms, but a traced call keeps the "
                                               f"GPU busy for {least_ms:.3g} ms.")


def find_remembered(fresh_ms: float, repeated_ms: float, result: Result) -> None:
    result.find(Finding.REMEMBERED_RESULT, f"It remembers results: a repeated input costs it {repeated_ms:.3g} ms, and "
                                           f"a new one {fresh_ms:.3g} ms.")


def judge_repeats(fresh: Sequence[list[Launch]], repeated: Sequence[list[Launch]], result: Result) -> None:
    """Every repeat must be cheaper than every fresh call, so that noise cannot decide."""
    least_fresh, most_repeated = min(map(busy_ms, fresh)), max(map(busy_ms, repeated))
    launches_fewer = max(map(len, repeated)) < min(map(len, fresh))
    on_cpu = result.device == "cpu"
    if on_cpu:
        # Times are rounded to microseconds, so an operator's last steps sometimes pass for launches of their own.
        launches_fewer &= all(sum(each.ms for each in without(call, repeat, lambda each: each.name)) > RESOLUTION_MS
                              for call in fresh for repeat in repeated)
    if (launches_fewer and most_repeated < 0.95 * least_fresh
            or traced_times_hold(result) and most_repeated < min(0.8 * least_fresh, least_fresh - RESOLUTION_MS)):
        find_remembered(least_fresh, most_repeated, result)


def judge_repeats_on_cpu(least_fresh_ms: float, most_repeated_ms: float, result: Result) -> None:
    """For work that a trace of the CPU does not show. Warm caches explain a small gain, so it must be large."""
    if most_repeated_ms < least_fresh_ms / 5:
        find_remembered(least_fresh_ms, most_repeated_ms, result)
