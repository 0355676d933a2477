"""What the workloads of a job share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..checks.sanitizer import Sanitizer
from ..core import Core
from ..device_lock import DeviceLock
from ..job import Job
from ..kernel_process.link import KernelLink
from ..kernel_process.proxy import KernelProxy
from ..profiling.counters import Counters
from ..report import Report
from ..tasks.reference import Reference


@dataclass
class Bench:
    job: Job
    report: Report
    core: Core
    lock: DeviceLock
    reference: Reference
    proxy: KernelProxy
    make_proxy: Callable[[KernelLink], KernelProxy]
    sanitizers: list[Sanitizer]
    counters: Counters
    # Sends a provisional result.
    announce: Callable[[], None]
    shares_from_the_start: bool
    variants_s: float = 0
    has_checked_weights: bool = False

    @property
    def processes_on_device(self) -> int:
        return 2 + sum(each.is_open for each in self.sanitizers)
