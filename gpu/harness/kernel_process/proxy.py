"""The kernel's model as the judge sees it: a proxy for the Caller in the kernel's process."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch

from ..core import Core
from ..tasks import weights
from ..tasks.caller import Call, CallOptions
from ..tasks.launches import Launch
from ..tasks.tensors import Inputs, Layout, spans_of
from .link import KernelLink
from .window import Windows


class KernelProxy:
    def __init__(self, link: KernelLink, core: Core, windows: Windows, device: str) -> None:
        self.link = link
        self._core = core
        self._device = device
        self._window = next(each for each in windows if link.ask("join", invitation=each.invitation))
        self._skeleton: Any = None

    def _send(self, tensors: Sequence[torch.Tensor]) -> None:
        self.link.ask("expect", layouts=[Layout.of(each) for each in tensors])
        for number, load in enumerate(self._window.loads(spans_of(tensors))):
            self._window.put(load)
            self.link.ask("take", load=number)

    def stage(self, inputs: Inputs) -> None:
        self._skeleton = inputs.skeleton
        self._send(inputs.tensors)

    def call(self, seed: int, options: CallOptions, updated_inputs: list[int]) -> Call:
        call = Call(*self.link.ask("call", skeleton=self._skeleton, seed=seed, options=options,
                                   updated_inputs=updated_inputs))
        return call._replace(layouts=[Layout(*each) for each in call.layouts],
                             launches=[Launch(*each) for each in call.launches])

    def start_plain_call(self, is_profiled: bool = False) -> None:
        """The link's next reply ends it."""
        self.link.send("call_plainly", skeleton=self._skeleton, is_profiled=is_profiled)

    def fetch_outputs(self, call: Call) -> list[torch.Tensor]:
        outputs = [layout.allocate(self._device) for layout in call.layouts]
        for number, load in enumerate(self._window.loads(spans_of(outputs))):
            self.link.ask("put", load=number)
            self._window.take(load)
        return outputs

    def pair_weights(self, model: Any, only_equal: bool) -> weights.Pairing:
        theirs = weights.describe(self._core, model, self._device)
        transposed = {name: weights.checksum_of(self._core, each.t(), self._device)
                      for name, each in weights.tensors_in(model).items() if each.dim() == 2}
        ours = [weights.Weight(*each) for each in self.link.ask("describe_weights")]
        return weights.Pairing.of(theirs, ours, weights.match(theirs, transposed, ours, only_equal))

    def copy_weights(self, model: Any, matches: Sequence[weights.Match]) -> None:
        tensors = weights.tensors_in(model)
        values = [tensors[each.reference].detach().to(self._device) for each in matches]
        self._send([value.t() if each.is_transposed else value for value, each in zip(values, matches)])
        self.link.ask("adopt_weights", names=[each.kernel for each in matches])

    def load_state(self, model: Any) -> None:
        state = model.state_dict()
        self._send([each.to(self._device) for each in state.values()])
        self.link.ask("load_state", names=list(state))
