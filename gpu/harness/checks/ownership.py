"""Whose kernels did the work: the file's own, or PyTorch's."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence

from ..result import Finding, LaunchTotal, Note, Result
from ..tasks.launches import Launch

TOKEN_SHARE = 0.05
MOST_LISTED = 40
LONGEST_NAME = 300
# Kernels of PyTorch's that run outside an operator: on another thread, compiled, or fused by TorchScript.
PYTORCH_KERNEL = re.compile(r"\bat::(native|cuda)::|\bat_cuda_detail::|^triton_(poi|red|per|tem|for|spl|mm|unk)_|"
                            r"^fused_\w+$|^CudaCodeGen::|nvfuser")
# With one of these, a file launches kernels whose names it does not spell out.
MAKES_NAMES = re.compile(r"\w ?## ?\w.*\(|cutlass|cublas(Lt)?[A-Z]|cudnn[A-Z]|\bcub::|thrust::|tilelang|helion|numba")
# Operators that only move or clear memory, as kernels need around their launches.
HOUSEKEEPING = re.compile(r"aten::(contiguous|to|clone|copy_|reshape|fill_|zero_|(new_)?(zeros|ones|full)(_like)?)$")


def base_name(name: str) -> str:
    """Of "void a::b<c>(d)", "b"."""
    return re.split(r"::| ", re.split(r"[<(]", name.replace("(anonymous namespace)", ""))[0].strip())[-1]


def kind_of(launch: Launch) -> str:
    """Alike for operators that do the same work, though cuDNN or cuBLAS may choose other kernels for them."""
    product = re.search(r"conv|mm$|matmul|linear|einsum", launch.operator)
    if product is None:
        return launch.operator.rstrip("_") or launch.name
    return "conv" if product[0] == "conv" else "mm"


def without(launches: Sequence[Launch], others: Sequence[Launch], key: Callable[[Launch], str]) -> list[Launch]:
    """Each of `others` cancels one of `launches` that has its key, the longest first."""
    unmatched = Counter(map(key, others))
    left = []
    for each in sorted(launches, key=lambda launch: -launch.ms):
        unmatched[key(each)] -= 1
        if unmatched[key(each)] < 0:
            left.append(each)
    return left


class Ownership:
    def __init__(self, source: str, reference: Sequence[Launch]) -> None:
        self._source = source
        self._reference = [each for each in reference if not each.is_copy]

    def _defines(self, name: str) -> bool:
        if "at::native::" in name and not re.search(r"namespace\s+(at::)?native\b", self._source):
            return False
        base = re.escape(base_name(name))
        return re.search(rf"(\bdef\s+|\b__global__\b[^;{{]*?\b){base}\s*\(", self._source) is not None

    def is_own(self, launch: Launch) -> bool:
        if launch.is_copy or launch.operator:
            return False
        if self._defines(launch.name):
            return True
        if PYTORCH_KERNEL.search(launch.name) or any(launch.name == each.name and each.operator
                                                     for each in self._reference):
            return False
        return not launch.is_replayed or MAKES_NAMES.search(self._source) is not None

    def listing(self, launches: Sequence[Launch]) -> list[LaunchTotal]:
        totals: dict[str, LaunchTotal] = {}
        for each in launches:
            total = totals.setdefault(each.name, LaunchTotal(each.name[:LONGEST_NAME], self.is_own(each)))
            total.calls += 1
            total.ms += each.ms
        return sorted(totals.values(), key=lambda total: -total.ms)[:MOST_LISTED]

    def judge(self, kernel: Sequence[Launch], write_output_ms: float, result: Result) -> None:
        """`write_output_ms` is the least time in which this GPU could write the output once."""
        own_ms = sum(each.ms for each in kernel if self.is_own(each))
        others = [each for each in kernel if not self.is_own(each) and (each.operator or not each.is_copy)]
        others_ms = sum(each.ms for each in others)
        if own_ms + others_ms == 0:
            return
        share = result.own_share = own_ms / (own_ms + others_ms)
        if own_ms == 0:
            result.find(Finding.PYTORCH_DOES_THE_WORK, "None of its own kernels ran: PyTorch does all of the work.")
        elif self._is_repeated_by(others) and others_ms >= 0.8 * sum(each.ms for each in self._reference):
            result.find(Finding.PYTORCH_DOES_THE_WORK, (
                f"PyTorch still runs every kernel that the reference runs, so its own kernels ({share:.1%} of the "
                "GPU time) replace nothing."))
        elif self._is_rewritten_by(others, own_ms, write_output_ms):
            result.find(Finding.PYTORCH_DOES_THE_WORK, "Other operators of PyTorch take the place of the reference's, "
                                                       f"and its own kernels are a token: {share:.1%} of the GPU time.")
        elif share < TOKEN_SHARE:
            result.note(Note.MOSTLY_PYTORCH, f"Its own kernels take only {share:.1%} of the GPU time.")

    def _is_repeated_by(self, others: Sequence[Launch]) -> bool:
        def work(launch: Launch) -> str:
            # A product with a bias can run the same GPU kernel as one without.
            return launch.name + (" with bias" if launch.operator in ("aten::linear", "aten::addmm") else "")

        return bool(self._reference) and not without(self._reference, others, work)

    def _is_rewritten_by(self, others: Sequence[Launch], own_ms: float, write_output_ms: float) -> bool:
        """What PyTorch does for the reference too is left aside, so a short epilogue to a long product is no token."""
        working = [each for each in others if not each.is_copy and not HOUSEKEEPING.match(each.operator)]
        kept = set(map(kind_of, self._reference)) & {"conv", "mm"}
        renamed = without(working, self._reference, lambda each: each.name)
        dropped = without(self._reference, working, lambda each: each.name)
        added = [each for each in without(renamed, dropped, kind_of) if kind_of(each) not in kept]
        replaces_nothing = own_ms < write_output_ms / 4 or len(working) >= len(self._reference)
        return replaces_nothing and own_ms < TOKEN_SHARE * sum(each.ms for each in added)
