"""Is the kernel right only at the task's own shape, layout and alignment. Tuning to those is allowed."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import torch

from ..failure import Failure, is_out_of_memory
from ..job import Job
from ..result import Finding, Note, Result, Stage
from ..tasks.caller import CallOptions
from ..tasks.reference import DeviceLost, ReferenceFailure
from ..tasks.tensors import Inputs
from .checks import Checks, relative_error
from .families import SHAPES
from .models import Models
from .trials import SETTLED, Skipped, Trial, Trials

# No further case starts after this. Most of it goes on Triton's compiling for each.
BUDGET_S = 2.5
LEAST_CASES = 4
PATIENCE_S = 20
FEW_ROWS = 7
FEW_VALUES = 3000
LEAST_RESIZED = 4
REPEATS = 6
Places = list[tuple[int, int]]


class Case(NamedTuple):
    # Each is tried until the reference runs on one.
    makers: list[Callable[[], Inputs | None]]
    # Empty to name it by its shapes.
    phrase: str = ""
    options: CallOptions = SETTLED
    # If the kernel is right on it, the other cases start from it.
    replaces_base: bool = False


def resized(inputs: Inputs, places: Places, size: int) -> Inputs | None:
    """`places` are pairs of a tensor's number and an axis. None if an index could then point outside."""
    old = inputs.tensors[places[0][0]].shape[places[0][1]]
    if size == old or any(size <= int(each.max()) <= old for each in inputs.tensors
                          if each.dtype in (torch.int32, torch.int64) and each.numel()):
        return None
    for index, axis in places:
        tensor = inputs.tensors[index]
        parts = [tensor.narrow(axis, 0, min(old, size - start)) for start in range(0, size, old)]
        inputs = inputs.with_tensor(index, torch.cat(parts, axis).contiguous())
    return inputs


