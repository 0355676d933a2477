"""SOL-ExecBench and FlashInfer: a definition with its workloads, against a solution's entry point."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import torch

from ..failure import Failure, summary
from ..job import Job
from ..result import axes_text
from ..tasks.loading import OnCatch, import_file
from ..tasks.tensors import Destination
from . import definition_inputs
from .fields import NUMBER, Fields
from .solution import Solution
from .task import Constructor, Task, Tolerance, Workload, required


class Definition(Task):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._fields = Fields.parse(job.task.files["definition.json"], "definition.json")
        self._inputs, self._outputs = self._fields.members("inputs"), self._fields.members("outputs")
        self._types = [definition_inputs.type_of(each) for each in self._outputs.values()]
        self._solution = Solution(self)
        self._passes_destinations = False

    def load_reference(self) -> Constructor:
        # A reference in Triton needs its file.
        (self.job.task.folder / "reference.py").write_text(self._fields.get("reference", str), encoding="utf-8")
        self._module = import_file(self.job.task.folder, "reference.py")
        return self._returning_in_order(required(self._module, "run"))

    def load_solution(self, on_catch: OnCatch) -> Constructor:
        function = self._solution.load(on_catch)
        self._passes_destinations = self._solution.takes_destinations(function, len(self._inputs))
        if self._passes_destinations:
            return lambda: function
        return self._returning_in_order(function)

    def _returning_in_order(self, function: Callable[..., Any]) -> Constructor:
        """Outputs may come by name, and as Python's numbers."""
        def call(*arguments: Any) -> Any:
            returned = function(*arguments)
            if isinstance(returned, torch.Tensor):
                return returned
            if type(returned) is dict:
                returned = [returned.get(name) for name in self._outputs]
            values = list(returned) if type(returned) in (list, tuple) else [returned]
            return [torch.tensor(each, dtype=dtype) if type(each) in (bool, int, float) else each
                    for each, dtype in zip(values, self._types)] + values[len(self._types):]

        return lambda: call

    def workloads(self) -> list[Workload]:
        found = []
        lines = self.job.workloads or self.job.task.files.get("workload.jsonl", "")
        for number, line in enumerate(lines.split("\n"), 1):
            workload = Workload(f"line {number}", spec=(f"workload.jsonl, line {number}", line))
            with suppress(Failure):
                fields = self._parsed(workload)[0]
                workload = workload._replace(name=fields.get("uuid", str, workload.name))
                axes = fields.get("axes", dict)
                workload = workload._replace(name=fields.get("uuid", str, axes_text(axes) or workload.name), axes=axes)
            if line.strip():
                found.append(workload)
        return found

    def _parsed(self, workload: Workload) -> tuple[Fields, bool]:
        """Also whether FlashInfer's rules hold. Its sets keep a workload inside a trace, and give no tolerance."""
        file, line = workload.spec
        fields = Fields.parse(line, file)
        if "workload" not in fields.values:
            return fields, False
        fields = fields.member("workload")
        return fields, "tolerance" not in fields.values and not self._solution.is_of_sol_execbench

    def select(self, workload: Workload) -> None:
        super().select(workload)
        self._spec, self._is_of_flashinfer = self._parsed(workload)
        self._sizes = self._resolved_axes()
        self._output_shapes = [self._shape_of(each) or [] for each in self._outputs.values()]

    def _resolved_axes(self) -> dict[str, int]:
        axes, given = self._fields.members("axes"), self._spec.member("axes")
        sizes: dict[str, int] = {}
        for name, axis in sorted(axes.items(), key=lambda each: each[1].values.get("type") == "expr"):
            kind = axis.get("type", str)
            if kind not in ("const", "var", "expr"):
                raise axis.fault("type", "is none of const, var and expr")
            if kind == "expr":
                sizes[name] = size_of(axis.get("expression", str), sizes, axis, "expression")
            else:
                sizes[name] = axis.get("value", int) if kind == "const" else given.get(name, int)
        return sizes

    def _shape_of(self, tensor: Fields) -> list[int] | None:
        shape = tensor.get("shape", list, None)
        return None if shape is None else [size_of(str(each), self._sizes, tensor, "shape") for each in shape]

    def draw(self, seed: int, device: str) -> Sequence[Any]:
        specs = self._spec.member("inputs", {})
        made = {}
        if any(specs.member(name).get("type", str) == "custom" for name in specs.values):
            scalars = {name: each.get("value") for name, each in specs.values.items() if each["type"] == "scalar"}
            make = required(self._module, self._fields.get("custom_inputs_entrypoint", str))
            made = make({**self._sizes, **scalars}, torch.device(device))
        return [self._input(name, specs.member(name, {"type": "random"}), made, device) for name in self._inputs]

    def _input(self, name: str, spec: Fields, made: dict[str, Any], device: str) -> Any:
        kind, tensor = spec.get("type", str), self._inputs[name]
        shape, dtype = self._shape_of(tensor), definition_inputs.type_of(tensor)
        if kind == "scalar":
            return spec.get("value", NUMBER)
        if kind == "custom":
            if name not in made:
                raise self._fields.fault("custom_inputs_entrypoint", f"gives no {name}")
            return made[name]
        if kind == "safetensors":
            return definition_inputs.stored(self.job.blob_folder, spec, shape or [], dtype)
        if kind != "random":
            raise spec.fault("type", "is none of random, scalar, safetensors and custom")
        if shape is None:
            return definition_inputs.at_random([], dtype, device).item()
        if name == "probs" and self._fields.values.get("op_type") == "sampling":
            return definition_inputs.at_random(shape, dtype, device).softmax(-1)
        if self._is_of_flashinfer:
            return definition_inputs.at_random(shape, dtype, device)
        return definition_inputs.by_name(name, tensor.get("description", str, ""), shape, dtype, device)

    def destinations(self) -> list[Destination]:
        return [Destination(shape, dtype, is_zeroed=not self._is_of_flashinfer)
                for shape, dtype in zip(self._output_shapes, self._types) if self._passes_destinations]

    def tolerance(self, dtype: str) -> Tolerance:
        if self._is_of_flashinfer:
            return Tolerance(1e-2, 1e-2, 0.95 if "moe_fp8_block_scale" in self._fields.get("name", str, "") else 1)
        given = self._spec.member("tolerance", {})
        return Tolerance(given.get("max_atol", NUMBER, 1e-2), given.get("max_rtol", NUMBER, 1e-2),
                         given.get("required_matched_ratio", NUMBER, 0.99), given.get("max_error_cap", NUMBER, None),
                         given.get("allow_negative_inf", bool, False))


def size_of(expression: str, sizes: dict[str, int], owner: Fields, key: str) -> int:
    try:
        size = sizes[expression] if expression in sizes else int(eval(expression, {"__builtins__": {}}, dict(sizes)))
    except Exception as error:
        raise owner.fault(key, f'has "{expression}", which is no size: {summary(error)}') from error
    if size < 0:
        raise owner.fault(key, f'has "{expression}", which is negative')
    return size
