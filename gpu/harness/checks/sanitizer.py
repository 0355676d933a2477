"""Runs the kernel under compute-sanitizer, in processes of its own that start beside the job's."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from .. import machine
from ..building.diagnostics import Locator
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
# More for a job of a batch, whose call may share the GPU with others.
SHARING_FACTOR = 2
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

    def kernels_among(self, names: Iterable[str], source: str) -> set[str]:
        """Those that it is to watch."""
        plain = {each for each in names if re.fullmatch(r"\w+", each, re.A)}
        if not self.watches_shared_memory:
            return plain
        # Triton places the barriers of its shared memory itself.
        return plain - set(re.findall(r"\bdef\s+(\w+)", source)) if SHARED_MEMORY.search(source) else set()

    def kernels_named_in(self, source: str) -> set[str]:
        return self.kernels_among(kernels_named_in(source), source)


TOOLS = (
    Tool("memory", "Memory accesses", "Out-of-bounds accesses", ("--tool", "memcheck", "--padding", "4096"), 10),
    # Single hazards are reported as they occur, so a call that is cut short still tells of its first blocks.
    Tool("races", "Races", "Races",
         ("--tool", "racecheck", "--racecheck-report", "hazard", "--racecheck-detect-level", "error"), 2),
)


class Sanitizer:
    """One tool. It watches only the kernels that it is given by name, so never a library's."""

    def __init__(self, tool: Tool, job: Job, report: Report) -> None:
        self.tool = tool
        self._job = job
        self._report = report
        self._log = job.folder / f"{tool.family}.log"
        self._names: set[str] = set()
        self._link: KernelLink | None = None
        self._proxy: KernelProxy | None = None
        self._was_asked_to_open = False
        self._has_found = False
        self._budget_s = 0.0
        self._deadline: float | None = None
        self._gap: tuple[Note, str] | None = None
        self._start_for(set(job.fields["forecast"][tool.family]))

    def watch_the_request(self) -> None:
        """In a spare, it was started for a forecast."""
        self._budget_s = self.tool.budget_s * (SHARING_FACTOR if self._job.is_in_batch else 1)
        if (names := self.tool.kernels_named_in(self._job.solution.text)) != self._names:
            self._gap = None
            self._start_for(names)

    def watch_what_was_built(self) -> None:
        """The fast build has spelt out the names that macros make."""
        for source in self._job.folder.glob("extensions/**/*_device.cu"):
            self.watch(kernels_named_in(source.read_text(errors="replace")))

    def watch(self, names: Iterable[str]) -> None:
        """Starts anew if any is new."""
        new = self.tool.kernels_among(names, self._job.solution.text) - self._names
        if new and self._gap is None and not self._has_found:
            self._start_for(self._names | new)

    def _start_for(self, names: set[str]) -> None:
        self.close()
        self._names = names
        if not names:
            return
        if not self._job.uses_gpu:
            self._gap = Note.NOT_SANITIZED, "that needs a GPU"
        elif (program := machine.toolkit_program(PROGRAM)) is None:
            self._gap = Note.NOT_SANITIZED, f"{PROGRAM} is not installed. It comes with the CUDA Toolkit"
        else:
            # A mangled name has each part after its length.
            pattern = "|".join(f"^{each}$|{len(each)}{each}" for each in sorted(self._names))
            command = [program, *OPTIONS, *self.tool.options, "--kernel-name", f"regex={pattern}"]
            self._link = KernelLink(self._job, self._report, command, self._log)

    @property
    def is_open(self) -> bool:
        return self._was_asked_to_open

    def kill(self) -> None:
        if self._link is not None:
            self._link.kill()

    def close(self) -> None:
        if self._link is not None:
            self._link.close()
        self._link = self._proxy = self._deadline = None
        self._was_asked_to_open = False

    def ask_to_open(self) -> None:
        """Once the kernel is built, and the job has a seat. It does not wait."""
        if self._link is not None and not self._was_asked_to_open:
            self._was_asked_to_open = True
            self._link.send("open", allocates_exactly=not self.tool.watches_shared_memory)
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
                self._deadline = time.monotonic() + max(self._budget_s, self.tool.budget_s / 2)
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
        check = Check(self.tool.family, self.tool.title, "passed")
        result.checks.append(check)
        if fault := sanitizer_log.fault_in(self._read_log(), Locator(self._job).line_of, self._name_line):
            check.outcome, check.detail = "failed", fault.message
            result.find(*fault)
            self._has_found = True
            self.close()
        elif is_cut_short:
            check.detail = "only the start of a call"
            self._gap = Note.SAMPLED, "a call takes too long under the tool"
            result.note(Note.SAMPLED, f"{self.tool.subject} were checked only at the start of a call, since a whole "
                                      f"one takes too long under {PROGRAM}.", adds=True)
        elif self._gap is not None:
            check.outcome, check.detail = "skipped", self._gap[1]
            result.note(self._gap[0], f"{self.tool.subject} were not checked: {self._gap[1].rstrip('.')}.", adds=True)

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
