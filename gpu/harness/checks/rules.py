"""A task's own rule for what is right, which takes the place of allclose."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import torch

from ..failure import Failure, is_out_of_memory, summary
from ..job import LENIENT_TOLERANCE
from ..kinds.task import Tolerance
from ..result import Stage
from ..tasks.reference import Reference, ReferenceFailure
from ..tasks.tensors import Inputs, leaves_of, map_leaves, widened
from .distance import chunks, distance
from .slices import wrong_slices

# An answer that is further from the reference's, and that the task accepts, is another right one.
SAME_ANSWER_WITHIN = 1e-2
LONGEST_OBJECTION = 400
Tensors = list[torch.Tensor]


class Ruling(NamedTuple):
    # The kernel's, with the reference's values wherever the rule leaves them open.
    outputs: Tensors
    objection: str | None = None
    outliers: int = 0
    is_another_answer: bool = False


class ToleranceRule:
    def __init__(self, tolerances: list[Tolerance]) -> None:
        self._tolerances = tolerances
        first = max(tolerances, key=lambda each: each.atol)
        self.tolerance = max(first.atol, first.rtol)
        self.text = f"atol {first.atol:g}, rtol {first.rtol:g}"
        if first.matched_share < 1:
            self.text += f" for {100 * first.matched_share:g}% of the values"

    def apply(self, inputs: Inputs, actual: Tensors, expected: Tensors, form: str | None, is_usual: bool) -> Ruling:
        if form is not None:
            raise Failure(Stage.WRONG_OUTPUT, form)
        rulings = [self._apply_to(*each, is_usual) for each in zip(actual, expected, self._tolerances)]
        objection = next((each.objection for each in rulings if each.objection), None)
        return Ruling([each.outputs[0] for each in rulings], objection, sum(each.outliers for each in rulings))

    @staticmethod
    def _apply_to(actual: torch.Tensor, expected: torch.Tensor, rule: Tolerance, is_usual: bool) -> Ruling:
        if expected.numel() == 0:
            return Ruling([actual])
        masks, facts = [], []
        for got, wanted in zip(chunks(actual), chunks(expected)):
            got, wanted = got.double(), wanted.double()
            is_same = (got == wanted) | got.isnan() & wanted.isnan()
            gap = (got - wanted).abs_().nan_to_num_(torch.inf, torch.inf).masked_fill_(is_same, 0)
            masks.append(gap > rule.atol + rule.rtol * wanted.abs().nan_to_num_(0, 0))
            is_barred = ~got.isfinite() & ~(got.isneginf() & rule.allows_negative_infinity)
            facts.append(torch.stack([gap.max(), masks[-1].sum().double(), is_barred.sum().double()]))
        gaps, counts, barred = zip(*torch.stack(facts).tolist())
        largest, share = max(gaps), sum(counts) / expected.numel()
        if largest == torch.inf or is_usual and any(barred):
            return Ruling([actual], "The output has NaN or infinity, which the task does not allow.")
        if 1 - share < rule.matched_share:
            allowed = f"; the task allows {100 - 100 * rule.matched_share:.3g}%" * (rule.matched_share < 1)
            return Ruling([actual], f"{100 * share:.3g}% of the output is further from the reference's than atol "
                                    f"{rule.atol:g} and rtol {rule.rtol:g}, by up to {largest:.2g}{allowed}.")
        if rule.largest_error is not None and largest > rule.largest_error:
            return Ruling([actual], f"The output differs from the reference's by up to {largest:.2g}, and the task "
                                    f"allows {rule.largest_error:g}.")
        # Whole rows that are wrong are no outliers.
        if share == 0 or expected.is_complex() or wrong_slices([actual], [expected], [expected]):
            return Ruling([actual])
        excused = torch.where(torch.cat(masks).view(expected.shape), widened(expected), widened(actual))
        return Ruling([excused], outliers=int(sum(counts)))


class CheckerRule:
    tolerance = LENIENT_TOLERANCE
    text = "the task's own check"

    def __init__(self, checker: Callable[[list[Any], Any], str | None], reference: Reference, inputs: Inputs) -> None:
        self._checker = checker
        self._reference = reference
        with reference.blamed():
            self._nesting = map_leaves(reference.call_a_copy(inputs, 0), lambda leaf: leaf if leaf is None else 0)

    def apply(self, inputs: Inputs, actual: Tensors, expected: Tensors, form: str | None, is_usual: bool) -> Ruling:
        is_near = form is None and distance(actual, expected).error <= SAME_ANSWER_WITHIN
        # The check costs at least a call of the reference.
        if is_near and not is_usual:
            return Ruling(actual)
        if (objection := self._objection(inputs, actual)) is not None:
            if (of_reference := self._objection(inputs, expected)) is not None:
                raise ReferenceFailure(Stage.HARNESS_ERROR, f"The reference fails the task's check: {of_reference}")
            if form is not None:
                raise Failure(Stage.WRONG_OUTPUT, form)
            return Ruling(actual, f"The task's check says: {objection}")
        # A check that takes zeros too cannot vouch for an answer.
        if is_near or form is None and self._objection(inputs, list(map(torch.zeros_like, expected))) is None:
            return Ruling(actual)
        if form is not None and [each.numel() for each in actual] == [each.numel() for each in expected]:
            actual = [got.reshape(wanted.shape) for got, wanted in zip(actual, expected)]
            if distance(actual, expected).error <= SAME_ANSWER_WITHIN:
                return Ruling(actual)
        return Ruling(expected, is_another_answer=True)

    def _objection(self, inputs: Inputs, outputs: Tensors) -> str | None:
        leaves = (each.clone() for each in outputs)
        if len(leaves_of(self._nesting)) == len(outputs):
            returned = map_leaves(self._nesting, lambda leaf: leaf if leaf is None else next(leaves))
        else:
            returned = next(leaves) if len(outputs) == 1 else tuple(leaves)
        with self._reference.blamed():
            try:
                with torch.no_grad():
                    objection = self._checker(inputs.changed(torch.clone).arguments(), returned)
            except Exception as error:
                objection = summary(error)
                if is_out_of_memory(objection) or "CUDA error" in objection:
                    raise
        return None if objection is None else " ".join(objection.split())[:LONGEST_OBJECTION]


def rule_of(reference: Reference, inputs: Inputs, output_types: list[str],
            tried_tolerance: float | None) -> ToleranceRule | CheckerRule | None:
    """None where allclose decides."""
    task = reference.task
    if task.checker is not None and tried_tolerance is None:
        return CheckerRule(task.checker, reference, inputs)
    tolerances = list(filter(None, map(task.tolerance, output_types)))
    if tried_tolerance is not None:
        tolerances = [each._replace(atol=tried_tolerance, rtol=tried_tolerance) if "float" in dtype else each
                      for each, dtype in zip(tolerances, output_types)]
    return ToleranceRule(tolerances) if tolerances else None
