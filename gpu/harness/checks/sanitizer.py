"""Runs the kernel under compute-sanitizer, in processes of its own that start beside the job's."""

from __future__ import annotations

import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..building.diagnostics import locate
from ..confinement import switchboard
from ..failure import Failure
from ..job import Job
from ..kernel_process.link import KernelLink
from ..report import Report
from ..result import Check, Note, Result, Stage
from . import sanitizer_log
from .kernel_names import kernels_named_in

if TYPE_CHECKING:
    from ..kernel_process.proxy import KernelProxy

PROGRAM = "compute-sanitizer"
OPTIONS = ("--show-backtrace", "device", "--report-api-errors", "no", "--print-level", "error", "--print-limit", "8",
           "--target-processes", "application-only", "--check-exit-code", "no", "--launch-timeout", "0")
# For each further workload.
MORE_BUDGET_S = 0.5
START_PATIENCE_S = 90
SETUP_PATIENCE_S = 20
# The tool's own process writes a report, a moment after the kernel's has met the fault.
REPORTING_S = 0.05
LONGEST_SHOWN = 3000
SHARED_MEMORY = re.compile(r"__shared__|\.shared\b")


class Tool(NamedTuple):
    family: str
    title: str
    # As in "... were not checked".
    subject: str
    options: tuple[str, ...]
    budget_s: float

    @property
    def watches_shared_memory(self) -> bool:
        return "racecheck" in self.options


TOOLS = (
    Tool("memory", "Memory accesses", "Out-of-bounds accesses", ("--tool", "memcheck", "--padding", "4096"), 10),
    # Single hazards are reported as they occur, so a call that is cut short still tells of its first blocks.
    Tool("races", "Races", "Races",
         ("--tool", "racecheck", "--racecheck-report", "hazard", "--racecheck-detect-level", "error"), 3),
)


def find_program() -> str | None:
    nvcc = shutil.which("nvcc")
    folders = [os.environ.get("PATH"), nvcc and os.path.dirname(os.path.realpath(nvcc)),
               os.path.join(os.environ.get("CUDA_HOME", "/usr/local/cuda"), "bin")]
    return shutil.which(PROGRAM, path=os.pathsep.join(filter(None, folders)))


