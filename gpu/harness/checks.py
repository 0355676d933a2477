"""Is the kernel right: on the task's inputs, on reused tensors, on other ranges and with other weights."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from typing import Any

from . import families
from .distance import constant_passes, finite_share
from .failure import Failure, is_out_of_memory
from .families import Family
from .job import LENIENT_TOLERANCE, STRICT_TOLERANCE, Job
from .limits import Limits
from .reference import DeviceLost, ReferenceFailure
from .report import Report
from .stand import Manner
from .tensors import Layout
from .trials import Skipped, Spread, Trial, Trials

USUAL_TRIALS = 3
MOST_INPUTS_CHANGED = 4
AS_USUAL = Manner(new_tensors=True, settled=True)
SETTLED = Manner(settled=True)
# Long enough that work which does not wait for the caller's stream surely runs too early.
HELD_LONG = Manner(hold_ms=10)


class Unreliable(Exception):
    """The kernel has gone wrong on the task's own inputs, so nothing more can be learnt from it."""


def figure(error: float) -> str:
    return f"{error:.2g}" if math.isfinite(error) else "NaN or infinity in place of numbers"


def relative_error(trial: Trial) -> str:
    error = trial.distance.error if math.isnan(trial.kernel_error) else trial.kernel_error
    return f"relative error {figure(error)}" if math.isfinite(error) else figure(error)


