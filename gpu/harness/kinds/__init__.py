"""The kinds of task, a file for each. docs/checks.md describes them."""

from __future__ import annotations

from ..job import Job
from .definition import Definition
from .gpu_mode import GpuMode
from .kernelbench import KernelBench
from .kernelbench_com import KernelBenchCom
from .task import Task

BY_FILE: dict[str, type[Task]] = {"definition.json": Definition, "task.json": GpuMode, "shapes.py": KernelBenchCom}


def task_of(job: Job) -> Task:
    return next((kind for name, kind in BY_FILE.items() if name in job.task.files), KernelBench)(job)
