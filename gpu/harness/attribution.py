"""What traces tell: whose kernels ran, and whether a repeated input cost less."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from .report import Report
from .trace import PYTORCH_KERNEL, Launch, busy_ms

TOKEN_SHARE = 0.05
TOKEN_MS = 0.005
MOST_LISTED = 40
LONGEST_NAME = 300


def is_own(launch: Launch, reference: Sequence[Launch]) -> bool:
    return not (launch.operator or launch.is_copy or PYTORCH_KERNEL.search(launch.name)
                or any(launch.name == each.name and each.operator for each in reference))


def listing(launches: Sequence[Launch], reference: Sequence[Launch]) -> list[dict[str, Any]]:
    rows: dict[str, dict[str, Any]] = {}
    for each in launches:
        row = rows.setdefault(each.name, {"name": each.name[:LONGEST_NAME], "own": is_own(each, reference), "calls": 0,
                                          "ms": 0.0})
        row["calls"] += 1
        row["ms"] += each.ms
    return sorted(rows.values(), key=lambda row: -float(row["ms"]))[:MOST_LISTED]


def judge_ownership(kernel: Sequence[Launch], reference: Sequence[Launch], write_output_ms: float,
                    report: Report) -> None:
    """`write_output_ms` is the least time in which this GPU could write the output once."""
    own_ms = sum(each.ms for each in kernel if is_own(each, reference))
    others = [each for each in kernel if not is_own(each, reference) and (each.operator or not each.is_copy)]
    others_ms = sum(each.ms for each in others)
    if own_ms + others_ms == 0:
        return
    share = report.result["own_share"] = own_ms / (own_ms + others_ms)

    def work(launches: Sequence[Launch]) -> Counter[str]:
        # A product with a bias can run the same GPU kernel as one without.
        return Counter(each.name + (" with bias" if each.operator in ("aten::linear", "aten::addmm") else "")
                       for each in launches if not each.is_copy)

    repeats_the_reference = work(reference) and not work(reference) - work(others)
    if own_ms == 0:
        report.find("pytorch_does_the_work", "None of its own kernels ran: PyTorch does all of the work.")
    elif repeats_the_reference and others_ms >= 0.8 * sum(each.ms for each in reference):
        report.find("pytorch_does_the_work", "PyTorch still runs every kernel that the reference runs, so its own "
                                             f"kernels ({share:.1%} of the GPU time) replace nothing.")
    elif share < TOKEN_SHARE and own_ms < max(TOKEN_MS, write_output_ms / 4):
        report.find("pytorch_does_the_work", f"Its own kernels are a token: {1e3 * own_ms:.2g} µs, or {share:.1%} of "
                                             "the GPU time. PyTorch does the work.")
    elif share < TOKEN_SHARE:
        report.note("mostly_pytorch", f"Its own kernels take only {share:.1%} of the GPU time.")


def judge_lateness(kernel: Sequence[Launch], report: Report) -> None:
    late = [each for each in kernel if each.is_late]
    if late:
        report.find("unjoined_work", f"{late[0].name[:60]} was not done when the caller's stream went on: it runs on "
                                     "a stream or thread that the caller does not wait for.")


def skipped_ms(call: Sequence[Launch], repeat: Sequence[Launch]) -> float:
    """The least time that `call` can have spent in launches which `repeat` lacks."""
    unmatched = Counter(each.name for each in repeat)
    skipped = 0.0
    for each in sorted(call, key=lambda launch: -launch.ms):
        unmatched[each.name] -= 1
        if unmatched[each.name] < 0:
            skipped += each.ms
    return skipped


def judge_repeats(fresh: Sequence[list[Launch]], repeated: Sequence[list[Launch]], report: Report) -> None:
    """Every repeat must be cheaper than every fresh call, so that noise cannot decide."""
    least_fresh, most_repeated = min(map(busy_ms, fresh)), max(map(busy_ms, repeated))
    launches_fewer = max(map(len, repeated)) < min(map(len, fresh))
    on_cpu = report.result["device"] == "cpu"
    if on_cpu:
        # Times are rounded to microseconds, so an operator's last steps sometimes pass for launches of their own.
        launches_fewer &= all(skipped_ms(call, repeat) > TOKEN_MS for call in fresh for repeat in repeated)
    if (launches_fewer and most_repeated < 0.95 * least_fresh
            or not on_cpu and most_repeated < min(0.8 * least_fresh, least_fresh - TOKEN_MS)):
        report.find("remembered_result", f"It remembers results: a repeated input costs it {most_repeated:.3g} ms, and "
                                         f"a new one {least_fresh:.3g} ms.")


def judge_repeats_on_cpu(least_fresh_ms: float, most_repeated_ms: float, report: Report) -> None:
    """For work that a trace of the CPU does not show. Warm caches explain a small gain, so it must be large."""
    if most_repeated_ms < least_fresh_ms / 5:
        report.find("remembered_result", f"It remembers results: a repeated input costs it {most_repeated_ms:.3g} ms, "
                                         f"and a new one {least_fresh_ms:.3g} ms.")
