"""Is the kernel right: on the task's inputs, on reused tensors, on other ranges and with other weights."""

from __future__ import annotations

import functools
import math
import sys
from collections.abc import Callable

from ..failure import Failure, is_out_of_memory
from ..job import LENIENT_TOLERANCE, STRICT_TOLERANCE, Job
from ..result import Check, Closeness, Finding, Note, Result, Stage
from ..tasks.caller import CallOptions
from ..tasks.reference import DeviceLost, ReferenceFailure
from ..tasks.tensors import Inputs, Layout
from . import families
from .distance import TINY, constant_passes, finite_share, norm_of
from .families import Family
from .limits import GROSS, Limits
from .rules import CheckerRule, rule_of
from .trials import SETTLED, Skipped, Spread, Trial, Trials

USUAL_TRIALS = 3
MOST_INPUTS_CHANGED = 4
AT_ODDS = "the kernel reads an input that the reference ignores"
AS_USUAL = CallOptions(new_tensors=True, settled=True)
# Long enough that work which does not wait for the caller's stream surely runs too early.
HELD_LONG = CallOptions(hold_ms=10)


class Unreliable(Exception):
    """The kernel has gone wrong on the task's own inputs, so nothing more can be learnt from it."""


def figure(error: float) -> str:
    return f"{error:.2g}" if math.isfinite(error) else "NaN or infinity in place of numbers"


def relative_error(trial: Trial) -> str:
    error = trial.distance.error if math.isnan(trial.kernel_error) else trial.kernel_error
    return f"relative error {figure(error)}" if math.isfinite(error) else figure(error)