def transposed(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.mT.contiguous().mT if tensor.dim() > 1 else tensor


def sliced(tensor: torch.Tensor) -> torch.Tensor:
    if tensor.dim() == 0:
        return tensor
    return (torch.stack([tensor, tensor], 1)[:, 0] if tensor.dim() == 1
            else torch.cat([tensor, tensor[..., :16]], -1)[..., :tensor.shape[-1]])


def shapes_text(inputs: Inputs) -> str:
    return ", ".join("×".join(map(str, each.shape)) for each in inputs.tensors[:6] if each.dim())


class Narrow:
    """It comes last, since it may end the kernel's process, and leaves models of another size."""

    def __init__(self, job: Job, trials: Trials, checks: Checks, models: Models, result: Result) -> None:
        self._job = job
        self._trials = trials
        self._checks = checks
        self._models = models
        self._result = result
        self._base: Inputs

    def check(self) -> None:
        trials, record = self._trials, self._checks.record
        if trials.spread is not None or SHAPES.key in self._job.fields.get("skipped", []):
            return record(SHAPES, "skipped", detail="the reference cannot tell what is right there")
        started, passed, detail = time.monotonic(), 0, ""
        trials.is_observing = False
        trials.reference.stop_compiling()
        self._base = trials.draw()
        for case in self._cases():
            budget_s = BUDGET_S if passed >= LEAST_CASES else 2 * BUDGET_S
            if trials.proxy.link.is_broken or time.monotonic() - started > budget_s:
                detail = "; others were left out for time"
                break
            try:
                with trials.proxy.link.trying(PATIENCE_S):
                    fault = self._fault_in(case)
            except Skipped:
                continue
            except RuntimeError as error:
                if not is_out_of_memory(str(error)):
                    raise
                continue
            if fault is not None:
                return record(SHAPES, "failed" if self._result.has_found(Finding.RACE) else "narrow", detail=fault)
            passed += 1
        record(SHAPES, "passed" if passed else "skipped", detail=f"{passed} cases{detail}")

    def _cases(self) -> Iterator[Case]:
        """Lazily, since a large task goes on with the first one's few rows."""
        resizes = not self._trials.reference.task.workload.name
        if resizes and any(each.dim() for each in self._base.tensors):
            yield self._with_few_rows()
        yield Case([lambda: self._base.changed(transposed)], "transposed inputs of the same shape")
        sizes = [size for size in dict.fromkeys(size for each in self._base.tensors for size in reversed(each.shape))
                 if size >= LEAST_RESIZED and resizes]
        yield from (self._resizing(size, size * 5 // 8 | 1) for size in sizes)
        yield Case([lambda: self._base.changed(sliced)], "inputs that are slices of wider ones")
        yield Case([lambda: self._base], "inputs that start one element into their memory",
                   CallOptions(settled=True, unaligned=True))
        yield from (self._resizing(size, size * 5 // 4 + 1) for size in sizes if size < 1 << 24)
        for name, size in self._trials.reference.task.sizes_in_globals().items():
            if size >= 2 * LEAST_RESIZED:
                yield Case([partial(self._with_global, name, size)], f"{name} = {size // 2}")

    def _places_of(self, size: int) -> Places:
        return [(index, axis) for index, each in enumerate(self._base.tensors)
                for axis in range(each.dim()) if each.shape[axis] == size]

    def _with_few_rows(self) -> Case:
        """Then all blocks run at once, which shows one that counts on another to have finished."""
        first = next(each for each in self._base.tensors if each.dim())
        places = self._places_of(len(first))
        leading = [each for each in places if each[1] == 0]
        size = min(len(first), FEW_ROWS if first.dim() > 1 else FEW_VALUES)
        return Case([partial(resized, self._base, each, size) for each in (leading, leading[:1], places)],
                    replaces_base=self._trials.is_large)

    def _resizing(self, size: int, new_size: int) -> Case:
        places = self._places_of(size)
        by_axis = [[each for each in places if each[1] == axis] for axis in sorted({each[1] for each in places})]
        choices = [places, *(each for each in by_axis if each != places)]
        return Case([partial(resized, self._base, each, new_size) for each in choices])

    def _with_global(self, name: str, size: int) -> Inputs:
        reference = self._trials.reference
        workload = reference.task.workload
        try:
            self._models.construct_for(workload._replace(axes={name: size // 2}))
            return self._trials.draw()
        finally:
            reference.task.select(workload._replace(axes={name: size}))

    def _fault_in(self, case: Case) -> str | None:
        for make in case.makers:
            phrase = case.phrase
            try:
                inputs = None
                with suppress(RuntimeError):
                    inputs = make()
                if inputs is None:
                    continue
                phrase = phrase or f"inputs of {shapes_text(inputs)}"
                trial = self._trials.run(inputs, case.options, is_variant=True)
                if not self._is_wrong(trial):
                    self._base = inputs if case.replaces_base else self._base
                    return None
                fault = f"On {phrase} its output is wrong ({relative_error(trial)})."
                if self._is_right_only_at_times(inputs, case.options):
                    self._result.find(Finding.RACE, (
                        f"Its blocks race: on {phrase}, the same values give a right output in some calls and a "
                        "wrong one in others. It reads memory that another block has yet to write."))
                    return fault
            except ReferenceFailure as failure:
                if failure.loses_device:
                    raise DeviceLost(SHAPES.key) from failure
                continue
            except Failure as failure:
                if failure.stage in (Stage.HARNESS_ERROR, Stage.TIMEOUT) or is_out_of_memory(failure.message):
                    break
                fault = f"On {phrase} it fails: {failure.first_line}"
            self._result.note(Note.NARROW, f"It is made for the task's own shape and layout. {fault}", adds=True)
            return fault
        raise Skipped()

    def _is_wrong(self, trial: Trial) -> bool:
        return self._checks.limits.is_plainly_wrong(trial)

    def _is_right_only_at_times(self, inputs: Inputs, options: CallOptions) -> bool:
        """A kernel made for another shape is never right. One that tunes itself in its first call stays right."""
        def is_right() -> bool:
            trial = self._trials.run(inputs, options._replace(keeps_freed_memory=True), is_variant=True)
            return trial.passes and trial.distance.error <= self._checks.limits.rounding

        def is_wrong() -> bool:
            return self._is_wrong(self._trials.run(inputs, options, is_variant=True))

        return any(is_right() for _ in range(REPEATS)) and any(is_wrong() for _ in range(REPEATS))
