"""Times the reference and the kernel in turns, and checks every timed output."""

from __future__ import annotations

import math
import statistics
import time
from collections.abc import Callable

from ..checks import families, hidden_work
from ..checks.allowance import Allowance
from ..checks.checks import Checks, figure
from ..checks.trials import Trial, Trials
from ..core import Core
from ..job import Job
from ..report import Report
from ..result import Finding, Note, Result, Side, Speedup, conclusion_of
from ..tasks.caller import CallOptions

SIDES = ("reference", "kernel")
LEAST_PAIRS = 30
# The interval of a short stretch is often narrow by luck, so with fewer pairs it must be half as wide.
TRUSTED_PAIRS = 100
# Other load slows the host for seconds on end, which moves a median of calls that wait but hardly the fastest of them.
PAIRS_WITH_HOST_TIME = 30 * LEAST_PAIRS
MOST_PAIRS = 2000
AIM = 0.01
# Calls this brief vary by the grain of the clock, which a batch does not wait to even out.
BRIEF_MS = 0.05
MOST_BRIEF_PAIRS = 60
# Beyond this, a busy host is lost in the call's own time.
LONGEST_WITH_HOST_TIME_MS = 2
# Beyond this, a cold host is lost in the call's own time.
LONGEST_REHEARSED_MS = 20
BURSTS = 12
# Fewer will do once they have taken this long, since in long calls the launch hardly counts.
LEAST_BURSTS = 5
ENOUGH_BURSTS_S = 0.3
# A slow reference would take minutes over a task's many workloads, so each stops early after this long.
LONGEST_AT_ONE_OF_MANY_S = 5
# Of the allowance, for the pairs and for the bursts.
SHARE_FOR_PAIRS = 0.25
SHARE_FOR_BURSTS = 0.1
FEWEST_SAMPLES = 3
# A timing that goes on for longer gives an estimate first.
ESTIMATE_AFTER_S = 1


def times_of(pairs: list[Trial], side: str) -> list[float]:
    # A call that launches nothing can read as no time at all.
    return [max(getattr(pair, side).stream_ms, 1e-5) for pair in pairs]


def fastest_of_groups(pairs: list[Trial], side: str) -> list[Trial]:
    """Each group is spread over the whole stretch of time."""
    return [min(pairs[group::LEAST_PAIRS], key=lambda pair: float(getattr(pair, side).stream_ms))
            for group in range(min(LEAST_PAIRS, len(pairs)))]


