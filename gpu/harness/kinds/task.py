"""What the harness needs to know of any kind of task."""

from __future__ import annotations

import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, NamedTuple

from ..failure import Failure, missing
from ..job import Job
from ..result import Stage
from ..tasks.loading import OnCatch, import_file
from ..tasks.tensors import Destination

# It takes the task's init arguments, and gives what is called with the inputs.
Constructor = Callable[..., Any]


class Workload(NamedTuple):
    # Empty for a task that has only one.
    name: str = ""
    axes: dict[str, Any] = {}
    is_timed: bool = True
    # Its kind's own description of it.
    spec: Any = None


class Tolerance(NamedTuple):
    atol: float
    rtol: float
    matched_share: float = 1
    largest_error: float | None = None
    allows_negative_infinity: bool = False


class Task(ABC):
    """Both processes make one. Only the judge loads the reference, and only the kernel's process the solution."""

    # How the workloads' times combine: "geom", "mean" or "last".
    ranking = "geom"
    # Its draws name no device, so they may be made on the GPU in place of the CPU.
    draws_anywhere = False
    # The solution gets the weights by load_state_dict, not by matching.
    loads_state = False
    # The type of an output need not be the reference's.
    takes_any_type = False
    # An input may be a buffer for the output. Only what is returned counts.
    passes_buffers = False
    # Takes the arguments and what was returned, and gives its objection. It stands in for a tolerance.
    checker: Callable[[list[Any], Any], str | None] | None = None

    def __init__(self, job: Job) -> None:
        self.job = job
        self.workload = Workload()

    @abstractmethod
    def load_reference(self) -> Constructor: ...

    @abstractmethod
    def load_solution(self, on_catch: OnCatch) -> Constructor: ...

    @abstractmethod
    def draw(self, seed: int, device: str) -> Sequence[Any]:
        """The arguments of one call. PyTorch has that seed already."""

    def workloads(self) -> list[Workload]:
        """Once the reference is loaded."""
        return [Workload()]

    def select(self, workload: Workload) -> None:
        """Raises Failure if it is damaged."""
        self.workload = workload

    def init_arguments(self) -> Sequence[Any]:
        return []

    def sizes_in_globals(self) -> dict[str, int]:
        """Those that a workload's axes may set, to construct the models at another size."""
        return {}

    def destinations(self) -> list[Destination]:
        """The outputs that the solution is passed after its inputs."""
        return []

    def tolerance(self, dtype: str) -> Tolerance | None:
        """For an output of that type. None leaves it to the request."""
        return None

    def tolerance_of_ties(self) -> float:
        """An index is right if it selects a value that near the right one."""
        return 0

    def import_task_file(self, name: str) -> ModuleType:
        if name not in self.job.task.files:
            raise missing("bad_reference", f"The task has no {name}.")
        if self.job.task.has_headings:
            sys.path.insert(0, str(self.job.task.folder))
        return import_file(self.job.task.folder, name)

    def import_entry(self, symbol: str, on_catch: OnCatch, names: dict[str, Any] | None = None,
                     file: str | None = None) -> Any:
        """From that file of the solution; by default from the one that defines it."""
        files = self.job.solution.files
        scripts = [each for each in files if each.endswith(".py")]
        defining = [each for each in scripts if re.search(rf"^(class |def )?{re.escape(symbol)}\b", files[each], re.M)]
        file = file or next(iter(defining + scripts), None)
        if self.job.solution.has_headings:
            sys.path.insert(0, str(self.job.solution.folder))
        entry = getattr(import_file(self.job.solution.folder, file, names, on_catch), symbol, None) if file else None
        if not callable(entry):
            raise Failure(Stage.REJECTED, f"The code defines no {symbol}.")
        return entry


def required(module: ModuleType, name: str) -> Any:
    if not callable(getattr(module, name, None)):
        raise missing("bad_reference", f"The reference defines no {name}.")
    return getattr(module, name)