class Sanitizer:
    """One tool. It watches only the kernels that it is given by name, so never a library's."""

    def __init__(self, tool: Tool, job: Job, report: Report) -> None:
        self._tool = tool
        self._job = job
        self._report = report
        self._log = job.folder / f"{tool.family}.log"
        self._names: set[str] = set()
        self._link: KernelLink | None = None
        self._proxy: KernelProxy | None = None
        self._was_asked_to_open = False
        self._has_found = False
        self._budget_s = tool.budget_s
        self._deadline: float | None = None
        self._gap: tuple[Note, str] | None = None
        self.watch(kernels_named_in(job.solution.text))

    def watch_what_was_built(self) -> None:
        """The fast build has spelt out the names that macros make."""
        for source in self._job.folder.glob("extensions/**/*_device.cu"):
            self.watch(kernels_named_in(source.read_text(errors="replace")))

    def watch(self, names: Iterable[str]) -> None:
        """Starts anew if any is new."""
        text = self._job.solution.text
        new = {each for each in names if re.fullmatch(r"\w+", each, re.A)} - self._names
        if self._tool.watches_shared_memory:
            # Triton places the barriers of its shared memory itself.
            new = new - set(re.findall(r"\bdef\s+(\w+)", text)) if SHARED_MEMORY.search(text) else set()
        if not new or self._gap is not None or self._has_found:
            return
        self.close()
        self._names |= new
        if not self._job.uses_gpu:
            self._gap = Note.NOT_SANITIZED, "that needs a GPU"
        elif (program := find_program()) is None:
            self._gap = Note.NOT_SANITIZED, f"{PROGRAM} is not installed. It comes with the CUDA Toolkit"
        else:
            # A mangled name has each part after its length.
            pattern = "|".join(f"^{each}$|{len(each)}{each}" for each in sorted(self._names))
            command = ["nice", "env", *switchboard.environment_of_tool(self._job), program, *OPTIONS,
                       *self._tool.options, "--kernel-name", f"regex={pattern}"]
            self._link = KernelLink(self._job, self._report, command, self._log)

    @property
    def is_running(self) -> bool:
        return self._link is not None

    def close(self) -> None:
        if self._link is not None:
            self._link.close()
        self._link = self._proxy = self._deadline = None
        self._was_asked_to_open = False

    def ask_to_open(self) -> None:
        """Once the kernel is built, and the GPU's lock is held. It does not wait."""
        if self._link is not None and not self._was_asked_to_open:
            self._was_asked_to_open = True
            self._link.send("open", allocates_exactly=not self._tool.watches_shared_memory)
            self._link.send("load", reuses_builds=True)

    def wait_until_open(self, make_proxy: Callable[[KernelLink], KernelProxy]) -> None:
        self.ask_to_open()
        if self._link is not None and self._proxy is None:
            with self._giving_up():
                with self._link.trying(START_PATIENCE_S):
                    self._link.wait_until_ready()
                with self._link.trying(SETUP_PATIENCE_S):
                    self._link.reply("open")
                    self._link.reply("load")
                    self._proxy = make_proxy(self._link)

    def begin(self, prepare: Callable[[KernelProxy], None]) -> None:
        """Starts one call. `prepare` gives the process its model and inputs."""
        if self._proxy is not None and self._budget_s <= 0:
            self._gap = Note.SAMPLED, "the time for it went on earlier workloads"
            self.close()
        if self._proxy is not None:
            started = time.monotonic()
            with self._giving_up(), self._proxy.link.trying(self._job.timeout_s):
                prepare(self._proxy)
                self._proxy.start_plain_call()
                self._deadline = time.monotonic() + max(self._budget_s, self._tool.budget_s / 2)
            self._budget_s += MORE_BUDGET_S - (time.monotonic() - started)

    def finish(self, result: Result) -> None:
        if not self._names or self._has_found:
            return
        is_cut_short = False
        if self._link is not None and self._deadline is not None:
            started = time.monotonic()
            with self._giving_up():
                try:
                    with self._link.trying(max(self._deadline - started, REPORTING_S)):
                        self._link.reply("call_plainly")
                    self._link.ask("expect", layouts=[])
                    self._link.ask("release")
                    time.sleep(REPORTING_S)
                except Failure as failure:
                    is_cut_short = failure.stage is Stage.TIMEOUT
                    raise
            self._deadline = None
            self._budget_s -= time.monotonic() - started
        check = Check(self._tool.family, self._tool.title, "passed")
        result.checks.append(check)
        if fault := sanitizer_log.fault_in(self._read_log(), self._locate, self._name_line):
            check.outcome, check.detail = "failed", fault.message
            result.find(*fault)
            self._has_found = True
            self.close()
        elif is_cut_short:
            check.detail = "only the start of a call"
            self._gap = Note.SAMPLED, "a call takes too long under the tool"
            result.note(Note.SAMPLED, f"{self._tool.subject} were checked only at the start of a call, since a whole "
                                      f"one takes too long under {PROGRAM}.", adds=True)
        elif self._gap is not None:
            check.outcome, check.detail = "skipped", self._gap[1]
            result.note(self._gap[0], f"{self._tool.subject} were not checked: {self._gap[1].rstrip('.')}.", adds=True)

    @contextmanager
    def _giving_up(self) -> Iterator[None]:
        """The kernel has run without the tool, so a failure with it is not held against the kernel."""
        try:
            yield
        except Failure as failure:
            time.sleep(0 if failure.stage is Stage.TIMEOUT else 10 * REPORTING_S)
            print(self._read_log()[-LONGEST_SHOWN:], end="")
            refusal = sanitizer_log.refusal_in(self._read_log())
            cause = "it takes too long" if failure.stage is Stage.TIMEOUT else failure.first_line[:200]
            self._gap = Note.NOT_SANITIZED, (f'{PROGRAM} says "{refusal}"' if refusal else
                                             f"the kernel does not run under {PROGRAM} ({cause})")
            self.close()

    def _read_log(self) -> str:
        return self._log.read_text(errors="replace") if self._log.exists() else ""

    def _name_line(self, line: int) -> str:
        return self._job.solution.place_of(line) or f"line {line}"

    def _locate(self, function: str, file: str, number: int) -> int | None:
        """The tool gives a file's name without its folder."""
        solution = self._job.solution
        for name in solution.files:
            if Path(name).name == Path(file).name:
                return solution.line_of(str(solution.folder / name), number)
        texts = [each.read_text(errors="replace") for each in self._job.folder.rglob("*.cu") if each.name == file]
        return next((locate(each.split("\n"), number, solution.text) for each in texts if function in each), None)
