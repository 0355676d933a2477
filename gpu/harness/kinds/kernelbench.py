"""KernelBench: a Model with get_inputs, against a ModelNew, both in training mode."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from types import ModuleType
from typing import Any

import torch

from ..tasks.loading import OnCatch
from .task import Constructor, Task, Workload, required


class KernelBench(Task):
    draws_anywhere = True
    _module: ModuleType | None = None

    def load_reference(self) -> Constructor:
        self._module = self.import_task_file("reference.py")
        required(self._module, "get_inputs")
        model: Constructor = required(self._module, "Model")
        return model

    def load_solution(self, on_catch: OnCatch) -> Constructor:
        """KernelBench runs a kernel where it ran the task, so the kernel may use the task's class and its globals."""
        names = {}
        # The judge reports why the task fails.
        with suppress(Exception, SystemExit):
            names = {name: each for name, each in vars(self.import_task_file("reference.py")).items()
                     if not name.startswith("__") and name != "ModelNew"}
        model: Constructor = self.import_entry("ModelNew", on_catch, names)
        return model

    def select(self, workload: Workload) -> None:
        super().select(workload)
        if self._module is not None:
            vars(self._module).update(workload.axes)

    def init_arguments(self) -> Sequence[Any]:
        return list(getattr(self._module, "get_init_inputs", list)())

    def sizes_in_globals(self) -> dict[str, int]:
        passed = [each for each in self.init_arguments() if type(each) is int]
        return {name: each for name, each in vars(self._module).items() if type(each) is int and each in passed}

    def draw(self, seed: int, device: str) -> Sequence[Any]:
        arguments = getattr(self._module, "get_inputs")()
        return [arguments] if isinstance(arguments, torch.Tensor) else list(arguments)
