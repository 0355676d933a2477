"""Constructs the two models with the same weights, and checks the kernel with other ones."""

from __future__ import annotations

import copy
from contextlib import suppress

from ..failure import Failure
from ..kernel_process.proxy import KernelProxy
from ..kinds.task import Workload
from ..result import Finding, Note, Result, Stage
from ..tasks import weights
from . import families
from .checks import AS_USUAL, Checks
from .trials import Trials


class Models:
    def __init__(self, trials: Trials, checks: Checks, result: Result, workload: Workload, seed: int) -> None:
        self._trials = trials
        self._checks = checks
        self._result = result
        self._workload = workload
        self._arguments = trials.reference.select(workload, seed)
        self._seed = seed
        self._keeps_own_values = False

    def _ask_to_construct(self, proxy: KernelProxy, seed: int) -> None:
        """A solution that is given its weights must not count on drawing the same ones."""
        proxy.link.send("construct", workload=self._workload, arguments=self._arguments,
                        seed=seed + self._trials.reference.task.loads_state)

    def _give_weights(self, proxy: KernelProxy, perturbs: bool = False) -> weights.Pairing:
        model = self._trials.reference.model
        if self._trials.reference.task.loads_state:
            if perturbs:
                alike = [weights.Match(name, name, False, False) for name in weights.tensors_in(model)]
                weights.perturb(model, alike, self._trials.seed())
            proxy.load_state(model)
            return weights.Pairing([], [], [])
        pairing = proxy.pair_weights(model, self._keeps_own_values)
        if perturbs:
            weights.perturb(model, pairing.matches, self._trials.seed())
        proxy.copy_weights(model, pairing.matches)
        return pairing

    def _construct(self, seed: int, perturbs: bool = False) -> weights.Pairing:
        proxy = self._trials.proxy
        self._ask_to_construct(proxy, seed)
        try:
            self._trials.reference.construct(self._arguments, seed)
        except Failure:
            with suppress(Failure):
                proxy.link.reply("construct")
            raise
        proxy.link.reply("construct")
        return self._give_weights(proxy, perturbs)

    def construct_in(self, proxy: KernelProxy) -> None:
        """The kernel's model once more, in another process."""
        self._ask_to_construct(proxy, self._seed)
        proxy.link.reply("construct")
        self._give_weights(proxy)

    def construct_for(self, workload: Workload) -> None:
        self._workload, self._arguments = workload, self._trials.reference.select(workload, self._seed)
        self._construct(self._seed)

    def check_as_usual(self) -> None:
        """Raises Failure."""
        pairing = self._construct(self._seed)
        before = copy.deepcopy(self._result)
        try:
            self._checks.usual()
        except Failure as failure:
            if failure.stage is not Stage.WRONG_OUTPUT or all(each.had_same_values for each in pairing.matches):
                raise
            # A name may have misled, or the overwritten values were derived from the reference's: flipped, or scaled.
            with_copies = copy.deepcopy(self._result)
            vars(self._result).update(vars(before))
            self._keeps_own_values = True
            pairing = self._construct(self._seed)
            try:
                self._checks.usual()
            except Failure:
                vars(self._result).update(vars(with_copies))
                raise failure from None
        finally:
            if pairing.unmatched:
                self._result.note(Note.UNMATCHED_WEIGHTS, (
                    f"The kernel has no tensor like the reference's {', '.join(pairing.unmatched[:5])}"
                    f"{' and more' if len(pairing.unmatched) > 5 else ''}, so those values could not be copied over."))

    def try_evaluation_mode(self) -> None:
        """For a kernel that is wrong in training mode. It adds a note at most, since only a log can say which mode its
        evaluator used."""
        before = copy.deepcopy(self._result)
        is_right = False
        with suppress(Failure):
            self._construct(self._seed)
            self._trials.proxy.link.ask("leave_training_mode")
            self._trials.reference.leave_training_mode()
            self._checks.usual()
            is_right = not self._result.has_found(Finding.WITHIN_TOLERANCE)
        vars(self._result).update(vars(before))
        if is_right:
            self._result.note(Note.RIGHT_IN_EVALUATION_MODE, "It passes allclose with both models in evaluation mode.")

    def check_other_weights(self) -> None:
        """On new models, since a sound kernel may rearrange its weights once, in its first call."""
        may_derive = self._trials.spread is None and not self._trials.reference.task.loads_state
        pairing = self._construct(self._seed) if may_derive else None
        if pairing is not None and not pairing.spare:
            weights.perturb(self._trials.reference.model, pairing.matches, self._trials.seed())
            self._trials.proxy.copy_weights(self._trials.reference.model, pairing.matches)
        elif pairing is not None and self._reads_derived_weights(pairing.spare):
            self._result.note(Note.DERIVED_WEIGHTS, (
                "The kernel keeps weights in another form, which cannot be perturbed on both sides. It was checked "
                "under another seed, which leaves weights that start as constants unchanged."))
            self._construct(self._trials.seed())
        else:
            self._construct(self._seed, perturbs=True)
        self._checks.variant(families.WEIGHTS)

    def _reads_derived_weights(self, spare: list[str]) -> bool:
        """Its output depends on a tensor that has no partner. On a scratch buffer it does not."""
        self._trials.proxy.link.ask("shake_weights", names=spare, seed=self._trials.seed())
        error = self._trials.run(self._trials.draw(), AS_USUAL).distance.error
        return error > max(self._checks.limits.rounding, 10 * self._checks.usual_error)
