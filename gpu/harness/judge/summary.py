"""Makes one result of those of a solution's workloads."""

from __future__ import annotations

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import replace

from ..result import (OF_ONE_WORKLOAD, VOID_THE_TIME, Check, Note, Remark, Result, Side, Speedup, Stage, axes_text,
                      conclusion_of)

# The first of these that any workload has is the solution's.
STAGES = (Stage.WRONG_OUTPUT, Stage.REJECTED, Stage.COMPILE_ERROR, Stage.RUNTIME_ERROR, Stage.TIMEOUT, Stage.CORRECT,
          Stage.HARNESS_ERROR)
# Of a check, likewise.
OUTCOMES = ("failed", "narrow", "passed", "skipped")
Mean = Callable[[Sequence[float]], float]
MEANS_BY_RANKING: dict[str, Mean] = {"geom": statistics.geometric_mean, "mean": statistics.fmean,
                                     "last": lambda times: times[-1]}


def at(workload: Result, message: str | None) -> str:
    return f"At {axes_text(workload.axes or {}) or workload.name}: {message}"


def summarise(whole: Result, ranking: str) -> None:
    workloads = whole.workloads
    worst = min(workloads, key=lambda each: (STAGES.index(each.stage), each.problem is None))
    whole.stage, whole.line, whole.problem = worst.stage, worst.line, worst.problem
    whole.message = worst.message and at(worst, worst.message)
    whole.tolerance, whole.rule, whole.build_error = worst.tolerance, worst.rule, worst.build_error
    whole.conditions = next((each for each in workloads if each.kernel), worst).conditions
    profiles = [each.profile for each in workloads if each.profile]
    whole.profile = next(iter([each for each in profiles if each.is_detailed] + profiles[-1:]), None)
    whole.findings, whole.notes = (gathered(workloads, name) for name in ("findings", "notes"))
    whole.checks = gathered_checks(workloads)
    for workload in workloads:
        held = [*OF_ONE_WORKLOAD, *(each.kind for each in workload.findings)]
        workload.findings += [each for each in whole.findings if each.kind not in held]
        if workload.has_found(*VOID_THE_TIME):
            workload.void_the_time()
    not_run = [each for each in workloads if each.stage is Stage.HARNESS_ERROR]
    if not_run and whole.stage is not Stage.HARNESS_ERROR:
        whole.note(Note.WORKLOADS_NOT_RUN, f"{len(not_run)} of {len(workloads)} workloads could not be run. "
                                           f"{at(not_run[0], not_run[0].message)}")
    timed = [each for each in workloads if each.timed and each.stage is not Stage.HARNESS_ERROR]
    ranked = [each for each in workloads if each.timed][-1:] if ranking == "last" else timed
    # The mean of the rest would flatter a kernel that fails somewhere.
    if whole.stage is Stage.CORRECT and ranked and all(each.kernel_ms for each in ranked):
        combine_times(whole, ranked, ranking)


def gathered(workloads: list[Result], name: str) -> list[Remark]:
    """The first of each kind. It names its workload, unless all that ran say the same."""
    first: dict[object, Remark] = {}
    for workload in workloads:
        for remark in getattr(workload, name):
            is_of_all = all(remark in getattr(each, name) for each in workloads if each.stage is Stage.CORRECT)
            message = remark.message if is_of_all else at(workload, remark.message)
            first.setdefault(remark.kind, replace(remark, message=message))
    return list(first.values())


def gathered_checks(workloads: list[Result]) -> list[Check]:
    by_family: dict[str, list[Check]] = {}
    for check in (each for workload in workloads for each in workload.checks):
        by_family.setdefault(check.family, []).append(check)
    gathered = []
    for checks in by_family.values():
        worst = min(checks, key=lambda each: (OUTCOMES.index(each.outcome), -(each.kernel_error or 0)))
        count = sum(each.outcome == worst.outcome for each in checks)
        reason = f"; {worst.detail}" if worst.detail and worst.outcome != "passed" else ""
        gathered.append(replace(worst, detail=f"at {count} of {len(workloads)} workloads{reason}"))
    return gathered


def combine_times(whole: Result, ranked: list[Result], ranking: str) -> None:
    def combined(times: list[float | None]) -> float | None:
        return MEANS_BY_RANKING[ranking]([each for each in times if each]) if all(times) else None

    def side_of(sides: list[Side]) -> Side:
        return Side([], None, combined([each.call_ms for each in sides]),
                    peak_bytes=max((each.peak_bytes for each in sides if each.peak_bytes is not None), default=None))

    whole.reference_ms = combined([each.reference_ms for each in ranked])
    whole.kernel_ms = combined([each.kernel_ms for each in ranked])
    whole.reference = side_of([each.reference for each in ranked if each.reference])
    whole.kernel = side_of([each.kernel for each in ranked if each.kernel])
    whole.own_share = min((each.own_share for each in ranked if each.own_share is not None), default=None)
    weights = [each.kernel_ms or 0 if ranking == "mean" else 1 for each in ranked]
    whole.speedup = speedup_of(whole.reference_ms, whole.kernel_ms, [each.speedup for each in ranked], weights)
    whole.call_speedup = speedup_of(whole.reference.call_ms, whole.kernel.call_ms,
                                    [each.call_speedup for each in ranked], weights)


def speedup_of(reference_ms: float | None, kernel_ms: float | None, parts: list[Speedup],
               weights: Sequence[float]) -> Speedup:
    """The workloads are timed apart, so the relative widths of their intervals add as independent errors do."""
    if not reference_ms or not kernel_ms:
        return Speedup()
    value = reference_ms / kernel_ms
    below, above = (math.hypot(*(weight / sum(weights) * math.log(getattr(each, end) / each.value)
                                 for each, weight in zip(parts, weights))) for end in ("low", "high"))
    low, high = value / math.exp(below), value * math.exp(above)
    return Speedup(value, low, high, conclusion_of(low, high))
