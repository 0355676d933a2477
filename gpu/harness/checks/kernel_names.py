"""The GPU kernels that a solution defines itself, by name."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from contextlib import suppress

from ..building.cuda_split import CannotSplit, plain_head
from ..job import Job
from .ownership import base_name
from .sanitizer_log import LIBRARY

CUDA_KERNEL = re.compile(r"\b__global__\b([^;{]*)")
TRITON_KERNEL = re.compile(r"^\s*@[\w.]*jit\b(?:.*\n)+?\s*def\s+(\w+)", re.M)


def kernels_named_in(source: str) -> set[str]:
    names = set()
    for head in CUDA_KERNEL.findall(source):
        with suppress(CannotSplit):
            names.update(re.findall(r"(\w+)\s*\($", plain_head(head)))
    return names | set(TRITON_KERNEL.findall(source))


def written_by_solution(names: Iterable[str], job: Job) -> list[str]:
    """Of launches that no operator of PyTorch made, those that are not a library's either."""
    built = functools.cache(lambda: [each.read_bytes() for each in job.folder.rglob("*.so")])
    own = [base_name(each) for each in names if not LIBRARY.search(each)]
    return [each for each in own if re.search(rf"\b{re.escape(each)}\b", job.solution.text)
            or any(each.encode() in library for library in built())]
