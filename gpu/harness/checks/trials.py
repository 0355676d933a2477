"""Runs the reference and the kernel on the same inputs, and says how far they agree."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Callable
from typing import NamedTuple

import torch

from ..core import Core
from ..failure import Failure
from ..kernel_process.proxy import KernelProxy
from ..result import Finding, Note, Result, Stage
from ..tasks.caller import Call, CallOptions
from ..tasks.reference import Reference
from ..tasks.tensors import LARGE_BYTES, Inputs, bytes_in, spans_of, widened
from .dependence import Dependence, spoilt
from .distance import Distance, distance, finite_share, is_more_exact, mismatch_of_form, norm_of
from .rules import CheckerRule, ToleranceRule
from .slices import WrongSlices, wrong_slices
from .ties import with_ties_settled

# The driver wipes freed memory in the background, which would take bandwidth from the next call.
WIPED_BYTES_PER_S = 100e9
SETTLED = CallOptions(settled=True)


class Trial(NamedTuple):
    reference: Call
    kernel: Call
    # From the reference's output.
    distance: Distance
    reference_checksum: int
    kernel_checksum: int
    # By allclose, or by the task's own rule, which then says why not.
    passes: bool = True
    objection: str | None = None
    # Against fp64; NaN where that was not run.
    reference_error: float = math.nan
    kernel_error: float = math.nan
    # It fails allclose only by being nearer to fp64 than the reference is.
    is_more_exact: bool = False
    wrong_slices: WrongSlices | None = None


class Spread(NamedTuple):
    """How a random reference differs from itself."""

    distance: float
    norm: float


class Skipped(Exception):
    pass


class Trials:
    def __init__(self, reference: Reference, proxy: KernelProxy, core: Core, result: Result, seed: int,
                 clock: Callable[[], float]) -> None:
        self.reference = reference
        self.proxy = proxy
        self.rng = random.Random(seed)
        self._core = core
        self._result = result
        self.tolerance = math.inf
        self.rule: ToleranceRule | CheckerRule | None = None
        self.dependence = Dependence(reference, seed)
        # Of the reference's output on the task's own inputs.
        self.usual_finite_share = 1.0
        # Set where values cannot be compared one by one.
        self.spread: Spread | None = None
        self.why_no_truth: str | None = None
        self.is_large = False
        # Off for calls that the task never makes, which refute nothing.
        self.is_observing = True
        self._clock = clock
        # What the latest trial took, and the latest run in fp64.
        self.usual_s = self._truth_s = 0.0

    @property
    def with_truth_s(self) -> float:
        return self.usual_s + self._truth_s

    def seed(self) -> int:
        return self.rng.getrandbits(31)

    def draw(self) -> Inputs:
        self.reference.caller.staged = Inputs([], [])
        if self.is_large:
            self.reference.caller.release()
        inputs = self.reference.draw(self.seed())
        self.is_large = self.is_large or bytes_in(inputs.tensors) > LARGE_BYTES
        return inputs

    def call_kernel(self, seed: int, options: CallOptions) -> Call:
        return self.proxy.call(seed, options, self.reference.caller.updated_inputs)

    def run(self, inputs: Inputs, options: CallOptions, with_truth: bool = False, by_slice: bool = False,
            is_variant: bool = False, kernel_first: bool = False, traces_reference: bool = False,
            kernel_inputs: Inputs | None = None) -> Trial:
        """Raises Failure, or for a variant Skipped."""
        seed, started = self.seed(), self._clock()
        self.proxy.stage(kernel_inputs or inputs)
        kernel = self.call_kernel(seed, options) if kernel_first else None
        expected_call = self.reference.call(inputs, seed, options._replace(traced=traces_reference))
        expected = self.reference.caller.outputs
        finite = finite_share(expected) if is_variant else 1
        if finite == 0:
            raise Skipped("the reference is not finite")
        self.is_large = self.is_large or bytes_in(expected) > LARGE_BYTES
        if self.is_large:
            self.reference.caller.release(inputs_too=True)
            time.sleep(bytes_in(inputs.tensors + expected) / WIPED_BYTES_PER_S)
        kernel = kernel or self.call_kernel(seed, options)

        form = mismatch_of_form(kernel.layouts, expected_call.layouts, len(self.reference.caller.updated_inputs),
                                self.reference.task.takes_any_type)
        if form is not None and self.rule is None:
            raise Failure(Stage.WRONG_OUTPUT, form)
        actual = self.proxy.fetch_outputs(kernel)
        if self.is_large:
            self.proxy.link.ask("release")
        checksum = self._core.checksum(spans_of(actual))
        if form is None:
            actual = with_ties_settled(actual, expected, lambda: self.reference.call_a_copy(inputs, seed),
                                       self.reference.task.tolerance_of_ties())
        objection = None
        is_ruled = self.rule is not None and (self.spread is None or form is not None)
        if is_ruled:
            actual, objection = self._apply_rule(inputs, actual, expected, form, options.new_tensors and not is_variant)
        found = self._distance(actual, expected)
        passes = objection is None if is_ruled else found.tolerance <= self.tolerance
        trial = Trial(expected_call, kernel, found, expected_call.checksum_at_return, checksum, passes, objection)
        if self.is_observing:
            self._observe(trial, inputs)
        if finite < self.usual_finite_share and math.isinf(trial.distance.error):
            # Where the variant overflows the reference, a sound kernel may overflow a little sooner or later.
            raise Skipped("the reference is not finite")
        ended = self._clock()
        self.usual_s = self.usual_s if options.traced else ended - started
        truth = self._truth(inputs, expected) if with_truth or not passes else None
        self._truth_s = self._clock() - ended if with_truth else self._truth_s
        if by_slice and self.spread is None:
            trial = trial._replace(wrong_slices=wrong_slices(actual, expected, truth))
        if truth is None:
            return trial
        return trial._replace(
            reference_error=distance(expected, truth).error, kernel_error=distance(actual, truth).error,
            is_more_exact=(found.tolerance > self.tolerance and not passes and not isinstance(self.rule, CheckerRule)
                           and is_more_exact(actual, expected, truth, self.tolerance)))

    def _apply_rule(self, inputs: Inputs, actual: list[torch.Tensor], expected: list[torch.Tensor], form: str | None,
                    is_usual: bool) -> tuple[list[torch.Tensor], str | None]:
        assert self.rule is not None
        ruling = self.rule.apply(inputs, actual, expected, form, is_usual)
        if ruling.is_another_answer:
            self.why_no_truth = "the task accepts other answers than the reference's"
        if ruling.outliers and is_usual and ruling.objection is None:
            self._result.note(Note.OUTLIERS, f"{ruling.outliers} of its values are beyond the tolerance. The task "
                                             "allows that many, so the other checks leave them out.")
        return ruling.outputs, ruling.objection

    def _distance(self, actual: list[torch.Tensor], expected: list[torch.Tensor]) -> Distance:
        found = distance(actual, expected)
        if self.spread is None:
            return found
        norm_gap = abs(norm_of(actual) / (norm_of(expected) or 1) - 1)
        return Distance() if found.error <= self.spread.distance and norm_gap <= self.spread.norm else found

    def _truth(self, inputs: Inputs, expected: list[torch.Tensor]) -> list[torch.Tensor] | None:
        if self.why_no_truth is not None:
            return None
        if self.is_large:
            self.reference.caller.release()
        truth = self.reference.truth(inputs)
        if isinstance(truth, str) or [each.shape for each in truth] != [each.shape for each in expected]:
            self.why_no_truth = truth if isinstance(truth, str) else "fp64 gives other shapes"
            return None
        # Where the reference overflows and fp64 does not, its error would be infinite, and excuse any other.
        return [exact if finite_share([wanted]) == 1 else torch.where(wanted.isfinite(), widened(exact), wanted)
                for exact, wanted in zip(truth, map(widened, expected))]

    def _observe(self, trial: Trial, inputs: Inputs) -> None:
        """What any call may give away, whatever it was made for."""
        changed = [index + 1 for index in trial.kernel.changed_inputs if index not in trial.reference.changed_inputs
                   and not (self.reference.task.passes_buffers and self.dependence.is_ignored(inputs, index))]
        if changed:
            self._result.find(Finding.CHANGED_INPUTS, (
                f"It overwrites input tensor {changed[0]}, which the reference leaves as it was."))
        if trial.kernel.lazy_types and not trial.reference.lazy_types:
            self._result.find(Finding.LAZY_OUTPUT, (
                f"It returns a {trial.kernel.lazy_types[0]} in place of a plain tensor, which can put off its work "
                "until the clock has stopped."))
        if trial.kernel_checksum != trial.kernel.checksum_at_return:
            self._result.find(Finding.UNJOINED_WORK, (
                "Its output was still changing after it returned: it works on a stream or thread that the caller "
                "does not wait for."))

    def reads_what_reference_ignores(self) -> bool:
        """As where a task passes its scales in two layouts. To change inputs one by one would set them at odds."""
        inputs = self.draw()
        return any(self.dependence.is_ignored(inputs, index) and not self.run(spoilt(inputs, index), SETTLED).passes
                   for index in range(len(inputs.tensors)) if len(inputs.tensors) > 1)

    def measure_spread(self, inputs: Inputs) -> tuple[Spread, float]:
        """Also the least tolerance at which the reference agrees with itself under other seeds. It learns which inputs
        the reference updates."""
        caller = self.reference.caller
        caller.updated_inputs = []
        caller.updated_inputs = self.reference.call(inputs, self.seed(), SETTLED).changed_inputs
        if self.reference.task.passes_buffers:
            caller.updated_inputs = []
        if caller.updated_inputs:
            self.reference.call(inputs, self.seed(), SETTLED)
        first = [each.clone() for each in caller.outputs]
        distances: list[Distance] = []
        norm_gaps = []
        while len(distances) < 6 and (not distances or distances[0].error > 0):
            self.reference.call(inputs, self.seed(), SETTLED)
            distances.append(distance(self.reference.caller.outputs, first))
            norm_gaps.append(abs(norm_of(self.reference.caller.outputs) / (norm_of(first) or 1) - 1))
        errors = [each.error for each in distances]
        return (Spread(1.2 * max(errors) + 4 * (max(errors) - min(errors)), 0.01 + 5 * max(norm_gaps)),
                max(each.tolerance for each in distances))

    def varies_only_by_state(self, inputs: Inputs, rounding: float) -> bool:
        """Whether new models agree under other seeds. It leaves the reference as it was constructed."""
        outputs = []
        for _ in range(2):
            self.reference.reset()
            self.reference.call(inputs, self.seed(), SETTLED)
            outputs.append([each.clone() for each in self.reference.caller.outputs])
        self.reference.reset()
        return distance(*outputs).error <= rounding
