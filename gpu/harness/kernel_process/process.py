"""The process that imports the kernel. It does as the judge asks, and never sees an expected output."""

from __future__ import annotations

import importlib
import json
import pickle
import socket
import sys
import traceback
from contextlib import suppress
from typing import Any

import torch

from ..building import hook
from ..core import Copy, Core, CoreError
from ..failure import Failure
from ..job import Job
from ..result import Stage
from ..tasks import trace, weights
from ..tasks.caller import Caller, CallOptions
from ..tasks.loading import import_source, names_of_task
from ..tasks.tensors import Inputs, Layout, construct, spans_of
from . import blame
from .tamper import Watch
from .window import Window


class KernelProcess:
    def __init__(self, job: Job, channel: socket.socket) -> None:
        self._job = job
        self._channel = channel
        self._core = Core()
        self._device = "cuda" if job.uses_gpu else "cpu"
        self._caller = Caller(self._core, self._device, str(job.folder))
        self._model_class: Any = None
        self._window: Window
        self._loads: list[list[Copy]] = []
        torch.backends.cuda.matmul.allow_tf32 = job.reference_mode == "tf32"
        hook.install(job, self.tell)
        if "triton" in job.kernel:
            with suppress(ImportError):
                importlib.import_module("triton.testing")
        trace.import_what_it_needs()
        self._watch = Watch(job.kernel_path)
        self._clauses_seen: set[int] = set()

    def tell(self, **message: Any) -> None:
        self._channel.sendall(json.dumps(message).encode() + b"\n")

    def serve(self) -> None:
        self.tell(value="ready")
        requests = self._channel.makefile("rb")
        while requests.peek(1):
            operation, arguments = pickle.load(requests)
            try:
                self.tell(value=getattr(self, operation)(**arguments))
            except BaseException as error:
                if not isinstance(error, Failure):
                    traceback.print_exception(type(error), error, blame.from_kernel_on(error, self._job))
                self.tell(failed=self._explained(error, operation))

    def _explained(self, error: BaseException, operation: str) -> list[Any]:
        failure = blame.explain(error, self._job, operation)
        return [failure.stage, failure.message, failure.line, failure.problem]

    def _on_catch(self, clause: int) -> None:
        """Once for each clause, which may catch in every timed call."""
        if clause not in self._clauses_seen and (error := sys.exc_info()[1]) is not None:
            self._clauses_seen.add(clause)
            self.tell(caught=self._explained(error, "call"))

    def load(self) -> None:
        job = self._job
        # Under another name, since the judge writes its own copy meanwhile.
        names = names_of_task(job.reference, str(job.folder / "task.py"))
        module = import_source("kernel", job.kernel, job.kernel_path, names, self._on_catch)
        self._model_class = getattr(module, "ModelNew", None)
        if not callable(self._model_class):
            raise Failure(Stage.REJECTED, "The code defines no class ModelNew.")

    def open(self) -> None:
        self._core.open(self._job.uses_gpu)
        torch.empty(1, device=self._device)

    def join(self, invitation: dict[str, Any]) -> bool:
        try:
            self._window = Window.join(self._core, invitation)
        except CoreError:
            return False
        return True

    def construct(self, arguments: Inputs, seed: int, on_cpu: bool = False) -> None:
        self._caller.model = None
        self._caller.model = construct(self._model_class, arguments, seed, "cpu" if on_cpu else self._device,
                                       self._job.precision)

    def leave_training_mode(self) -> None:
        if isinstance(self._caller.model, torch.nn.Module):
            self._caller.model.eval()

    def describe_weights(self) -> list[weights.Weight]:
        return weights.describe(self._core, self._caller.model, self._device)

    def expect(self, layouts: list[Layout]) -> None:
        if layouts != [Layout.of(each) for each in self._caller.staged.tensors]:
            self._caller.staged = Inputs([], [])
            self._caller.staged = Inputs([], [each.allocate(self._device) for each in layouts])
        self._loads = self._window.loads(spans_of(self._caller.staged.tensors))

    def take(self, load: int) -> None:
        self._window.take(self._loads[load])

    def put(self, load: int) -> None:
        self._window.put(self._window.loads(spans_of(self._caller.outputs))[load])

    def adopt_weights(self, names: list[str]) -> None:
        """From the tensors that arrived last."""
        own = weights.tensors_in(self._caller.model)
        for name, values in zip(names, self._caller.staged.tensors):
            own[name].detach().copy_(values.reshape(own[name].shape))
        self._core.copy([])

    def shake_weights(self, names: list[str], seed: int) -> None:
        own = weights.tensors_in(self._caller.model)
        for name in names:
            if own[name].is_floating_point():
                weights.shake(own[name], seed)

    def call(self, skeleton: Any, seed: int, options: CallOptions, updated_inputs: list[int]) -> Any:
        self._caller.updated_inputs = updated_inputs
        self._caller.staged = Inputs(skeleton, self._caller.staged.tensors)
        return self._caller.call(seed, options)

    def warm_up(self) -> float | None:
        return self._caller.warm_up()

    def time_calls(self) -> float:
        return self._caller.time_calls()

    def release(self) -> None:
        self._caller.release()

    def changes(self) -> tuple[list[str], dict[str, str]]:
        return self._watch.changes()


def main(folder: str, descriptor: int) -> None:
    channel = socket.socket(fileno=descriptor)
    channel.set_inheritable(False)
    KernelProcess(Job(folder), channel).serve()
