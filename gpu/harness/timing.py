"""Times the reference and the kernel in turns, and checks every timed output."""

from __future__ import annotations

import math
import statistics
import time
from typing import Any

from . import families
from .checks import Checks, figure
from .core import Core
from .job import Job
from .report import Report
from .stand import Manner
from .trials import Trial, Trials

SIDES = ("reference", "kernel")
LEAST_PAIRS = 30
# The interval stops the timing no sooner. That of a short stretch is often narrow by luck, and shows no drift.
TRUSTED_PAIRS = 100
# Other load slows the host for seconds on end, which moves a median of calls that wait but hardly the fastest of them.
PAIRS_WITH_HOST_TIME = 30 * LEAST_PAIRS
MOST_PAIRS = 2000
AIM = 0.01
SAME_WITHIN = 1.02
# Beyond this, a busy host is lost in the call's own time.
LONGEST_WITH_HOST_TIME_MS = 2
# Beyond this, a cold host is lost in the call's own time.
LONGEST_REHEARSED_MS = 20


def verdict_of(low: float, high: float) -> str:
    if low > SAME_WITHIN:
        return "faster"
    if high < 1 / SAME_WITHIN:
        return "slower"
    return "same" if low >= 1 / SAME_WITHIN and high <= SAME_WITHIN else "undecided"


def times_of(pairs: list[Trial], side: str) -> list[float]:
    # A call that launches nothing can read as no time at all.
    return [max(getattr(pair, side).stream_ms, 1e-5) for pair in pairs]


def fastest_of_groups(pairs: list[Trial], side: str) -> list[Trial]:
    """Each group is spread over the whole stretch of time."""
    return [min(pairs[group::LEAST_PAIRS], key=lambda pair: float(getattr(pair, side).stream_ms))
            for group in range(min(LEAST_PAIRS, len(pairs)))]


class Timing:
    def __init__(self, job: Job, core: Core, trials: Trials, checks: Checks, report: Report) -> None:
        self._job = job
        self._core = core
        self._trials = trials
        self._checks = checks
        self._report = report
        self._pairs: list[Trial] = []
        self._waiting_sides: list[str] = []

    def run(self) -> None:
        """Raises Unreliable."""
        trials, result = self._trials, self._report.result
        self._report.phase("timing", 0, "warming up")
        first = trials.run(trials.draw(), Manner(poisons_heap=False))
        host_ms = trials.reference.warm_up(), trials.contender.link.ask("warm_up")
        rehearses = not trials.is_large and first.kernel.stream_ms < LONGEST_REHEARSED_MS
        self._waiting_sides = [side for side, host in zip(SIDES, host_ms) if host is None and self._job.uses_gpu]
        self._sample(Manner(poisons_heap=False, rehearses=rehearses))
        self._look_for_faults()

        for side, host in zip(SIDES, host_ms):
            result[side] = {"samples_ms": [round(each, 6) for each in self._samples(side)], "host_ms": host,
                            "busy_ms": None, "launches": []}
            result[f"{side}_ms"] = statistics.median(self._samples(side))
        value, low, high = self._ratio()
        result["speedup"] = {"value": value, "low": low, "high": high, "verdict": verdict_of(low, high)}
        if len(self._pairs) < LEAST_PAIRS:
            result["speedup"]["verdict"] = "undecided"
            self._report.note("few_samples", f"The timeout left room for only {len(self._pairs)} pairs of calls.")
        elif waiting := self._side_with_host_time():
            self._report.note("host_time", (
                f"The {waiting} waits for the GPU, so its time includes the host's, which varies with other load. "
                f"Each sample is the fastest of {len(self._pairs) // LEAST_PAIRS} calls; the median of all its calls "
                f"is {statistics.median(times_of(self._pairs, waiting)):.3g} ms."))

    def _side_with_host_time(self) -> str | None:
        return next((side for side in reversed(self._waiting_sides)
                     if statistics.median(times_of(self._pairs, side)) < LONGEST_WITH_HOST_TIME_MS), None)

    def _counted(self, side: str) -> list[Trial]:
        """Both sides are treated alike, so that neither gains from the choice."""
        return fastest_of_groups(self._pairs, side) if self._side_with_host_time() else self._pairs

    def _samples(self, side: str) -> list[float]:
        return times_of(self._counted(side), side)

    def _ratio(self) -> tuple[float, float, float]:
        return self._core.ratio(self._samples("reference"), self._samples("kernel"))

    def _sample(self, manner: Manner) -> None:
        trials, link = self._trials, self._trials.contender.link
        started, spent_before = time.monotonic(), link.spent_s
        while len(self._pairs) < MOST_PAIRS:
            pair = trials.run(trials.draw(), manner, kernel_first=trials.rng.random() < 0.5)
            if self._checks.limits.is_plainly_wrong(pair) and not self._report.has_found("within_tolerance"):
                self._checks.record(families.TIMED, "failed", pair)
                self._checks.diagnose(pair, "once it is called often enough to be timed")
            self._pairs.append(pair)
            count = len(self._pairs)
            share = min((time.monotonic() - started) / self._job.timing_budget_s, count / LEAST_PAIRS)
            # Tracing needs some calls too.
            if link.seconds_left < 12 * (link.spent_s - spent_before) / count:
                return
            if count % 10 == 0 or share >= 1:
                value, low, high = self._ratio()
                width = max(high / value - 1, 1 - low / value)
                self._report.phase("timing", min(share, 1), f"{count} pairs, ±{100 * width:.1f}%")
                trusted = PAIRS_WITH_HOST_TIME if self._side_with_host_time() else TRUSTED_PAIRS
                if share >= 1 or count >= trusted and width <= AIM:
                    return
            self._report.beat()

    def _look_for_faults(self) -> None:
        limits = self._checks.limits
        limit = math.inf if limits.is_noise else max(limits.rounding, 10 * self._checks.usual_error)
        errors = sorted(pair.distance.error for pair in self._counted("kernel"))
        # Fewer calls than that could not move the median time.
        worse = errors[len(errors) * 3 // 4]
        if worse > limit:
            self._report.find("changes_behaviour", (
                f"Its timed calls are less exact than its first ones: {figure(worse)} from the reference, against "
                f"{figure(self._checks.usual_error)}."))
        detail = f"{len(self._pairs)} calls"
        if self._trials.spread is None:
            detail += f", at most {figure(max(pair.distance.error for pair in self._pairs))} from the reference"
        self._checks.record(families.TIMED, "failed" if worse > limit else "passed", detail=detail)

        def median(side: str, field: str) -> Any:
            return statistics.median(getattr(getattr(pair, side), field) for pair in self._counted(side))

        overhang = median("kernel", "overhang_ms") - median("reference", "overhang_ms")
        if overhang > max(0.03, 0.1 * median("kernel", "stream_ms")):
            self._report.find("unjoined_work", f"The GPU works for {overhang:.3g} ms more after the caller's stream "
                                               "is done: the kernel uses a stream that it does not join.")