class Timing:
    def __init__(self, job: Job, core: Core, trials: Trials, checks: Checks, report: Report,
                 result: Result) -> None:
        self._job = job
        self._core = core
        self._trials = trials
        self._checks = checks
        self._report = report
        self._result = result
        self._budget_s = job.timing_budget_s / sum(each.is_timed for each in trials.reference.workloads)
        self._pairs: list[Trial] = []
        self._waiting_sides: list[str] = []
        self._host_ms: tuple[float | None, float | None] = None, None

    def run(self, allowance: Allowance, announce: Callable[[], None]) -> None:
        """Raises Unreliable."""
        trials, result = self._trials, self._result
        self._report.phase("timing", 0, "warming up")
        first = trials.run(trials.draw(), CallOptions(poisons_heap=False))
        self._host_ms = trials.reference.warm_up(), trials.proxy.link.ask("warm_up")
        rehearses = not trials.is_large and first.kernel.stream_ms < LONGEST_REHEARSED_MS
        self._waiting_sides = [side for side, host in zip(SIDES, self._host_ms)
                               if host is None and self._job.uses_gpu]
        try:
            self._sample(CallOptions(poisons_heap=False, rehearses=rehearses), SHARE_FOR_PAIRS * allowance.limit_s,
                         announce)
        finally:
            # An estimate must not outlast a timing that fails.
            result.void_the_time()
        self._look_for_less_exact_calls()

        reference, kernel, reference_ms, kernel_ms = self._record_times()
        hidden_work.judge_overhang(self._overhang_ms("kernel") - self._overhang_ms("reference"), kernel_ms, result)
        if self._job.uses_gpu:
            self._time_calls(reference, kernel, kernel_ms, SHARE_FOR_BURSTS * allowance.limit_s)
        else:
            # The CPU has no launch to leave out.
            reference.call_ms, kernel.call_ms, result.call_speedup = reference_ms, kernel_ms, result.speedup
        if len(self._pairs) < LEAST_PAIRS:
            result.speedup.verdict = "undecided"
            self._result.note(Note.FEW_SAMPLES, f"There was time for only {len(self._pairs)} pairs of calls.")
        elif waiting := self._side_with_host_time():
            self._result.note(Note.HOST_TIME, (
                f"The {waiting} waits for the GPU, so its time includes the host's, which varies with other load. "
                f"Each sample is the fastest of {len(self._pairs) // LEAST_PAIRS} calls; the median of all its calls "
                f"is {statistics.median(times_of(self._pairs, waiting)):.3g} ms."))

    def _record_times(self) -> tuple[Side, Side, float, float]:
        result = self._result
        reference, kernel = result.reference, result.kernel = [
            Side([round(each, 6) for each in self._samples(side)], host, overhang_ms=self._overhang_ms(side))
            for side, host in zip(SIDES, self._host_ms)]
        reference_ms, kernel_ms = result.reference_ms, result.kernel_ms = [
            statistics.median(self._samples(side)) for side in SIDES]
        result.speedup = self._speedup(self._samples("reference"), self._samples("kernel"))
        return reference, kernel, reference_ms, kernel_ms

    def _is_late(self, started: float, samples: int, longest_s: float) -> bool:
        if len(self._trials.reference.workloads) > 1:
            longest_s = min(longest_s, max(LONGEST_AT_ONE_OF_MANY_S, 2 * self._budget_s))
        return samples >= FEWEST_SAMPLES and time.monotonic() - started > longest_s

    def _time_calls(self, reference: Side, kernel: Side, kernel_ms: float, longest_s: float) -> None:
        link = self._trials.proxy.link
        theirs: list[float] = []
        ours: list[float] = []
        started = time.monotonic()
        # Tracing needs some calls too.
        while (len(ours) < BURSTS and link.seconds_left > 12 * kernel_ms / 1e3
               and not self._is_late(started, len(ours), longest_s)):
            theirs.append(self._trials.reference.time_calls())
            ours.append(link.ask("time_calls"))
            if self._job.is_in_batch and len(ours) >= LEAST_BURSTS and time.monotonic() - started > ENOUGH_BURSTS_S:
                break
        if ours:
            reference.call_ms, kernel.call_ms = statistics.median(theirs), statistics.median(ours)
            self._result.call_speedup = self._speedup(theirs, ours)

    def _speedup(self, reference_ms: list[float], kernel_ms: list[float]) -> Speedup:
        value, low, high = self._core.ratio(reference_ms, kernel_ms)
        return Speedup(value, low, high, conclusion_of(low, high))

    def _overhang_ms(self, side: str) -> float:
        return float(statistics.median(getattr(pair, side).overhang_ms for pair in self._counted(side)))

    def _side_with_host_time(self) -> str | None:
        return next((side for side in reversed(self._waiting_sides)
                     if statistics.median(times_of(self._pairs, side)) < LONGEST_WITH_HOST_TIME_MS), None)

    def _counted(self, side: str) -> list[Trial]:
        """Both sides are treated alike, so that neither gains from the choice."""
        return fastest_of_groups(self._pairs, side) if self._side_with_host_time() else self._pairs

    def _samples(self, side: str) -> list[float]:
        return times_of(self._counted(side), side)

    def _sample(self, options: CallOptions, longest_s: float, announce: Callable[[], None]) -> None:
        trials, link = self._trials, self._trials.proxy.link
        started, spent_before = time.monotonic(), link.spent_s
        while len(self._pairs) < MOST_PAIRS:
            pair = trials.run(trials.draw(), options, kernel_first=trials.rng.random() < 0.5)
            if self._checks.limits.is_plainly_wrong(pair) and not self._result.has_found(Finding.WITHIN_TOLERANCE):
                self._checks.record(families.TIMED, "failed", pair)
                self._checks.diagnose(pair, "once it is called often enough to be timed")
            self._pairs.append(pair)
            count = len(self._pairs)
            share = min((time.monotonic() - started) / self._budget_s, count / LEAST_PAIRS)
            # Tracing needs some calls too.
            if (link.seconds_left < 12 * (link.spent_s - spent_before) / count
                    or self._is_late(started, count, longest_s)):
                return
            if count % 10 == 0 or share >= 1:
                value, low, high = self._core.ratio(self._samples("reference"), self._samples("kernel"))
                width = max(high / value - 1, 1 - low / value)
                self._report.phase("timing", min(share, 1), f"{count} pairs, ±{100 * width:.1f}%")
                if share >= 1 or self._is_clear(width):
                    return
                if self._result.kernel_ms is None and time.monotonic() - started > ESTIMATE_AFTER_S:
                    self._record_times()
                    announce()
            self._report.beat()

    def _is_clear(self, width: float) -> bool:
        count = len(self._pairs)
        if self._side_with_host_time():
            return count >= PAIRS_WITH_HOST_TIME and width <= AIM
        if not self._job.is_in_batch:
            return count >= LEAST_PAIRS and width <= (AIM if count >= TRUSTED_PAIRS else AIM / 2)
        is_brief = min(statistics.median(self._samples(side)) for side in SIDES) < BRIEF_MS
        return count >= LEAST_PAIRS and width <= AIM or is_brief and count >= MOST_BRIEF_PAIRS

    def _look_for_less_exact_calls(self) -> None:
        limits = self._checks.limits
        limit = math.inf if limits.is_noise else max(limits.rounding, 10 * self._checks.usual_error)
        errors = sorted(pair.distance.error for pair in self._counted("kernel"))
        # Fewer calls than that could not move the median time.
        worse = errors[len(errors) * 3 // 4]
        if worse > limit:
            self._result.find(Finding.CHANGES_BEHAVIOUR, (
                f"Its timed calls are less exact than its first ones: {figure(worse)} from the reference, against "
                f"{figure(self._checks.usual_error)}."))
        detail = f"{len(self._pairs)} calls"
        if self._trials.spread is None:
            detail += f", at most {figure(max(pair.distance.error for pair in self._pairs))} from the reference"
        self._checks.record(families.TIMED, "failed" if worse > limit else "passed", detail=detail)
