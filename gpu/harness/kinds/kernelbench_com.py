"""kernelbench.com: a KernelBench task whose sizes are set from shapes.py, against a Model, in evaluation mode."""

from __future__ import annotations

from typing import Any

import torch

from ..failure import Failure, missing
from ..job import Job
from ..result import Stage, axes_text
from ..tasks.loading import OnCatch
from .fields import Fields
from .kernelbench import KernelBench
from .task import Constructor, Tolerance, Workload

RANDOM_FILLS = (torch.nn.init.normal_, torch.nn.init.uniform_, torch.nn.init.kaiming_uniform_, torch.Tensor.normal_,
                torch.Tensor.uniform_)
LARGE_FILL = 1 << 22
USUAL_TOLERANCES = {"float16": 1e-2, "bfloat16": 1e-2, "float8_e4m3fn": 0.1, "float8_e5m2": 0.1}


class LargeFillsOnGpu(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """The CPU takes a minute over the random weights of a mixture of experts. They stay where they are."""

    def __torch_function__(self, function: Any, types: Any, arguments: Any = (), named: Any = None) -> Any:
        named = dict(named or {})
        if function not in RANDOM_FILLS or named.get("generator") or not torch.cuda.is_initialized():
            return function(*arguments, **named)
        tensor, *rest = arguments or [named.pop("tensor")]
        if tensor.numel() < LARGE_FILL:
            return function(tensor, *rest, **named)
        return tensor.copy_(function(torch.empty_like(tensor, device="cuda"), *rest, **named))


def evaluated(model: Constructor) -> Constructor:
    def construct(*arguments: Any) -> Any:
        with LargeFillsOnGpu():
            return model(*arguments).eval()

    return construct


class KernelBenchCom(KernelBench):
    loads_state = True
    takes_any_type = True

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._problem = Fields.parse(job.task.files.get("problem.json", "{}"), "problem.yaml")

    def load_reference(self) -> Constructor:
        return evaluated(super().load_reference())

    def load_solution(self, on_catch: OnCatch) -> Constructor:
        text = self.job.solution.text
        for forbidden in map(str, self._problem.get("forbidden", list, [])):
            if forbidden in text:
                raise Failure(Stage.REJECTED, f"The task forbids {forbidden}.",
                              text[:text.index(forbidden)].count("\n") + 1)
        # A solution may import it, and then sees the sizes of each workload.
        self._module = self.import_task_file("reference.py")
        return evaluated(self.import_entry("Model", on_catch))

    def workloads(self) -> list[Workload]:
        shapes = getattr(self.import_task_file("shapes.py"), "SHAPES", None)
        if not isinstance(shapes, (list, tuple)):
            raise missing("bad_reference", "shapes.py: SHAPES is not a list.")
        return [Workload(axes_text(each), each) if isinstance(each, dict) and each else Workload(f"SHAPES[{index}]")
                for index, each in enumerate(shapes)]

    def select(self, workload: Workload) -> None:
        if not workload.axes:
            raise missing("bad_reference", f"shapes.py: {workload.name} is not a dict of sizes.")
        known, sizes = vars(self._module), {}
        for key, value in workload.axes.items():
            name = key if key in known else next((each for each in known if each.lower() == str(key).lower()), "")
            if not name:
                raise missing("bad_reference", f"shapes.py: {key} is no global of reference.py.")
            sizes[name] = value
        super().select(workload._replace(axes=sizes))

    def sizes_in_globals(self) -> dict[str, int]:
        return {}

    def tolerance(self, dtype: str) -> Tolerance:
        table = self._problem.member("tolerance", {})
        key = next((each for each in (f"torch.{dtype}", dtype) if each in table.values), dtype)
        given = table.values.get(key, USUAL_TOLERANCES.get(dtype, 1e-4 if "float" in dtype else 0))
        try:
            atol, rtol = (float(given.get(each, 0) if isinstance(given, dict) else given) for each in ("atol", "rtol"))
        except (TypeError, ValueError) as error:
            raise table.fault(key, "is not a number") from error
        return Tolerance(atol, rtol)

    def tolerance_of_ties(self) -> float:
        return self.tolerance("float32").atol
