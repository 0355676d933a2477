"""When an error is too large. gpu/README.md gives the reasons behind these numbers."""

from __future__ import annotations

import math
from collections.abc import Iterable

from .trials import Trial

# Rounding in another order stays below these, by the coarsest type among inputs and outputs.
ROUNDING = {"float64": 1e-10, "float32": 1e-4, "float16": 2e-3, "bfloat16": 1.6e-2}
# Of an output. As an input, FP8 is exact, but tensor cores sum it about as coarsely as bfloat16.
FP8_ROUNDING = 6e-2
TIMES_THE_REFERENCE = 20
GROSS = 1e-2
# A reference that is further from fp64 is mostly rounding error, as where the true output is zero.
NOISE = 0.05
# Ties and thresholds may fall either way.
SHARE_OF_WHOLE_NUMBERS = 1e-3
# Among hundreds of calls, one will have a tie in a short output.
SHARE_IN_ONE_CALL = 0.25


class Limits:
    def __init__(self, input_types: Iterable[str], output_types: Iterable[str]) -> None:
        outputs = list(output_types)
        self.rounding = max([ROUNDING.get("bfloat16" if "float8" in each else each, 0)
                             for each in [*input_types, *outputs]]
                            + [FP8_ROUNDING for each in outputs if "float8" in each]
                            + [SHARE_OF_WHOLE_NUMBERS for each in outputs if "float" not in each], default=0)
        self.rounding = self.rounding or ROUNDING["float32"]
        self.has_whole_outputs = any("float" not in each for each in outputs)
        self.is_noise = False

    def learn_of_noise(self, first: Trial) -> bool:
        """Whether, on the task's inputs, relative errors mean nothing."""
        both_are_exact = first.distance.error > NOISE and first.kernel_error <= self.rounding
        self.is_noise = first.reference_error > NOISE or both_are_exact
        return self.is_noise

    def is_gross(self, trial: Trial) -> bool:
        """Wrong, not merely imprecise."""
        limit = max(GROSS, 3 * self.rounding)
        if trial.reference_error > NOISE:
            return math.isinf(trial.distance.error)
        if math.isnan(trial.kernel_error):
            return trial.distance.error > limit
        return trial.distance.error > limit and trial.kernel_error > max(limit, self._allowance(trial))

    def is_imprecise(self, trial: Trial) -> bool:
        return trial.reference_error <= NOISE and trial.kernel_error > max(self.rounding, self._allowance(trial))

    def may_be_of_long_sum(self, trial: Trial) -> bool:
        """Terms of one sign, added in turn, lose this much at full precision. On centred inputs they do not."""
        return trial.kernel_error < 10 * self.rounding

    def is_plainly_wrong(self, trial: Trial) -> bool:
        """For calls without fp64, of which there are many: no chance cancellation may pass for a fault."""
        if self.has_whole_outputs and trial.distance.error <= SHARE_IN_ONE_CALL:
            return False
        is_far = trial.distance.error > 0.5 and not self.is_noise
        return self.is_gross(trial) and (not trial.passes or is_far)

    @staticmethod
    def _allowance(trial: Trial) -> float:
        return min(TIMES_THE_REFERENCE * trial.reference_error, trial.reference_error + 0.5)
