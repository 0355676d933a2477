"""Reads what compute-sanitizer reports. It does not import PyTorch."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..result import Finding
from .ownership import base_name

PREFIX = "========= "
ACCESS = re.compile(r"Invalid __(global|shared|local)__ (read|write|atomic)\w* of size (\d+)")
HAZARD = re.compile(r"Error: .*?(RAW|WAR|WAW) hazard detected")
HAZARDS = {"RAW": "reads shared memory that another writes", "WAR": "overwrites shared memory that another reads",
           "WAW": "writes shared memory that another writes too"}
FRAME = re.compile(r"^\s*(?:(?:\w+ Thread \S+ )?at |Device Frame: ?)(?P<function>.+?)(?:\+0x[0-9a-f]+)?"
                   r"(?: in (?P<file>\S+):(?P<line>\d+))?$", re.M)
LIBRARY = re.compile(r"^(void )?(at|at_cuda_detail|c10|cub|thrust|cutlass|cublas\w*|cudnn\w*)::")
REFUSAL = re.compile(rf"^{PREFIX}(?:Error|Fatal|Internal Sanitizer Error): (?!.*hazard detected)(.+)", re.M)
# From a function's name, a file's and a line of that file, the line of the kernel.
Locate = Callable[[str, str, int], "int | None"]


class Fault(NamedTuple):
    kind: Finding
    message: str
    line: int | None


def reports_in(log: str) -> Iterator[str]:
    """Only whole ones, which end in an empty line. The kernel's own output may lie between their lines."""
    lines = "".join(each[len(PREFIX):] + "\n" for each in log.split("\n")[:-1] if each.startswith(PREFIX.strip()))
    yield from lines.split("\n\n")[:-1]


def fault_in(log: str, locate: Locate, name_line: Callable[[int], str]) -> Fault | None:
    for report in reports_in(log):
        access, hazard = ACCESS.search(report), HAZARD.search(report)
        frames = list(FRAME.finditer(report))
        if not frames or LIBRARY.search(frames[-1]["function"]):
            continue
        lines = [line for each in frames
                 if each["file"] and (line := locate(base_name(each["function"]), each["file"], int(each["line"])))]
        kernel = base_name(frames[-1]["function"])
        if access and "out of bounds" in report:
            does = "reads" if access[2] == "read" else "writes"
            where = "its tensors" if access[1] == "global" else f"its {access[1]} memory"
            return Fault(Finding.OUT_OF_BOUNDS, f"{kernel} {does} {access[3]} bytes outside {where}.",
                         lines[0] if lines else None)
        if hazard:
            other = f" at {name_line(lines[0])}" if len(set(lines)) > 1 else ""
            return Fault(Finding.RACE, f"In {kernel}, one thread {HAZARDS[hazard[1]]}{other}, with no barrier between "
                                       "them.", lines[-1] if lines else None)
    return None


def refusal_in(log: str) -> str | None:
    found = REFUSAL.search(log)
    return found[1].strip(" .") if found else None
