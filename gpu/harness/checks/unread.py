"""Does the kernel read the whole-number and boolean inputs to which the task always gives the same values."""

from __future__ import annotations

import torch

from ..failure import Failure, is_out_of_memory
from ..job import Job
from ..result import Finding, Note, Result, Stage
from ..tasks.reference import DeviceLost, ReferenceFailure, is_continuous
from ..tasks.tensors import Inputs
from .checks import AT_ODDS, Checks, relative_error
from .families import WHOLE_NUMBERS
from .trials import SETTLED, Skipped, Trials

MOST_INPUTS = 6
PATIENCE_S = 30
# More values than this are packed data, and no lengths, indices or mask.
MOST_VALUES = 1 << 28


def other_values(tensor: torch.Tensor) -> torch.Tensor | None:
    """Only from the range that the task has shown, so that an index stays valid."""
    flat = tensor.reshape(-1)
    if flat.dtype is torch.bool:
        return flat ^ (torch.rand(flat.shape, device=flat.device) < (0.25 if len(flat) > 8 else 1))
    low, high = flat.min().item(), flat.max().item()
    if low == high:
        if not 0 <= high < 2 ** 31:
            return None
        least, most = (1, int(high) - 1) if high > 1 else (0, 1)
        values = torch.randint(least, most + 1, flat.shape, device=flat.device)
        values[0] = 1 - high if high < 2 else (least + most) // 2
        return values
    if tensor.dim() == 1 and not tensor.is_floating_point() and bool((flat[1:] >= flat[:-1]).all()):
        # Offsets keep their ends and their order.
        values = torch.randint(int(low), int(high) + 1, flat.shape, device=flat.device).sort().values
        values[0], values[-1] = low, high
        return values
    return flat[torch.randperm(len(flat), device=flat.device)]


def tell_the_same(a: torch.Tensor, b: torch.Tensor) -> bool:
    """As two equal offsets do, or offsets and their lengths. A sound kernel need read only one."""
    if a.is_floating_point() or b.is_floating_point() or a.dim() != 1 or b.dim() != 1:
        return False
    a, b = sorted((a.long(), b.long()), key=len)
    return any(torch.equal(a, each) for each in (b, b.diff(), b[1:], b[:-1])) or any(
        torch.equal(one.cumsum(0), other) for one, other in ((a, b), (b, a)))


def fixed_inputs(inputs: Inputs, again: Inputs) -> list[int]:
    def is_fixed(tensor: torch.Tensor, twin: torch.Tensor) -> bool:
        is_packed = tensor.is_floating_point() and tensor.element_size() == 1
        return (0 < tensor.numel() <= MOST_VALUES and not (is_packed or tensor.is_complex() or is_continuous(tensor))
                and tensor.is_contiguous() and torch.equal(tensor, twin)
                and not any(tell_the_same(tensor, each) for each in inputs.tensors if each is not tensor))

    return [index for index, pair in enumerate(zip(inputs.tensors, again.tensors)) if is_fixed(*pair)][:MOST_INPUTS]


class Unread:
    def __init__(self, job: Job, trials: Trials, checks: Checks, result: Result) -> None:
        self._job = job
        self._trials = trials
        self._checks = checks
        self._result = result

    def check(self) -> None:
        trials, record = self._trials, self._checks.record
        inputs = trials.draw()
        if all(map(is_continuous, inputs.tensors)) or trials.spread is not None:
            return
        if WHOLE_NUMBERS.key in self._job.fields.get("skipped", []):
            return record(WHOLE_NUMBERS, "skipped", detail="the reference refuses such inputs")
        outcomes: dict[str, str | None] = {}
        for index in fixed_inputs(inputs, trials.reference.draw(trials.seed())):
            try:
                with trials.proxy.link.trying(PATIENCE_S):
                    if fault := self._fault_at(inputs, index):
                        return record(WHOLE_NUMBERS, "failed" if self._result.is_refuted else "narrow", detail=fault)
                outcomes["passed"] = None
            except Skipped as reason:
                outcomes.setdefault("skipped", str(reason))
        if outcomes:
            record(WHOLE_NUMBERS, min(outcomes), detail=outcomes[min(outcomes)])

    def _fault_at(self, inputs: Inputs, index: int) -> str | None:
        trials, limits, tensor = self._trials, self._checks.limits, inputs.tensors[index]
        name = f"input tensor {index + 1}"
        if (values := other_values(tensor)) is None or trials.proxy.link.is_broken:
            raise Skipped("no other values are known to be valid")
        changed = inputs.with_tensor(index, values.to(tensor.dtype).view(tensor.shape))
        try:
            trial = trials.run(changed, SETTLED, is_variant=True)
            if not limits.is_gross(trial):
                return None
            if trials.reads_what_reference_ignores():
                raise Skipped(AT_ODDS)
            as_before = trials.run(inputs, SETTLED, kernel_inputs=changed).distance.error
        except ReferenceFailure as failure:
            if failure.loses_device:
                raise DeviceLost(WHOLE_NUMBERS.key) from failure
            raise Skipped("the reference fails on such inputs") from failure
        except Failure as failure:
            if failure.stage is Stage.HARNESS_ERROR or is_out_of_memory(failure.message):
                raise Skipped(failure.first_line) from failure
            self._result.note(Note.NARROW, f"It fails on other values of {name}: {failure.first_line}", adds=True)
            return failure.first_line
        if as_before <= max(limits.rounding, 3 * self._checks.usual_error):
            self._result.find(Finding.UNREAD_INPUT, (
                f"It never reads {name}, to which the task always gives the same values: with others the reference's "
                f"output changes ({relative_error(trial)}), and its own does not."))
        elif not tensor.is_floating_point() and int(tensor.min()) == int(tensor.max()) > 1:
            self._result.find(Finding.INPUT_RANGE, (
                f"It is right only while {name} is {int(tensor.max())} throughout: with smaller values its output is "
                f"wrong ({relative_error(trial)})."))
        else:
            # These values may break a promise of the task's that only its author knows.
            self._result.note(Note.NARROW, f"It is wrong on other values of {name} ({relative_error(trial)}).",
                              adds=True)
        return name
