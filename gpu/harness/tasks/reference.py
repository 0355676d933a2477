"""The task: its model, its inputs and its fp64 truth. Only the judge holds these."""

from __future__ import annotations

import copy
import importlib
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any
from unittest import mock

import torch

from ..core import Core
from ..failure import Failure, is_out_of_memory, missing, summary
from ..job import Job
from ..kinds import task_of
from ..kinds.task import Workload
from ..lacks import lack_in
from ..result import Stage
from .caller import Call, Caller, CallOptions
from .tensors import (FLOATS, Inputs, Pause, cast_floats, construct, give_memory_back, is_fp8, leaves_of, spans_of,
                      widened, with_values)

SLOW_DRAW_S = 0.3
SLOW_CONSTRUCTION_S = 2


class DeviceLost(Exception):
    """The reference refused some inputs with an assertion on the GPU, which ends CUDA for the process."""

    def __init__(self, family: str) -> None:
        super().__init__(family)
        self.family = family


class ReferenceFailure(Failure):
    @property
    def loses_device(self) -> bool:
        return "CUDA error" in self.message and not is_out_of_memory(self.message)


class Reference:
    def __init__(self, job: Job, core: Core, device: str, pause: Pause) -> None:
        self._job = job
        self._core = core
        self.device = device
        self.caller = Caller(core, device, str(job.folder), pause)
        self._pause = pause
        self.construction_s = 0.0
        self.model: Any = None
        self.reset: Callable[[], None]
        self.task = task_of(job)
        self._draws_on_device = self.task.draws_anywhere and device == "cuda" and hasattr(torch.device, "__enter__")
        self._last_checksum: int | None = None
        self._kept: Inputs | None = None
        torch.backends.cuda.matmul.allow_tf32 = job.reference_mode == "tf32"
        self._compiles = job.reference_mode == "compile"
        if self._compiles and not hasattr(torch, "compile"):
            raise missing("no_compile", f"PyTorch {torch.__version__} has no torch.compile. Choose another reference.")
        try:
            self._constructor = self.task.load_reference()
            self.workloads = self.task.workloads()
        except Failure:
            raise
        except (Exception, SystemExit) as error:
            raise missing("bad_reference", f"The reference does not load: {self._explain(error)}") from error
        if not self.workloads:
            raise missing("bad_reference", "The task has no workload.")

    def _explain(self, error: BaseException) -> str:
        line = self._job.task.line_in(error)
        place = self._job.task.place_of(line) or line and f"line {line} of the reference"
        return summary(error) + (f" ({place})" if place else "")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            if isinstance(error, Failure) and error.problem:
                raise
            if lack := lack_in(str(error), self._job.uses_gpu):
                raise lack from error
            cause = "ran out of memory" if is_out_of_memory(summary(error)) else "failed"
            raise ReferenceFailure(Stage.HARNESS_ERROR, f"The reference {cause}: {self._explain(error)}") from error

    def select(self, workload: Workload, seed: int) -> Inputs:
        """Returns the arguments with which its models are constructed."""
        self._last_checksum = self._kept = None
        self.construction_s = 0
        with self.blamed():
            if self._compiles and workload.name:
                # Else a later workload would get code for any shape, or none.
                importlib.import_module("torch._dynamo").reset()
            self.task.select(workload)
            torch.manual_seed(seed)
            return Inputs.of(self.task.init_arguments()).changed(lambda each: each.cpu())

    def construct(self, arguments: Inputs, seed: int) -> None:
        self.reset = lambda: self.construct(arguments, seed)
        with self.blamed():
            self.model = self.caller.model = None
            self.caller.release(inputs_too=True)
            self.model = construct(self._constructor, arguments, seed, self.device, self._job.precision,
                                   self._constructing)
            self.caller.model = torch.compile(self.model) if self._compiles else self.model

    @contextmanager
    def _constructing(self) -> Iterator[None]:
        """To get the device back can take longer than most constructors do."""
        is_first = self.construction_s == 0
        with self._pause() if is_first or self.construction_s > SLOW_CONSTRUCTION_S else nullcontext():
            started = time.monotonic()
            yield
            self.construction_s = time.monotonic() - started

    def stop_compiling(self) -> None:
        """For calls that are not timed, at shapes that would each take seconds to compile."""
        self._compiles, self.caller.model = False, self.model

    def leave_training_mode(self) -> None:
        if isinstance(self.model, torch.nn.Module):
            self.model.eval()

    def _generate(self, seed: int) -> Inputs:
        torch.manual_seed(seed)
        # Gigabytes take seconds on the CPU and milliseconds on the GPU.
        with torch.device(self.device) if self._draws_on_device else nullcontext():
            inputs = Inputs.of(self.task.draw(seed, self.device))
        if any(each.layout != torch.strided for each in inputs.tensors):
            raise TypeError("sparse inputs are not supported")
        return inputs.changed(lambda each: cast_floats(each.to(self.device), FLOATS.get(self._job.precision)))

    def draw(self, seed: int) -> Inputs:
        """New values each time, also where get_inputs() is slow or fixes its own seed."""
        if self._kept is not None:
            factor = 0.8 + 0.2 * (seed % 9973) / 9973
            return self._kept.changed(lambda each: with_values(
                each, (lambda values: values * factor) if is_continuous(each) else torch.clone))
        started = time.monotonic()
        with self.blamed():
            try:
                inputs = self._generate(seed)
            except Exception:
                if not self._draws_on_device:
                    raise
                self._draws_on_device = False
                inputs = self._generate(seed)
        checksum = self._core.checksum(spans_of(inputs.tensors))
        is_first, repeats = self._last_checksum is None, checksum == self._last_checksum
        self._last_checksum = checksum
        if repeats or not is_first and time.monotonic() - started > SLOW_DRAW_S:
            self._kept = inputs
            return self.draw(seed)
        return inputs

    def call(self, inputs: Inputs, seed: int, options: CallOptions) -> Call:
        with self.blamed():
            self.caller.staged = inputs
            return self.caller.call(seed, options)

    def warm_up(self) -> float | None:
        with self.blamed():
            return self.caller.warm_up()

    def time_calls(self) -> float:
        with self.blamed():
            return self.caller.time_calls()

    def truth(self, inputs: Inputs) -> list[torch.Tensor] | str:
        """The outputs in fp64, or why there are none."""
        usual = torch.get_default_dtype()
        try:
            model = copy.deepcopy(self.model).double() if isinstance(self.model, torch.nn.Module) else self.model
            torch.set_default_dtype(torch.float64)
            with torch.no_grad():
                wide = inputs.changed(lambda each: each.to(torch.float64 if each.is_floating_point() else each.dtype,
                                                           copy=True))
                returned = leaves_of(model(*wide.arguments()))
                return [torch.as_tensor(each, device=self.device) for each in returned] + [
                    wide.tensors[index] for index in self.caller.updated_inputs]
        except Exception as error:
            reason = "does not fit in memory" if is_out_of_memory(summary(error)) else "does not run"
        finally:
            torch.set_default_dtype(usual)
        give_memory_back(self.device)
        return f"fp64 {reason}"

    def call_a_copy(self, inputs: Inputs, seed: int) -> Any:
        """The model's state and the inputs stay as they are."""
        model, arguments = copy.deepcopy(self.model), inputs.changed(torch.clone).arguments()
        torch.manual_seed(seed)
        with torch.no_grad():
            return model(*arguments)

    def count_flops(self, inputs: Inputs) -> dict[str, int]:
        return flops_of(lambda: self.model(*inputs.arguments()))


def import_flop_counter() -> Any:
    """Without its guard against PyTorch's compiler, which takes seconds to import. Nothing is compiled meanwhile."""
    with suppress(Exception), mock.patch.object(torch, "_disable_dynamo", lambda function, **_: function):
        return importlib.import_module("torch.utils.flop_counter")
    return None


FLOP_COUNTER = import_flop_counter()


def flops_of(call: Callable[[], object]) -> dict[str, int]:
    """By operator. PyTorch counts matrix products, convolutions and attention, and only from version 2.1."""
    with suppress(Exception), torch.no_grad():
        with FLOP_COUNTER.FlopCounterMode(display=False) as counter:
            call()
        return {str(operator): count for operator, count in counter.get_flop_counts().get("Global", {}).items()}
    return {}


def is_continuous(tensor: torch.Tensor) -> bool:
    """Floats that hold only whole numbers are masks or labels, whose range a kernel may rely on."""
    if not tensor.is_floating_point() or tensor.numel() == 0 or tensor.element_size() == 1 and not is_fp8(tensor):
        return False
    flat = tensor.reshape(-1)
    sample = widened(flat[::max(1, flat.numel() // 100_003) | 1])
    return bool(((sample - sample.round()).abs() > 0).any())
