"""GPU MODE: generate_input, ref_kernel and the task's own check, against a custom_kernel."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

import torch

from ..failure import missing
from ..job import Job
from ..tasks.loading import OnCatch
from .fields import Fields
from .task import Constructor, Task, Workload, required


class EmptyIsNan(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """Else the outcome of a kernel that reads its output's buffer would depend on what that memory held before."""

    def __torch_function__(self, function: Any, types: Any, arguments: Any = (), named: Any = None) -> Any:
        made = function(*arguments, **(named or {}))
        if function in (torch.empty, torch.empty_like) and made.is_contiguous() and made.dtype is not torch.bool:
            made.view(-1).view(torch.uint8).fill_(0xFF)
        return made


class GpuMode(Task):
    passes_buffers = True

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._fields = Fields.parse(job.task.files["task.json"], "task.yml")
        self.ranking = self._fields.get("ranking_by", str, "last")
        if self.ranking not in ("last", "mean", "geom"):
            raise self._fields.fault("ranking_by", "is none of last, mean and geom")
        if self._fields.get("multi_gpu", bool, False):
            raise self._fields.fault("multi_gpu", "asks for several GPUs, and a re-run has one")

    def load_reference(self) -> Constructor:
        module = self.import_task_file("reference.py")
        self._generate, self._check = required(module, "generate_input"), required(module, "check_implementation")
        self.checker = self._objection
        if not hasattr(module, "ref_kernel") and "submission.py" in self.job.task.files:
            function = required(self.import_task_file("submission.py"), "custom_kernel")
        else:
            function = required(module, "ref_kernel")
        return lambda: function

    def load_solution(self, on_catch: OnCatch) -> Constructor:
        sys.path.insert(0, str(self.job.task.folder))
        function = self.import_entry("custom_kernel", on_catch)
        return lambda: function

    def workloads(self) -> list[Workload]:
        found = []
        for key, title in (("tests", "test"), ("benchmarks", "benchmark")):
            for index, case in enumerate(self._fields.get(key, list, [])):
                axes = {name: each for name, each in case.items() if name != "seed"} if isinstance(case, dict) else {}
                found.append(Workload(f"{title} {index + 1}", axes, key != "tests", case))
        return found

    def select(self, workload: Workload) -> None:
        if not isinstance(workload.spec, dict):
            raise missing("bad_reference", f"task.yml: {workload.name} is not an object.")
        super().select(workload)

    def draw(self, seed: int, device: str) -> Sequence[Any]:
        """Under new seeds, since a kernel must not gain from meeting the same values again."""
        case = self.workload.spec
        with EmptyIsNan():
            return [self._generate(**{**case, "seed": seed} if "seed" in case else case)]

    def _objection(self, arguments: list[Any], returned: Any) -> str | None:
        answer = self._check(*arguments, returned)
        # The first contests' checks give the message alone.
        is_right, message = answer if isinstance(answer, tuple) else (answer is True or answer in ("", []), answer)
        return None if is_right else str(message)
