"""How jobs of any user share a device. docs/runner.md describes the rules. It does not import PyTorch."""

from __future__ import annotations

import fcntl
import math
import os
import struct
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import Any

from .failure import missing
from .report import Report

FLAGS = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
LEAST_SEAT_BYTES = 7 << 30
MOST_SEATS = 10
# struct flock: its type, whence, start, length and process.
RECORD = struct.Struct("hhqqi4x")


def lock_files(device: dict[str, Any]) -> list[str]:
    """Those of the work, the gate, the line and each seat. It makes them, if this is the first job on that device."""
    seats = max(1, min(MOST_SEATS, device.get("memory_bytes", 0) // LEAST_SEAT_BYTES))
    stem = os.path.join(os.environ.get("KERNELSCOPE_LOCKS", "/tmp"), f"kernelscope-{device['uuid']}")
    paths = [f"{stem}{each}.lock" for each in ("", ".gate", ".line", *(f".seat{number}" for number in range(seats)))]
    for path in paths:
        try:
            with suppress(FileExistsError):
                os.close(os.open(path, FLAGS | os.O_CREAT | os.O_EXCL))
                os.chmod(path, 0o444)
            os.close(os.open(path, FLAGS))
        except OSError as error:
            raise missing("no_folder", f"Cannot open the lock {path}: {error.strerror}. Set KERNELSCOPE_LOCKS to a "
                                       "folder that you can write in.") from error
    return [os.path.realpath(each) for each in paths]


def takes_at_once(descriptor: int) -> bool:
    with suppress(BlockingIOError):
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


def processes_at(seat: int) -> int:
    """Of another job. The files cannot be written, so a job tells the count by the length of a record that it locks."""
    answer = fcntl.fcntl(seat, fcntl.F_GETLK, RECORD.pack(fcntl.F_WRLCK, 0, 0, 0, 0))
    kind, _, _, length, _ = RECORD.unpack(answer)
    return 0 if kind == fcntl.F_UNLCK else int(length)


class DeviceLock:
    """A seat is the right to keep a context on the device. Work is done alone, or beside other work that is not timed.
    All of it lasts until the process ends."""

    def __init__(self, paths: list[str], device: dict[str, Any], report: Report) -> None:
        self._work, self._gate, self._line, *self._seats = (os.open(each, FLAGS) for each in paths)
        self.seat_bytes: float = device.get("memory_bytes", math.inf) / len(self._seats)
        self._report = report
        self._seat: int | None = None
        self._mode = fcntl.LOCK_UN
        self._is_paused = False
        self._has_all_seats = False
        self._waited_s = 0.0
        self.had_company = False
        # Whether the job now holds so little memory that others may work.
        self.is_light: Callable[[], bool] = lambda: True

    def clock(self) -> float:
        """Seconds, which stand still while the job waits for others."""
        return time.monotonic() - self._waited_s

    def take_seat(self, or_all: bool = False) -> None:
        def find() -> None:
            # Blocking, and not polling, so that jobs get their seats in the order in which they asked.
            fcntl.flock(self._gate, fcntl.LOCK_EX)
            for each in self._seats if or_all else ():
                fcntl.flock(each, fcntl.LOCK_EX)
            while (seat := next(filter(takes_at_once, self._seats), None)) is None:
                time.sleep(0.01)
            self._seat, self._has_all_seats = seat, or_all
            fcntl.flock(self._gate, fcntl.LOCK_UN)

        self._wait_for(find)

    def tell_processes(self, count: int) -> None:
        """How many this job has on the device, at most."""
        assert self._seat is not None
        fcntl.lockf(self._seat, fcntl.LOCK_SH, count)
        fcntl.lockf(self._seat, fcntl.LOCK_UN, 0, count)

    def processes_of_others(self) -> int:
        count = sum(map(processes_at, self._seats))
        self.had_company = self.had_company or count > 0 and not self._has_all_seats
        return count

    def work(self, alone: bool, is_paused: bool = False) -> None:
        mode = fcntl.LOCK_EX if alone else fcntl.LOCK_SH
        if is_paused or mode != self._mode:
            self._mode, self._is_paused = mode, True
            for each in (self._work, self._line):
                fcntl.flock(each, fcntl.LOCK_UN)
        if not is_paused:
            self.resume()

    def pause(self) -> None:
        """For work on the CPU. Shared work goes on, since other processes of the job may be using the device."""
        if self._mode == fcntl.LOCK_EX and not self._is_paused and self.is_light():
            self.work(alone=True, is_paused=True)

    def leave_if_light(self) -> None:
        if self._seat is not None and self.is_light():
            self.work(alone=True, is_paused=True)

    def resume(self) -> None:
        if self._is_paused:
            self._is_paused = False
            self._wait_for(self._take_work)
            self.processes_of_others()

    def _take_work(self) -> None:
        """Those who need the device alone stand in the line. The others let it empty, and then all work at once."""
        is_alone = self._mode == fcntl.LOCK_EX
        fcntl.flock(self._line, fcntl.LOCK_SH if is_alone else fcntl.LOCK_EX)
        fcntl.flock(self._work, self._mode)
        if not is_alone:
            fcntl.flock(self._line, fcntl.LOCK_UN)

    @contextmanager
    def paused(self) -> Iterator[None]:
        self.pause()
        try:
            yield
        finally:
            self.resume()

    def _wait_for(self, take: Callable[[], None]) -> None:
        started, phase = time.monotonic(), self._report.latest_phase
        with ThreadPoolExecutor(1) as pool:
            taken = pool.submit(take)
            while not wait([taken], 0.1).done:
                if self._report.latest_phase != "waiting":
                    self._report.phase("waiting")
                self._report.beat()
            taken.result()
        if self._report.latest_phase != phase:
            self._report.phase(phase)
        self._waited_s += time.monotonic() - started
