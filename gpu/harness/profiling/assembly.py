"""The SASS and PTX of the kernels that ran, by line of the source. It does not import PyTorch."""

from __future__ import annotations

import functools
import re
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from .. import machine
from ..building.diagnostics import Locator
from ..checks.ownership import base_name
from ..job import Job
from .profile import Listing, Profile

FOLDER = "assembly"
MOST_KERNELS = 12
MOST_LINES = 20_000
PATIENCE_S = 30
SASS_PLACE = re.compile(r'\s*//## File "(.*?)", line (\d+)')
SASS_LINE = re.compile(r"\s+/\*(\w+)\*/\s+(.*?)\s*;|\.L_\w+:")
PTX_PLACE = re.compile(r"(?:\.loc|inlined_at)\s+(\d+)\s+(\d+)")
# From a file's path and a line of it, the line of the kernel.
Locate = Callable[[str, int], "int | None"]
Lines = Iterator[tuple[str, int]]


def sass_lines(text: str, locate: Locate) -> Lines:
    """The places before an instruction go from the innermost function outwards."""
    line, is_placed = 0, False
    for each in text.split("\n"):
        if place := SASS_PLACE.match(each):
            line = line if is_placed else locate(place[1], int(place[2])) or 0
            is_placed = line > 0
        elif found := SASS_LINE.match(each):
            is_placed = False
            if found[2] != "NOP":
                yield (f"{found[1]}  {found[2]}", line) if found[1] else (found[0], 0)


def ptx_lines(text: str, symbol: str, locate: Locate) -> Lines:
    files = dict(re.findall(r'\.file\s+(\d+)\s+"(.*?)"', text))
    entry = re.search(rf"^.*\.entry {re.escape(symbol)}\((?s:.*?)^}}$(?=\s*(\Z|\.|//))", text, re.M)
    line = 0
    for each in map(str.strip, entry[0].split("\n") if entry else ()):
        if each.startswith(".loc") and (places := PTX_PLACE.findall(each)):
            line = next(filter(None, (locate(files.get(file, ""), int(number)) for file, number in places)), 0)
        elif each and not each.startswith(("//", "$L__tmp", "$L__func")):
            yield " ".join(each.split("//")[0].split()), line


def listing_of(name: str, language: str, lines: Lines) -> Listing:
    whole = list(lines)
    kept = whole[:MOST_LINES] + [(f"{len(whole) - MOST_LINES} more lines", 0)] * (len(whole) > MOST_LINES)
    return Listing(name, language, "".join(f"{text}\n" for text, _ in kept), [number for _, number in kept])


def output_of(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace",
                          timeout=PATIENCE_S).stdout


def add_to(profile: Profile, job: Job) -> None:
    if not any(each.own for each in profile.kernel):
        return
    dumper, disassembler = machine.toolkit_program("cuobjdump"), machine.toolkit_program("nvdisasm")
    if dumper is None or disassembler is None:
        profile.listings_problem = "cuobjdump or nvdisasm is not installed. Both come with the CUDA Toolkit."
        return
    try:
        for number, library in enumerate([*job.folder.glob("extensions/**/*.so"), *job.solution.folder.rglob("*.so")]):
            (folder := job.folder / FOLDER / str(number)).mkdir(parents=True, exist_ok=True)
            for option in ("-xelf", "-xptx"):
                output_of(dumper, option, "all", library, folder=folder)
        architecture = f"sm_{job.found_device['capability'].replace('.', '')}"
        locator = Locator(job)
        for cubin in sorted((job.folder / FOLDER).rglob("*.cubin"), key=lambda each: architecture not in each.name):
            add_kernels_of(cubin, profile, locator, dumper, disassembler)
    except (OSError, subprocess.TimeoutExpired) as error:
        profile.listings_problem = f"The disassembly failed: {error}"
    if not profile.listings and not profile.listings_problem:
        profile.listings_problem = "Its kernels were built neither by PyTorch's extensions nor by Triton."


def add_kernels_of(cubin: Path, profile: Profile, locator: Locator, dumper: str, disassembler: str) -> None:
    stacks = dict(re.findall(r"Function (\S+):\s+REG:\d+ STACK:(\d+)", output_of(dumper, "-res-usage", cubin)))
    has_mangled = any(each.startswith("_Z") for each in stacks)
    names = output_of("c++filt", *stacks).splitlines() if has_mangled else list(stacks)
    sass = functools.cache(lambda: output_of(disassembler, "-gi", "-c", cubin))
    for symbol, name in zip(stacks, names):
        launches = [each for each in profile.kernel if each.own and each.spill_bytes is None
                    and is_same_kernel(each.name, name)]
        for each in launches:
            each.spill_bytes = int(stacks[symbol])
        if not launches or len({each.name for each in profile.listings}) >= MOST_KERNELS:
            continue
        locate = functools.cache(functools.partial(locator.line_of, base_name(name)))
        section = sass().partition(f"\n.text.{symbol}:\n")[2].partition("\n//-----")[0]
        listings = [listing_of(launches[0].name, "SASS", sass_lines(section, locate))]
        if (ptx := cubin.with_suffix(".ptx")).exists():
            text = ptx.read_text(errors="replace")
            listings.append(listing_of(launches[0].name, "PTX", ptx_lines(text, symbol, locate)))
        profile.listings += [each for each in listings if each.lines]


def is_same_kernel(traced: str, demangled: str) -> bool:
    """A traced name may be cut off."""
    traced, demangled = traced.replace(" ", ""), demangled.replace(" ", "")
    return demangled == traced or len(traced) > 200 and demangled.startswith(traced)
