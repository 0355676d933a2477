"""Reads from the profiler's events what one call ran, and for whom."""

from __future__ import annotations

import bisect
import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

CORE_PREFIX = "kernelscope_"


class Launch(NamedTuple):
    name: str
    ms: float
    # The outermost PyTorch operator that launched it; empty if none did.
    operator: str = ""
    is_copy: bool = False
    # It had not ended when the caller's stream went on.
    is_late: bool = False
    start_ms: float = 0
    # A CUDA graph launched it, which hides the operator.
    is_replayed: bool = False
    grid: list[int] | None = None
    block: list[int] | None = None
    registers: int | None = None
    shared_bytes: int | None = None


def end_of(event: dict[str, Any]) -> float:
    return float(event["ts"] + event["dur"])


def outermost_operators(events: list[dict[str, Any]]) -> list[dict[str, Any]]:
    outermost: list[dict[str, Any]] = []
    ends: dict[Any, float] = {}
    # A PyTorch built without Kineto gives no category.
    operators = [each for each in events
                 if each.get("cat", "cpu_op") == "cpu_op" and each.get("name", "").startswith("aten::")]
    for operator in sorted(operators, key=lambda each: (each["ts"], -each["dur"])):
        if operator["ts"] >= ends.get(operator["tid"], 0):
            outermost.append(operator)
            ends[operator["tid"]] = end_of(operator)
    return outermost


def gpu_launches(events: list[dict[str, Any]]) -> list[Launch]:
    """All that was launched after the core's flush, apart from the core's own kernels."""
    def correlation(event: dict[str, Any]) -> int:
        return int(event["args"]["correlation"])

    work = sorted((each for each in events if each.get("cat") in ("kernel", "gpu_memcpy", "gpu_memset")),
                  key=correlation)
    flush = next((each for each in work if each["name"] == CORE_PREFIX + "flush"), None)
    marker = next((each for each in work if each["name"] == CORE_PREFIX + "checksum"), None)
    if flush is None or marker is None:
        return []
    requests = {correlation(each): each for each in events if each.get("cat") in ("cuda_runtime", "cuda_driver")}
    operators = outermost_operators(events)
    starts = [each["ts"] for each in operators]
    # Those of several threads may overlap.
    reaching_furthest = list(itertools.accumulate(operators, lambda a, b: max(a, b, key=end_of)))

    def operator_of(event: dict[str, Any]) -> str:
        request = requests.get(correlation(event))
        if request is None or not (before := bisect.bisect_right(starts, request["ts"])):
            return ""
        longest = reaching_furthest[before - 1]
        return str(longest["name"]) if request["ts"] <= end_of(longest) else ""

    slack_us = 2
    return [Launch(each["name"], each["dur"] / 1e3, operator_of(each), each["cat"] != "kernel",
                   correlation(each) > correlation(marker) or end_of(each) > marker["ts"] + slack_us,
                   (each["ts"] - flush["ts"]) / 1e3,
                   "GraphLaunch" in requests.get(correlation(each), {}).get("name", ""),
                   *map(each["args"].get, ("grid", "block", "registers per thread", "shared memory")))
            for each in work if correlation(each) > correlation(flush) and not each["name"].startswith(CORE_PREFIX)]


def cpu_launches(events: list[dict[str, Any]]) -> list[Launch]:
    operators = outermost_operators(events)
    callers_own = ("aten::to", "aten::resolve_conj", "aten::resolve_neg", "aten::detach")
    return [Launch(each["name"], each["dur"] / 1e3, each["name"], start_ms=(each["ts"] - operators[0]["ts"]) / 1e3)
            for each in operators if each["name"] not in callers_own]


def busy_ms(launches: Sequence[Launch]) -> float:
    """The time during which at least one of them ran."""
    busy, until = 0.0, -float("inf")
    for each in sorted(launches, key=lambda launch: launch.start_ms):
        busy += max(0.0, each.start_ms + each.ms - max(each.start_ms, until))
        until = max(until, each.start_ms + each.ms)
    return busy