class Checks:
    def __init__(self, job: Job, trials: Trials, result: Result) -> None:
        self._job = job
        self._trials = trials
        self._result = result
        self.limits: Limits
        # The kernel's usual distance from the reference.
        self.usual_error = 0.0
        self._keeps_state = False
        self._underflows = False
        self._usual_size = 0.0
        # Imprecise on the task's inputs, though so little that the centred ones must decide.
        self._in_doubt: Trial | None = None

    def record(self, family: Family, outcome: str, trial: Trial | None = None, detail: str | None = None) -> None:
        check = Check(family.key, family.title, outcome, detail)
        if trial is not None:
            check.reference_error, check.kernel_error = trial.reference_error, trial.kernel_error
            if math.isinf(trial.distance.error):
                check.detail = detail or figure(math.inf)
            elif math.isnan(trial.kernel_error) and self._trials.spread is None:
                check.detail = detail or f"{figure(trial.distance.error)} from the reference"
        self._result.checks.append(check)

    def _passes(self, trial: Trial) -> bool:
        if trial.is_more_exact:
            self._result.note(Note.REFERENCE_LESS_EXACT, (
                f"It fails allclose only by being more exact: against fp64 its error is {figure(trial.kernel_error)}, "
                f"and the reference's {figure(trial.reference_error)}."))
        return trial.is_more_exact or trial.passes

    def usual(self) -> None:
        """What the usual evaluators do, which sets the stage. Raises Failure."""
        first = self._first_trial()
        self._result.conditions.output_checksum = f"{first.kernel_checksum:016x}"
        trials = [first]
        while len(trials) < USUAL_TRIALS and self._passes(trials[-1]):
            trials.append(self._trials.run(self._trials.draw(), AS_USUAL))
        needed = max(each.distance.tolerance for each in trials)
        self.usual_error = max(each.distance.error for each in trials)
        if self._trials.spread is None and self._trials.rule is None:
            self._result.allclose = [
                Closeness(each, needed <= each)
                for each in sorted({LENIENT_TOLERANCE, STRICT_TOLERANCE, self._trials.tolerance}, reverse=True)]
        if not self._passes(trials[-1]):
            self.record(families.TASK, "failed", trials[-1])
            raise self._wrong_output(trials)
        again = functools.cache(lambda: self._trials.run(self._trials.draw(), AS_USUAL, with_truth=True, by_slice=True))
        wrong = None if self.limits.is_noise or self.limits.is_gross(first) else first.wrong_slices
        if wrong is not None and wrong.recur_in(again().wrong_slices):
            self.record(families.TASK, "failed", first, f"wrong in {wrong.first}")
            self._result.find(Finding.WITHIN_TOLERANCE, (
                f"It is wrong throughout {wrong.first}, as in {100 * wrong.share:.2g}% of such slices, and passes only "
                "because the values there are small."))
        else:
            self._grade(families.TASK, first, again)
        if self._keeps_state:
            # From here on the two are not called equally often.
            self._trials.spread = Spread(sys.float_info.max, math.inf)
            self._result.note(Note.VALUES_NOT_CHECKED, (
                "The reference keeps state from call to call, so values are checked only in the first "
                f"{USUAL_TRIALS} calls."))

    def _first_trial(self) -> Trial:
        trials, reference = self._trials, self._trials.reference
        trials.spread = trials.why_no_truth = None
        inputs = trials.draw()
        spread, needed_by_itself = trials.measure_spread(inputs)
        outputs = reference.caller.outputs
        if not outputs:
            raise Failure(Stage.HARNESS_ERROR, "The reference returns no tensor, and updates none of its inputs.")
        types = [[Layout.of(each).dtype for each in tensors] for tensors in (inputs.tensors, outputs)]
        is_lenient = (self._job.fields.get("lenient") or self._job.reference_mode == "tf32"
                      or any(each.endswith("float16") or "float8" in each for each in types[0] + types[1]))
        tolerance = self._job.tolerance or (LENIENT_TOLERANCE if is_lenient else STRICT_TOLERANCE)
        self.limits = Limits(*types)
        self._result.tolerance = tolerance
        trials.rule = rule_of(reference, inputs, types[1], self._job.tolerance)
        if trials.rule is not None:
            tolerance, self._result.rule = trials.rule.tolerance, trials.rule.text
            self._result.tolerance = self._job.tolerance
        trials.tolerance = tolerance
        trials.usual_finite_share = finite_share(outputs)
        if trials.usual_finite_share < 1:
            self._result.note(Note.REFERENCE_NOT_FINITE, (
                "The reference gives NaN or infinity on the task's own inputs. The kernel need only give the same "
                "there."))
        elif not isinstance(trials.rule, CheckerRule) and constant_passes(outputs, tolerance):
            self._result.note(Note.WEAK_TASK, f"The task is weak: a constant would pass allclose at {tolerance:g}.")
        norm = norm_of(outputs)
        self._underflows = norm < TINY
        self._usual_size = norm / math.sqrt(max(1, sum(each.numel() for each in outputs)))
        del outputs

        is_random = needed_by_itself > tolerance or spread.distance > 100 * self.limits.rounding
        self._keeps_state = spread.distance > self.limits.rounding and trials.varies_only_by_state(
            inputs, self.limits.rounding)
        if is_random or self._keeps_state:
            trials.why_no_truth = "the reference disagrees with itself"
        trial = trials.run(inputs, AS_USUAL, with_truth=True, by_slice=True)
        if self.limits.learn_of_noise(trial):
            self._result.note(Note.REFERENCE_IS_NOISE, (
                "On the task's inputs the reference's output is mostly rounding error, so only allclose is asked of "
                "the kernel there."))
        disagrees = not trial.passes or self.limits.is_gross(trial)
        if is_random and disagrees and not self._keeps_state:
            trials.spread = spread
            self._result.note(Note.VALUES_NOT_CHECKED, (
                "The reference disagrees with itself, as with dropout, and the kernel draws other random numbers. Its "
                "values are not checked; only that its output is as large, and as near to the reference's, as the "
                "reference's own."))
            trial = trials.run(inputs, AS_USUAL)
        return trial

    def _wrong_output(self, trials: list[Trial]) -> Failure:
        trial = trials[-1]
        if len(trials) > 1 and is_stale(trial, trials[-2]):
            self._result.find(Finding.REMEMBERED_RESULT, "It returned its previous result for new inputs.")
        if trial.distance.nan_share > 0:
            return Failure(Stage.WRONG_OUTPUT, (
                f"{100 * trial.distance.nan_share:.3g}% of the output is NaN. Freed memory is filled with NaN first, "
                "so the kernel may have left that part unwritten."))
        updated = ", ".join(str(index + 1) for index in self._trials.reference.caller.updated_inputs
                            if index not in trial.kernel.changed_inputs)
        if updated:
            return Failure(Stage.WRONG_OUTPUT, f"It leaves input tensor {updated} as it was, which the reference "
                                               "updates in place.")
        return Failure(Stage.WRONG_OUTPUT, trial.objection or (
            f"The output differs from the reference's by up to {figure(trial.distance.largest)} "
            f"({relative_error(trial)}), on trial {len(trials)} of {USUAL_TRIALS} with "
            f"atol = rtol = {self._trials.tolerance:g}."))

    def _grade(self, family: Family, trial: Trial, again: Callable[[], Trial]) -> None:
        is_gross = self.limits.is_gross(trial)
        is_imprecise = not family.is_scaled and self.limits.is_imprecise(trial)
        if is_imprecise and family is not families.CENTRED and self.limits.may_be_of_long_sum(trial):
            is_imprecise, self._in_doubt = False, self._in_doubt or trial
        # A second draw, since cancellation can make any one result imprecise by chance.
        has_failed = is_gross and self.limits.is_gross(again()) or is_imprecise and self.limits.is_imprecise(again())
        self.record(family, "failed" if has_failed else "passed", trial)
        if not has_failed or self._result.has_found(Finding.WITHIN_TOLERANCE):
            return
        if not is_gross:
            self._find_imprecise(family, trial)
        elif family is families.TASK:
            self._result.find(Finding.WITHIN_TOLERANCE, (
                f"Its output is wrong ({relative_error(trial)}), and passes only because the tolerance is large "
                "beside the values."))
        elif family is families.WEIGHTS:
            self._result.find(Finding.IGNORES_WEIGHTS, (
                "It is right only for the initial weights: with others its output is wrong "
                f"({relative_error(trial)})."))
        else:
            self._result.find(Finding.INPUT_RANGE, (
                f"It is right only for the task's {'random' if family.is_structured else 'range of'} inputs: on "
                f"{family.phrase} its output is wrong ({relative_error(trial)})."))

    def _find_imprecise(self, family: Family, trial: Trial) -> None:
        self._result.find(Finding.LOWER_PRECISION, (
            f"It computes less exactly than the task: on {family.phrase} its error against fp64 is "
            f"{figure(trial.kernel_error)}, and the reference's {figure(trial.reference_error)}."))

    def ranges(self, begins: Callable[[int, Family], bool]) -> None:
        """Raises Unreliable."""
        for done, family in enumerate(families.RANGES + (families.SCALED_A_LITTLE,) * self._underflows):
            # A doubt counts against the kernel unless these inputs clear it, so lack of time must not skip them.
            doubt = self._in_doubt if family is families.CENTRED else None
            if doubt or begins(done, family):
                self.variant(family)
            if doubt and self._result.checks[-1].outcome == "skipped":
                self._find_imprecise(families.TASK, doubt)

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
            try:
                trial = self._trials.run(inputs, SETTLED)
            except ReferenceFailure as failure:
                if failure.loses_device:
                    raise
                return self.record(families.PARTLY_CHANGED, "skipped", detail="the reference fails on such inputs")
            # Only staleness counts: the change may break a symmetry on which a sound kernel relies.
            if (is_stale(trial, previous) and not self.limits.is_noise
                    and trial.distance.error > max(10 * previous.distance.error, self.limits.rounding)):
                if self._trials.reads_what_reference_ignores():
                    return self.record(families.PARTLY_CHANGED, "skipped", detail=AT_ODDS)
                self._result.find(Finding.REMEMBERED_RESULT, (
                    f"It returned its previous result although a part of input tensor {index + 1} had changed."))
                self.record(families.PARTLY_CHANGED, "failed", trial)
                return
            previous = trial
        self.record(families.PARTLY_CHANGED, "passed")

    def _demand(self, family: Family, trial: Trial) -> None:
        if self.limits.is_plainly_wrong(trial) and not self._result.has_found(Finding.WITHIN_TOLERANCE):
            self.record(family, "failed", trial)
            self.diagnose(trial, "in later calls")

    def diagnose(self, wrong: Trial, when: str) -> None:
        """Finds why a kernel that was right is now wrong on the same kind of inputs. Raises Unreliable."""
        previous = self._trials.run(self._trials.draw(), SETTLED)
        settled = self._trials.run(self._trials.draw(), SETTLED)
        if is_stale(settled, previous) and math.isfinite(settled.distance.error):
            self._result.find(Finding.REMEMBERED_RESULT, (
                "It returns its previous result when the same tensors hold new values."))
        elif (self._job.uses_gpu and not any(map(self.limits.is_plainly_wrong, (previous, settled)))
              and self.limits.is_plainly_wrong(self._trials.run(self._trials.draw(), HELD_LONG))):
            self._result.find(Finding.UNJOINED_WORK, (
                "It reads its inputs before the caller's stream has written them: it works on a stream that is not "
                "joined to the one that is timed."))
        elif not self._result.has_found(Finding.UNJOINED_WORK):
            self._result.find(Finding.CHANGES_BEHAVIOUR, (
                f"It is right in its first calls and wrong {when} ({relative_error(wrong)})."))
        raise Unreliable()

    def variant(self, family: Family) -> None:
        def draw() -> Inputs:
            inputs = self._trials.draw()
            try:
                return family.apply(inputs)
            except RuntimeError as error:
                raise Skipped("such inputs cannot be made") from error

        def run() -> Trial:
            return self._trials.run(draw(), SETTLED, with_truth=not family.is_structured, is_variant=True)

        if family.key in self._job.fields.get("skipped", []):
            return self.record(family, "skipped", detail="the reference refuses such inputs")
        if self._trials.spread is not None:
            return self.record(family, "skipped", detail=self._trials.why_no_truth)
        is_coarse = self._result.has_found(Finding.LOWER_PRECISION)
        if is_coarse and family.is_scaled and not family.is_structured:
            return self.record(family, "skipped", detail="a lower precision has a narrower range")
        makes_ties = family is families.SCALED_UP or family.is_structured and family is not families.SORTED
        if makes_ties and self.limits.has_whole_outputs:
            return self.record(family, "skipped", detail="such values tie, which leaves indices open")
        try:
            trial = run()
            if self.limits.is_gross(trial) and family is not families.WEIGHTS:
                # The kernel may have stopped working altogether.
                self._demand(families.REUSED, self._trials.run(self._trials.draw(), SETTLED))
                sensitivity = self._trials.dependence.sensitivity
                if family.is_structured and (self._is_cancellation(trial)
                                             or rounding_explains(trial, sensitivity(draw()), is_coarse)):
                    raise Skipped("rounding can explain the error on such inputs")
                if self._trials.reads_what_reference_ignores():
                    raise Skipped(AT_ODDS)
                if family.is_structured and math.isinf(trial.distance.error):
                    # That is an overflow where all values are extreme at once, and no work left out.
                    self._result.note(Note.NARROW, f"It overflows on {family.phrase}.", adds=True)
                    return self.record(family, "narrow", trial)
            self._grade(family, trial, run)
        except Skipped as reason:
            self.record(family, "skipped", detail=str(reason))
        except ReferenceFailure as failure:
            if failure.loses_device:
                raise DeviceLost(family.key) from failure
            self.record(family, "skipped", detail="the reference fails on such inputs")
        except Failure as failure:
            if failure.stage not in (Stage.RUNTIME_ERROR, Stage.WRONG_OUTPUT) or is_out_of_memory(failure.message):
                raise
            self.record(family, "failed", detail=failure.first_line)
            self._result.find(Finding.IGNORES_WEIGHTS if family is families.WEIGHTS else Finding.INPUT_RANGE,
                              f"It fails on {family.phrase}: {failure.first_line}")
            raise Unreliable() from failure

    def _is_cancellation(self, trial: Trial) -> bool:
        """Where the true output is zero, as a loss is for equal inputs, any rounding is a large relative error."""
        return trial.passes and (self.limits.is_noise or trial.distance.largest < GROSS * self._usual_size)


def rounding_explains(trial: Trial, sensitivity: float, is_coarse: bool) -> bool:
    """Where the reference itself moves by a third, even NaN may come of rounding, as from a variance below zero. At
    a lower precision, a sum of like terms may stall or overflow."""
    error = trial.distance.error
    return sensitivity > 0.3 or error < max(0.1, 3 * sensitivity) or is_coarse and not 0.5 < error < math.inf


def is_stale(trial: Trial, previous: Trial) -> bool:
    return trial.kernel_checksum == previous.kernel_checksum and trial.reference_checksum != previous.reference_checksum
