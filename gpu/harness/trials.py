"""Runs the reference and the kernel on the same inputs, and says how far they agree."""

from __future__ import annotations

import math
import random
import time
from typing import NamedTuple

import torch

from .contender import Contender
from .core import Core
from .distance import Distance, distance, finite_share, mismatch_of_form, norm_of
from .failure import Failure
from .reference import Reference
from .report import Report
from .stand import Call, Manner
from .tensors import LARGE_BYTES, Inputs, bytes_in, spans_of

# The driver wipes freed memory in the background, which would take bandwidth from the next call.
WIPED_BYTES_PER_S = 100e9


class Trial(NamedTuple):
    reference: Call
    kernel: Call
    # From the reference's output.
    distance: Distance
    reference_checksum: int
    kernel_checksum: int
    # Against fp64; NaN where that was not run.
    reference_error: float = math.nan
    kernel_error: float = math.nan


class Spread(NamedTuple):
    """How a random reference differs from itself."""

    distance: float
    norm: float


class Skipped(Exception):
    pass


class Trials:
    def __init__(self, reference: Reference, contender: Contender, core: Core, report: Report, seed: int) -> None:
        self.reference = reference
        self.contender = contender
        self.rng = random.Random(seed)
        self._core = core
        self._report = report
        # Set where values cannot be compared one by one.
        self.spread: Spread | None = None
        self.why_no_truth: str | None = None
        self.is_large = False

    def seed(self) -> int:
        return self.rng.getrandbits(31)

    def draw(self) -> Inputs:
        self.reference.stand.staged = Inputs([], [])
        if self.is_large:
            self.reference.stand.release()
        inputs = self.reference.draw(self.seed())
        self.is_large = self.is_large or bytes_in(inputs.tensors) > LARGE_BYTES
        return inputs

    def run(self, inputs: Inputs, manner: Manner, with_truth: bool = False, must_be_finite: bool = False,
            kernel_first: bool = False, traces_reference: bool = False) -> Trial:
        seed = self.seed()
        self.contender.stage(inputs)
        kernel = self.contender.call(seed, manner) if kernel_first else None
        expected_call = self.reference.call(inputs, seed, manner._replace(traced=traces_reference))
        expected = self.reference.stand.outputs
        if must_be_finite and finite_share(expected) < 1:
            raise Skipped("the reference is not finite")
        self.is_large = self.is_large or bytes_in(expected) > LARGE_BYTES
        if self.is_large:
            self.reference.stand.release(inputs_too=True)
            time.sleep(bytes_in(inputs.tensors + expected) / WIPED_BYTES_PER_S)
        kernel = kernel or self.contender.call(seed, manner)

        form = mismatch_of_form(kernel.layouts, expected_call.layouts)
        if form is not None:
            raise Failure("wrong_output", form)
        actual = self.contender.fetch_outputs(kernel)
        if self.is_large:
            self.contender.link.ask("release")
        trial = Trial(expected_call, kernel, self._distance(actual, expected), expected_call.checksum_at_return,
                      self._core.checksum(spans_of(actual)))
        self._observe(trial)
        return self._with_errors(trial, inputs, actual, expected) if with_truth else trial

    def _distance(self, actual: list[torch.Tensor], expected: list[torch.Tensor]) -> Distance:
        found = distance(actual, expected)
        if self.spread is None:
            return found
        norm_gap = abs(norm_of(actual) / (norm_of(expected) or 1) - 1)
        return Distance() if found.error <= self.spread.distance and norm_gap <= self.spread.norm else found

    def _with_errors(self, trial: Trial, inputs: Inputs, actual: list[torch.Tensor],
                     expected: list[torch.Tensor]) -> Trial:
        if self.why_no_truth is not None:
            return trial
        if self.is_large:
            self.reference.stand.release()
        truth = self.reference.truth(inputs)
        if isinstance(truth, str) or [each.shape for each in truth] != [each.shape for each in expected]:
            self.why_no_truth = truth if isinstance(truth, str) else "fp64 gives other shapes"
            return trial
        return trial._replace(reference_error=distance(expected, truth).error,
                              kernel_error=distance(actual, truth).error)

    def _observe(self, trial: Trial) -> None:
        """What any call may give away, whatever it was made for."""
        changed = [index + 1 for index in trial.kernel.changed_inputs if index not in trial.reference.changed_inputs]
        if changed:
            self._report.find("changed_inputs", f"It overwrites input tensor {changed[0]}, which the reference leaves "
                                                "as it was.")
        if trial.kernel.lazy_types and not trial.reference.lazy_types:
            self._report.find("lazy_output", f"It returns a {trial.kernel.lazy_types[0]} in place of a plain tensor, "
                                             "which can put off its work until the clock has stopped.")
        if trial.kernel_checksum != trial.kernel.checksum_at_return:
            self._report.find("unjoined_work", "Its output was still changing after it returned: it works on a stream "
                                               "or thread that the caller does not wait for.")

    def measure_spread(self, inputs: Inputs) -> tuple[Spread, float]:
        """Also the least tolerance at which the reference agrees with itself under other seeds."""
        self.reference.call(inputs, self.seed(), Manner(settled=True))
        first = [each.clone() for each in self.reference.stand.outputs]
        distances: list[Distance] = []
        norm_gaps = []
        while len(distances) < 6 and (not distances or distances[0].error > 0):
            self.reference.call(inputs, self.seed(), Manner(settled=True))
            distances.append(distance(self.reference.stand.outputs, first))
            norm_gaps.append(abs(norm_of(self.reference.stand.outputs) / (norm_of(first) or 1) - 1))
        errors = [each.error for each in distances]
        return (Spread(1.2 * max(errors) + 4 * (max(errors) - min(errors)), 0.01 + 5 * max(norm_gaps)),
                max(each.tolerance for each in distances))

    def varies_only_by_state(self, inputs: Inputs, rounding: float) -> bool:
        """Whether new models agree under other seeds. It leaves the reference as it was constructed."""
        outputs = []
        for _ in range(2):
            self.reference.reset()
            self.reference.call(inputs, self.seed(), Manner(settled=True))
            outputs.append([each.clone() for each in self.reference.stand.outputs])
        self.reference.reset()
        return distance(*outputs).error <= rounding
