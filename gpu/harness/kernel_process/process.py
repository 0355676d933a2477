"""The process that imports the kernel. It does as the judge asks, and never sees an expected output."""

from __future__ import annotations

import json
import os
import pickle
import socket
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import torch

from ..building import hook
from ..core import Copy, Core, CoreError
from ..failure import Failure
from ..job import Job
from ..kinds import task_of
from ..kinds.task import Task, Workload
from ..profiling.assembly import FOLDER as ASSEMBLY_FOLDER
from ..tasks import weights
from ..tasks.caller import Caller, CallOptions
from ..tasks.tensors import FLOATS, Inputs, Layout, cast_floats, construct, spans_of
from . import allocator, blame, tuning
from .tamper import Watch
from .triton_kernels import TritonKernels
from .window import Window


class KernelProcess:
    def __init__(self, job: Job, channel: socket.socket) -> None:
        self._job = job
        self._channel = channel
        self._requests = channel.makefile("rb")
        self._tells_when_idle = False
        self._core = Core()
        self._device = "cuda" if job.uses_gpu else "cpu"
        self._caller = Caller(self._core, self._device, str(job.folder), self._idle)
        self._task: Task
        self._constructor: Any = None
        self._tuning = ExitStack()
        self._window: Window
        self._loads: list[list[Copy]] = []
        self._builds = hook.install(job, self.tell, self._idle)
        self._triton = TritonKernels(self._idle)
        if job.is_spare and job.uses_gpu:
            self._triton.watch()
        self._watch: Watch
        self._clauses_seen: set[int] = set()

    def tell(self, **message: Any) -> None:
        self._channel.sendall(json.dumps(message).encode() + b"\n")

    def serve(self) -> None:
        self.tell(value=os.getpid())
        while self._requests.peek(1):
            operation, arguments = pickle.load(self._requests)
            try:
                self.tell(value=getattr(self, operation)(**arguments))
            except BaseException as error:
                if not isinstance(error, Failure):
                    traceback.print_exception(type(error), error, blame.from_kernel_on(error, self._job))
                self.tell(failed=self._explained(error, operation))

    @contextmanager
    def _idle(self) -> Iterator[None]:
        """The judge may leave the device to other jobs meanwhile, and says when it has it back."""
        tells = self._tells_when_idle and threading.current_thread() is threading.main_thread()
        if tells:
            self._tells_when_idle = False
            self.tell(idle=True)
        try:
            yield
        finally:
            if tells:
                self.tell(idle=False)
                pickle.load(self._requests)
                self._tells_when_idle = True

    def _explained(self, error: BaseException, operation: str) -> list[Any]:
        failure = blame.explain(error, self._job, operation)
        return [failure.stage, failure.message, failure.line, failure.problem]

    def _on_catch(self, clause: int) -> None:
        """Once for each clause, which may catch in every timed call."""
        if clause not in self._clauses_seen and (error := sys.exc_info()[1]) is not None:
            self._clauses_seen.add(clause)
            self.tell(caught=self._explained(error, "call"))

    def load(self, reuses_builds: bool = False) -> None:
        """`reuses_builds` is for a process that follows another of the same job."""
        self._builds.is_repeat = reuses_builds
        self._job.read()
        torch.backends.cuda.matmul.allow_tf32 = self._job.reference_mode == "tf32"
        if "triton" in self._job.solution.text:
            self._triton.watch()
        self._watch = Watch(self._job.solution)
        os.chdir(self._job.solution.folder)
        self._task = task_of(self._job)
        self._constructor = self._task.load_solution(self._on_catch)

    def open(self, allocates_exactly: bool = False, tells_when_idle: bool = False) -> None:
        self._tells_when_idle = tells_when_idle
        if allocates_exactly:
            allocator.stop_caching()
        self._core.open(self._job.uses_gpu)
        torch.empty(1, device=self._device)

    def join(self, invitation: dict[str, Any]) -> bool:
        try:
            self._window = Window.join(self._core, invitation)
        except CoreError:
            return False
        return True

    def construct(self, workload: Workload, arguments: Inputs, seed: int, on_cpu: bool = False) -> None:
        self._caller.model = None
        self._caller.release(inputs_too=True)
        self._task.select(workload)
        self._caller.model = construct(self._constructor, arguments, seed, "cpu" if on_cpu else self._device,
                                       self._job.precision, self._idle)
        if not on_cpu:
            precision = FLOATS.get(self._job.precision)
            self._caller.pass_destinations([
                each._replace(dtype=cast_floats(torch.empty(0, dtype=each.dtype), precision).dtype)
                for each in self._task.destinations()])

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

    def load_state(self, names: list[str]) -> None:
        """From the tensors that arrived last."""
        self._caller.model.load_state_dict(dict(zip(names, self._caller.staged.tensors)))
        # The model may have kept them.
        self._caller.staged = Inputs([], [])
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

    def call_plainly(self, skeleton: Any, is_profiled: bool) -> None:
        self._caller.staged = Inputs(skeleton, self._caller.staged.tensors)
        self._caller.call_plainly(is_profiled)

    def save_triton_kernels(self) -> None:
        self._triton.save(self._caller.call_plainly, self._job.folder / ASSEMBLY_FOLDER)

    def tuning_choices(self) -> dict[str, int]:
        return tuning.choices()

    def hold_tuning(self, chosen: dict[str, int]) -> None:
        """In place of what was held before."""
        self._tuning.close()
        self._tuning.enter_context(tuning.held_to(chosen))

    def warm_up(self) -> float | None:
        return self._caller.warm_up()

    def time_calls(self) -> float:
        return self._caller.time_calls()

    def release(self, inputs_too: bool = False) -> None:
        self._caller.release(inputs_too)

    def changes(self) -> tuple[list[str], dict[str, str]]:
        return self._watch.changes()


def main(folder: str, descriptor: int) -> None:
    channel = socket.socket(fileno=descriptor)
    channel.set_inheritable(False)
    KernelProcess(Job(folder), channel).serve()
