"""Leads from a compiler's message back to a line of the kernel's Python file."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from pathlib import Path

from ..failure import Failure
from ..job import Job
from ..lacks import lack_in
from ..result import Stage
from ..sources import Sources

ERROR = re.compile(r"^(?P<file>[^\n(:]+)(?:\((?P<nvcc>\d+)\)|:(?P<gcc>\d+)(?::\d+)?): "
                   r"(?:fatal |catastrophic )?error", re.M)
CONTEXT = 6


@functools.lru_cache(8)
def plain_lines(text: str) -> list[str]:
    # An f-string doubles braces, and a plain one doubles backslashes.
    return [re.sub(r"[\s{}\\]", "", each) or each.strip()[:1] for each in text.split("\n")]


def locate(text: str, number: int, kernel: str) -> int | None:
    """The line of the kernel that holds line `number` of an embedded text, told from its twins by its neighbours."""
    embedded, own = plain_lines(text), plain_lines(kernel)
    if not 0 < number <= len(embedded) or not embedded[number - 1]:
        return None

    def likeness(index: int) -> int:
        return sum(embedded[number - 1 + step] == own[index + step] for step in range(-CONTEXT, CONTEXT + 1)
                   if 0 <= number - 1 + step < len(embedded) and 0 <= index + step < len(own))

    holders = [index for index, line in enumerate(own) if embedded[number - 1] in line]
    return max(holders, key=likeness) + 1 if holders else None


class Locator:
    """For lines as a tool of the GPU names them."""

    def __init__(self, job: Job) -> None:
        self._solution = job.solution
        self._texts = functools.cache(lambda: [(each.name, each.read_text(errors="replace"))
                                               for each in job.folder.rglob("*.cu")])

    def line_of(self, function: str, file: str, number: int) -> int | None:
        """A file's folder may be missing, or be that of the job that built it."""
        solution, file = self._solution, Path(file).name
        for name in solution.files:
            if Path(name).name == file:
                return solution.line_of(str(solution.folder / name), number)
        return next((locate(text, number, solution.text) for name, text in self._texts()
                     if name == file and function in text), None)


def failure_of(output: str, sources: Sequence[Path], solution: Sources) -> Failure:
    if lack := lack_in(output):
        return lack
    errors = list(ERROR.finditer(output))
    line = None
    for error in errors:
        number = int(error["nvcc"] or error["gcc"])
        source = next((each for each in sources if each.name == Path(error["file"]).name), None)
        line = line or solution.line_of(error["file"], number)
        if source is not None and line is None:
            line = locate(source.read_text(errors="replace"), number, solution.text)
    message = output[errors[0].start():] if errors else output
    message = re.sub(r"^(\[\d+/\d+\]|ninja: |FAILED: |\S*(nvcc|c\+\+|g\+\+) -).*\n?", "", message, flags=re.M)
    message = message.replace(f"{solution.folder}/", "").replace(f"{sources[0].parent}/", "")
    return Failure(Stage.COMPILE_ERROR, message.strip(), line)
