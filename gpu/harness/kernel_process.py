"""The process that imports the kernel. It does as the judge asks, and never sees an expected output."""

from __future__ import annotations

import importlib
import json
import pickle
import socket
import traceback
from contextlib import suppress
from typing import Any

import torch

from . import blame, trace, weights
from .building import hook
from .core import Copy, Core, CoreError
from .failure import Failure
from .job import Job, import_source
from .stand import Manner, Stand
from .tamper import Watch
from .tensors import Inputs, Layout, construct, spans_of
from .window import Window

# A failure in one of these is the kernel's. The rest only move data.
RUNS_KERNEL_CODE = ("load", "construct", "call", "warm_up")


class KernelProcess:
    def __init__(self, job: Job, channel: socket.socket) -> None:
        self._job = job
        self._channel = channel
        self._core = Core()
        self._device = "cuda" if job.uses_gpu else "cpu"
        self._stand = Stand(self._core, self._device, str(job.folder))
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
                failure = blame.explain(error, self._job, operation, operation in RUNS_KERNEL_CODE)
                self.tell(stage=failure.stage, message=failure.message, line=failure.line, problem=failure.problem)

    def load(self) -> None:
        self._model_class = getattr(import_source("kernel", self._job.kernel, self._job.kernel_path), "ModelNew", None)
        if not callable(self._model_class):
            raise Failure("rejected", "The code defines no class ModelNew.")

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
        self._stand.model = None
        self._stand.model = construct(self._model_class, arguments, seed, "cpu" if on_cpu else self._device,
                                      self._job.precision)

    def describe_weights(self) -> list[weights.Weight]:
        return weights.describe(self._core, self._stand.model, self._device)

    def expect(self, layouts: list[Layout]) -> None:
        if layouts != [Layout.of(each) for each in self._stand.staged.tensors]:
            self._stand.staged = Inputs([], [])
            self._stand.staged = Inputs([], [each.allocate(self._device) for each in layouts])
        self._loads = self._window.loads(spans_of(self._stand.staged.tensors))

    def take(self, load: int) -> None:
        self._window.take(self._loads[load])

    def put(self, load: int) -> None:
        self._window.put(self._window.loads(spans_of(self._stand.outputs))[load])

    def adopt_weights(self, names: list[str]) -> None:
        """From the tensors that arrived last."""
        own = weights.tensors_in(self._stand.model)
        for name, values in zip(names, self._stand.staged.tensors):
            own[name].detach().copy_(values.reshape(own[name].shape))
        self._core.copy([])

    def shake_weights(self, names: list[str], seed: int) -> None:
        own = weights.tensors_in(self._stand.model)
        for name in names:
            if own[name].is_floating_point():
                weights.shake(own[name], seed)

    def call(self, skeleton: Any, seed: int, manner: Manner) -> Any:
        self._stand.staged = Inputs(skeleton, self._stand.staged.tensors)
        return self._stand.call(seed, manner)

    def warm_up(self) -> float | None:
        return self._stand.warm_up()

    def release(self) -> None:
        self._stand.release()

    def changes(self) -> dict[str, list[str]]:
        return self._watch.changes()


def main(folder: str, descriptor: int) -> None:
    channel = socket.socket(fileno=descriptor)
    channel.set_inheritable(False)
    KernelProcess(Job(folder), channel).serve()
