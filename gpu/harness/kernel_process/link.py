"""The judge's end of the kernel's process: its life, its messages and its deadline."""

from __future__ import annotations

import json
import os
import pickle
import re
import select
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from .. import machine
from ..building.build import Build
from ..confinement import switchboard
from ..device_lock import DeviceLock
from ..failure import Failure, is_out_of_memory
from ..job import Job
from ..report import Report
from ..result import Stage

# Compilers are slow through no fault of the kernel, so they have a limit of their own.
BUILD_LIMIT_S = 1200
# Of work on the CPU within one request. Less is not worth the wait to get the device back.
LONGEST_IDLE_S = 1
LONGEST_REPLY = 64 << 20
LOSES_DEVICE = re.compile("CUDA error|Triton Error|CUDA_ERROR|CUBLAS_STATUS|CUDNN_STATUS|illegal|misaligned")
# From a scheduler, a user, or a system that is short of memory. A crash sends none of them.
SENT_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP, signal.SIGINT)


def failure_from(stage: str, message: str, line: int | None, problem: str | None) -> Failure:
    # The kernel's process may claim any failure, but never success.
    return Failure(Stage.RUNTIME_ERROR if stage == Stage.CORRECT else Stage(stage), str(message), line, problem)


class KernelLink:
    """Requests are pickles, but replies are JSON: nothing that the kernel sends can run in the judge."""

    def __init__(self, job: Job, report: Report, tool: Sequence[str] = (), log: Path | None = None,
                 lock: DeviceLock | None = None) -> None:
        """`tool` is a command that runs the process, and `log` takes the output of both. `lock` is paused while the
        process works on the CPU alone."""
        self._job = job
        self._report = report
        self._tool = ["nice", "-n19", "env", *switchboard.environment_of_tool(job), *tool] if tool else []
        self._lock = lock
        self._log = log
        self._trying_s: float | None = None
        self._building_s = 0.0
        self.builds: list[Build] = []
        # What the kernel's own except clauses have caught.
        self.caught: list[Failure] = []
        self.ran_out_of_memory = False
        # Of a fast build, which only the stock build can confirm.
        self.on_first_error: Callable[[Failure], None] = lambda _: None
        self.start()

    def start(self) -> None:
        """Also anew, once it is closed."""
        self._socket, theirs = socket.socketpair()
        self._received = bytearray()
        self._is_building = self._is_idle = False
        self._idle_s = 0.0
        self._own_pid: int | None = None
        self.spent_s = 0.0
        # It has died, hangs, or has lost its GPU.
        self.is_broken = False
        command = [*self._tool, *machine.command(sys.executable, "kernel", self._job), str(theirs.fileno())]
        with theirs, ExitStack() as files:
            output = files.enter_context(self._log.open("w")) if self._log else None
            passed = [theirs.fileno(), *filter(None, [self._job.fields.get("switchboard")] if self._tool else [])]
            self._process = subprocess.Popen(command, pass_fds=passed, start_new_session=True, stdout=output,
                                             stderr=output)

    def wait_until_ready(self) -> None:
        self._own_pid = self._own_pid or self.reply("ready", is_charged=False)

    def kill(self) -> None:
        if self._socket.fileno() < 0:
            return
        self.is_broken = True
        self._socket.close()
        if self._tool and self._own_pid:
            # A tool may give it a group of its own.
            with suppress(ProcessLookupError):
                os.kill(self._own_pid, signal.SIGKILL)
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)

    def close(self, grace_s: float = 0) -> None:
        """With a grace, the process may first end by itself, and its tool write a report."""
        if grace_s and self._socket.fileno() >= 0:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._socket.shutdown(socket.SHUT_WR)
                self._process.wait(grace_s)
        self.kill()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(5)

    @property
    def _timeout_s(self) -> float:
        return self._trying_s or self._job.timeout_s

    @property
    def seconds_left(self) -> float:
        return self._timeout_s - self.spent_s

    @contextmanager
    def trying(self, seconds: float) -> Iterator[None]:
        """For calls that the task never makes. They have that long, builds included, and leave no record."""
        before = self.spent_s, self._trying_s, self.builds, self.caught
        self.spent_s, self._trying_s, self.builds, self.caught = 0, seconds, [], []
        try:
            yield
        finally:
            self.spent_s, self._trying_s, self.builds, self.caught = before

    def send(self, operation: str, **arguments: Any) -> None:
        with suppress(OSError):
            self._socket.sendall(pickle.dumps((operation, arguments)))

    def ask(self, operation: str, **arguments: Any) -> Any:
        self.send(operation, **arguments)
        return self.reply(operation)

    def reply(self, operation: str, is_charged: bool = True) -> Any:
        """Raises the kernel's Failure. The wait counts against its timeout if it is charged."""
        phase_before, self._idle_s = self._report.latest_phase, 0
        while True:
            try:
                message = self._next_message(operation, is_charged)
            except Failure:
                self.close()
                self._resume()
                raise
            if "idle" in message:
                self._is_idle = bool(message["idle"])
                if not self._is_idle:
                    self._resume()
                    self.send("go_on")
            elif "first_error" in message:
                self.on_first_error(failure_from(*message["first_error"]))
            elif "building" in message:
                self._is_building = True
                self._report.phase("building", detail=str(message["building"]))
            elif "built" in message:
                self._is_building = False
                self.builds.append(Build(*message["built"]))
                self._report.phase(phase_before)
            elif "caught" in message:
                self.caught.append(failure_from(*message["caught"]))
            elif "failed" in message:
                failure = failure_from(*message["failed"])
                self.is_broken = bool(LOSES_DEVICE.search(failure.message))
                self.ran_out_of_memory |= is_out_of_memory(failure.message)
                raise failure
            else:
                return message.get("value")

    def _resume(self) -> None:
        if self._lock is not None and self._idle_s > LONGEST_IDLE_S:
            self._lock.resume()

    def _next_message(self, operation: str, is_charged: bool) -> dict[str, Any]:
        if self._socket.fileno() < 0:
            raise Failure(Stage.RUNTIME_ERROR, "The kernel's process has ended.")
        while b"\n" not in self._received and len(self._received) < LONGEST_REPLY:
            started = time.monotonic()
            is_readable = select.select([self._socket], [], [], 0.2)[0]
            self._charge(time.monotonic() - started, operation, is_charged)
            self._idle_s += self._is_idle * (time.monotonic() - started)
            if self._is_idle and self._idle_s > LONGEST_IDLE_S and self._lock is not None:
                self._lock.pause()
            self._report.beat()
            block = b""
            if is_readable:
                with suppress(ConnectionError):
                    block = self._socket.recv(1 << 20)
            if not block and (is_readable or self._process.poll() is not None):
                raise self._death(is_charged)
            self._received += block
        line, _, self._received = self._received.partition(b"\n")
        with suppress(ValueError, TypeError, RecursionError):
            return dict(json.loads(line))
        raise Failure(Stage.RUNTIME_ERROR, "The kernel wrote into the harness's channel.")

    def _charge(self, seconds: float, operation: str, is_charged: bool) -> None:
        if (self._is_building or not is_charged) and self._trying_s is None:
            self._building_s += seconds
            if self._building_s > BUILD_LIMIT_S:
                raise Failure(Stage.TIMEOUT, f"The build did not finish within {BUILD_LIMIT_S} s.")
            return
        self.spent_s += seconds
        if self.seconds_left < 0:
            doing = {"load": "during its import", "construct": "in its constructor"}.get(operation, "in forward")
            raise Failure(Stage.TIMEOUT, f"The kernel used up its {self._timeout_s:g} s, and was stopped {doing}.")

    def _death(self, is_kernels_fault: bool) -> Failure:
        try:
            status = self._process.wait(5)
        except subprocess.TimeoutExpired:
            return Failure(Stage.RUNTIME_ERROR, "The kernel closed the harness's channel.")
        how = f"ended with status {status}" if status >= 0 else f"was killed by signal {-status}"
        cause = f" ({signal.strsignal(-status)})" if status < 0 else ""
        message = f"The kernel's process {how}{cause}."
        if -status in SENT_FROM_OUTSIDE:
            return Failure(Stage.HARNESS_ERROR, message, problem="interrupted")
        return Failure(Stage.RUNTIME_ERROR if is_kernels_fault else Stage.HARNESS_ERROR, message)