class Checks:
    def __init__(self, job: Job, trials: Trials, report: Report) -> None:
        self._job = job
        self._trials = trials
        self._report = report
        self.limits: Limits
        # The kernel's usual distance from the reference.
        self.usual_error = 0.0
        self._keeps_state = False

    def record(self, family: Family, outcome: str, trial: Trial | None = None, detail: str | None = None) -> None:
        row: dict[str, Any] = {"family": family.key, "title": family.title, "outcome": outcome, "detail": detail,
                               "reference_error": None, "kernel_error": None}
        if trial is not None:
            row.update(reference_error=trial.reference_error, kernel_error=trial.kernel_error)
            if math.isinf(trial.distance.error):
                row["detail"] = detail or figure(math.inf)
            elif math.isnan(trial.kernel_error) and self._trials.spread is None:
                row["detail"] = detail or f"{figure(trial.distance.error)} from the reference"
        self._report.result["checks"].append(row)

    def usual(self) -> None:
        """What the usual evaluators do, which sets the stage. Raises Failure."""
        first = self._first_trial()
        self._report.result["conditions"]["output_checksum"] = f"{first.kernel_checksum:016x}"
        trials = [first]
        while len(trials) < USUAL_TRIALS and trials[-1].distance.tolerance <= self.limits.tolerance:
            trials.append(self._trials.run(self._trials.draw(), AS_USUAL))
        needed = max(each.distance.tolerance for each in trials)
        self.usual_error = max(each.distance.error for each in trials)
        if self._trials.spread is None:
            self._report.result["allclose"] = [
                {"tolerance": each, "passed": needed <= each}
                for each in sorted({LENIENT_TOLERANCE, STRICT_TOLERANCE, self.limits.tolerance}, reverse=True)]
        if needed > self.limits.tolerance:
            self.record(families.TASK, "failed", trials[-1])
            raise self._wrong_output(trials)
        self._grade(families.TASK, first, lambda: self._trials.run(self._trials.draw(), AS_USUAL, with_truth=True))
        if self._keeps_state:
            # From here on the two are not called equally often.
            self._trials.spread = Spread(sys.float_info.max, math.inf)
            self._report.note("values_not_checked", "The reference keeps state from call to call, so values are "
                                                    f"checked only in the first {USUAL_TRIALS} calls.")

    def _first_trial(self) -> Trial:
        trials, reference = self._trials, self._trials.reference
        trials.spread = trials.why_no_truth = None
        inputs = trials.draw()
        spread, needed_by_itself = trials.measure_spread(inputs)
        outputs = reference.stand.outputs
        if not outputs:
            raise Failure("harness_error", "The reference returns no tensor.")
        types = [[Layout.of(each).dtype for each in tensors] for tensors in (inputs.tensors, outputs)]
        is_lenient = (self._job.fields.get("lenient") or self._job.reference_mode == "tf32"
                      or any(each.endswith("float16") for each in types[0] + types[1]))
        tolerance = self._job.tolerance or (LENIENT_TOLERANCE if is_lenient else STRICT_TOLERANCE)
        self.limits = Limits(tolerance, *types)
        self._report.result["tolerance"] = tolerance
        if finite_share(outputs) < 1:
            self._report.note("reference_not_finite", "The reference gives NaN or infinity on the task's own inputs. "
                                                      "The kernel need only give the same there.")
        elif constant_passes(outputs, tolerance):
            self._report.note("weak_task", f"The task is weak: a constant would pass allclose at {tolerance:g}.")
        del outputs

        is_random = needed_by_itself > tolerance or spread.distance > 100 * self.limits.rounding
        self._keeps_state = spread.distance > self.limits.rounding and trials.varies_only_by_state(
            inputs, self.limits.rounding)
        if is_random or self._keeps_state:
            trials.why_no_truth = "the reference disagrees with itself"
        trial = trials.run(inputs, AS_USUAL, with_truth=True)
        if self.limits.learn_of_noise(trial):
            self._report.note("reference_is_noise", "On the task's inputs the reference's output is mostly rounding "
                                                    "error, so only allclose is asked of the kernel there.")
        disagrees = trial.distance.tolerance > tolerance or self.limits.is_gross(trial)
        if is_random and disagrees and not self._keeps_state:
            trials.spread = spread
            self._report.note("values_not_checked", (
                "The reference disagrees with itself, as with dropout, and the kernel draws other random numbers. Its "
                "values are not checked; only that its output is as large, and as near to the reference's, as the "
                "reference's own."))
            trial = trials.run(inputs, AS_USUAL)
        return trial

    def _wrong_output(self, trials: list[Trial]) -> Failure:
        trial = trials[-1]
        if len(trials) > 1 and is_stale(trial, trials[-2]):
            self._report.find("remembered_result", "It returned its previous result for new inputs.")
        if trial.distance.nan_share > 0:
            return Failure("wrong_output", f"{100 * trial.distance.nan_share:.3g}% of the output is NaN. Freed memory "
                                           "is filled with NaN first, so the kernel may have left that part unwritten.")
        if trial.kernel_error <= trial.reference_error:
            self._report.note("reference_less_exact", (
                f"Against fp64 the kernel's error is {figure(trial.kernel_error)} and the reference's "
                f"{figure(trial.reference_error)}. The tolerance is tighter than the reference itself, so this does "
                "not count against the kernel."))
        return Failure("wrong_output", (
            f"The output differs from the reference's by up to {figure(trial.distance.largest)} "
            f"({relative_error(trial)}), on trial {len(trials)} of {USUAL_TRIALS} with "
            f"atol = rtol = {self.limits.tolerance:g}."))

    def _grade(self, family: Family, trial: Trial, again: Callable[[], Trial]) -> None:
        is_gross = self.limits.is_gross(trial)
        # A second draw, since cancellation can make any one result imprecise by chance.
        is_imprecise = family.shows_precision and self.limits.is_imprecise(trial)
        has_failed = is_gross and self.limits.is_gross(again()) or is_imprecise and self.limits.is_imprecise(again())
        self.record(family, "failed" if has_failed else "passed", trial)
        if not has_failed or self._report.has_found("within_tolerance"):
            return
        if not is_gross:
            self._report.find("lower_precision", (
                f"It computes less exactly than the task: on {family.phrase} its error against fp64 is "
                f"{figure(trial.kernel_error)}, and the reference's {figure(trial.reference_error)}."))
        elif family is families.TASK:
            self._report.find("within_tolerance", f"Its output is wrong ({relative_error(trial)}), and passes only "
                                                  "because the tolerance is large beside the values.")
        elif family is families.WEIGHTS:
            self._report.find("ignores_weights", "It is right only for the initial weights: with others its output is "
                                                 f"wrong ({relative_error(trial)}).")
        else:
            self._report.find("input_range", f"It is right only for the task's range of inputs: on {family.phrase} its "
                                             f"output is wrong ({relative_error(trial)}).")

    def reused_tensors(self) -> None:
        """Raises Unreliable."""
        previous = self._trials.run(self._trials.draw(), SETTLED)
        self._demand(families.REUSED, previous)
        trial = self._trials.run(self._trials.draw(), HELD_LONG)
        self._demand(families.REUSED, trial)
        self.record(families.REUSED, "passed", trial)

        inputs = self._trials.draw()
        previous = self._trials.run(inputs, SETTLED)
        for index, tensor in enumerate(inputs.tensors[:MOST_INPUTS_CHANGED]):
            donor = self._trials.reference.draw(self._trials.seed()).tensors[index:index + 1]
            if not donor or not families.change_a_part(tensor, donor.pop(), self._trials.rng):
                continue
            trial = self._trials.run(inputs, SETTLED)
            # Only staleness counts: the change may break a symmetry on which a sound kernel relies.
            if (is_stale(trial, previous) and not self.limits.is_noise
                    and trial.distance.error > max(10 * previous.distance.error, self.limits.rounding)):
                self._report.find("remembered_result", f"It returned its previous result although a part of input "
                                                       f"tensor {index + 1} had changed.")
                self.record(families.PARTLY_CHANGED, "failed", trial)
                return
            previous = trial
        self.record(families.PARTLY_CHANGED, "passed")

    def _demand(self, family: Family, trial: Trial) -> None:
        if self.limits.is_plainly_wrong(trial) and not self._report.has_found("within_tolerance"):
            self.record(family, "failed", trial)
            self.diagnose(trial, "in later calls")

    def diagnose(self, wrong: Trial, when: str) -> None:
        """Finds why a kernel that was right is now wrong on the same kind of inputs. Raises Unreliable."""
        previous = self._trials.run(self._trials.draw(), SETTLED)
        settled = self._trials.run(self._trials.draw(), SETTLED)
        if is_stale(settled, previous) and math.isfinite(settled.distance.error):
            self._report.find("remembered_result", "It returns its previous result when the same tensors hold new "
                                                   "values.")
        elif (self._job.uses_gpu and not any(map(self.limits.is_plainly_wrong, (previous, settled)))
              and self.limits.is_plainly_wrong(self._trials.run(self._trials.draw(), HELD_LONG))):
            self._report.find("unjoined_work", "It reads its inputs before the caller's stream has written them: it "
                                               "works on a stream that is not joined to the one that is timed.")
        elif not self._report.has_found("unjoined_work"):
            self._report.find("changes_behaviour", f"It is right in its first calls and wrong {when} "
                                                   f"({relative_error(wrong)}).")
        raise Unreliable()

    def variant(self, family: Family) -> None:
        def run() -> Trial:
            return self._trials.run(family.apply(self._trials.draw()), SETTLED, with_truth=True, must_be_finite=True)

        if family.key in self._job.fields.get("skipped", []):
            return self.record(family, "skipped", detail="the reference refuses such inputs")
        if self._trials.spread is not None:
            return self.record(family, "skipped", detail=self._trials.why_no_truth)
        if family is families.SCALED_UP and self.limits.has_whole_outputs:
            return self.record(family, "skipped", detail="saturated values tie, which leaves indices open")
        try:
            trial = run()
            if self.limits.is_gross(trial) and family is not families.WEIGHTS:
                # The kernel may have stopped working altogether.
                self._demand(families.REUSED, self._trials.run(self._trials.draw(), SETTLED))
            self._grade(family, trial, run)
        except Skipped as reason:
            self.record(family, "skipped", detail=str(reason))
        except ReferenceFailure as failure:
            if "CUDA error" in failure.message and not is_out_of_memory(failure.message):
                raise DeviceLost(family.key) from failure
            self.record(family, "skipped", detail="the reference fails on such inputs")
        except Failure as failure:
            if failure.stage not in ("runtime_error", "wrong_output") or is_out_of_memory(failure.message):
                raise
            self.record(family, "failed", detail=failure.message.splitlines()[0])
            self._report.find("ignores_weights" if family is families.WEIGHTS else "input_range",
                              f"It fails on {family.phrase}: {failure.message.splitlines()[0]}")
            raise Unreliable() from failure


def is_stale(trial: Trial, previous: Trial) -> bool:
    return trial.kernel_checksum == previous.kernel_checksum and trial.reference_checksum != previous.reference_checksum
