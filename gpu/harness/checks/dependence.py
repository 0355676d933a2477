"""How the reference's output depends on its inputs."""

from __future__ import annotations

import math
from contextlib import suppress

import torch

from ..tasks.reference import Reference, ReferenceFailure, is_continuous
from ..tasks.tensors import Inputs, leaves_of, with_values
from .distance import distance

LEAST_JITTER = 1e-3


def spoilt(inputs: Inputs, index: int) -> Inputs:
    """With zeros and ones in one tensor, which are valid for nearly any."""
    return inputs.with_tensor(index, with_values(inputs.tensors[index], lambda flat: (flat == 0).to(flat.dtype)))


class Dependence:
    def __init__(self, reference: Reference, seed: int) -> None:
        self._reference = reference
        self._seed = seed
        self._ignored_inputs: dict[int, bool] = {}

    def _movement(self, inputs: Inputs, others: Inputs) -> float:
        with self._reference.blamed():
            returned = [self._reference.call_a_copy(each, self._seed) for each in (inputs, others)]
            before, after = (list(map(torch.as_tensor, leaves_of(each))) for each in returned)
        is_alike = [each.shape for each in before] == [each.shape for each in after]
        return distance(after, before).error if is_alike else math.inf

    def sensitivity(self, inputs: Inputs) -> float:
        """How far the reference's output moves when each input moves by about what a fast kernel rounds off."""
        def jittered(tensor: torch.Tensor) -> torch.Tensor:
            if not is_continuous(tensor):
                return tensor
            size = max(LEAST_JITTER, torch.finfo(tensor.dtype).eps / 2)
            return with_values(tensor, lambda flat: torch.randn_like(flat).mul_(size).mul_(flat).add_(flat))

        return self._movement(inputs, inputs.changed(jittered))

    def is_ignored(self, inputs: Inputs, index: int) -> bool:
        if index not in self._ignored_inputs:
            self._ignored_inputs[index] = False
            with suppress(ReferenceFailure):
                self._ignored_inputs[index] = self._movement(inputs, spoilt(inputs, index)) < LEAST_JITTER
        return self._ignored_inputs[index]
