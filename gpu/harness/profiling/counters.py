"""Reads the GPU's counters with Nsight Compute, in a process of its own. It does not import PyTorch."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from .. import machine
from ..checks.ownership import base_name
from ..device_lock import DeviceLock
from ..failure import Failure
from ..job import Job
from ..kernel_process.link import KernelLink
from ..report import Report
from .profile import Profile

if TYPE_CHECKING:
    from ..kernel_process.proxy import KernelProxy

PATIENCE_S = 90
REPORTING_S = 20
MOST_LAUNCHES = 24
OF_PEAK = "avg.pct_of_peak_sustained_elapsed"
# Each is in per cent.
METRICS = {
    "compute": f"sm__throughput.{OF_PEAK}",
    "memory": f"gpu__compute_memory_throughput.{OF_PEAK}",
    "dram": f"gpu__dram_throughput.{OF_PEAK}",
    "tensor": f"sm__pipe_tensor_cycles_active.{OF_PEAK}",
    "occupancy": "sm__warps_active.avg.pct_of_peak_sustained_active",
    "l1_hits": "l1tex__t_sector_hit_rate.pct",
    "l2_hits": "lts__t_sector_hit_rate.pct",
    "load_coalescing": "smsp__sass_average_data_bytes_per_sector_mem_global_op_ld.pct",
    "store_coalescing": "smsp__sass_average_data_bytes_per_sector_mem_global_op_st.pct",
}
STALL = r"smsp__average_warps_issue_stalled_(.*)_per_issue_active.ratio"
# Unless told not to, it sets the GPU's clocks.
OPTIONS = ("--clock-control", "none", "--profile-from-start", "off", "--target-processes", "application-only",
           "--launch-count", str(MOST_LAUNCHES), "--csv", "--page", "raw", "--print-units", "base",
           "--metrics", ",".join([*METRICS.values(), f"regex:{STALL}"]))
NO_PERMISSION = ("The driver lets only administrators read the GPU's counters (ERR_NVGPUCTRPERM). One can allow it "
                 "for all with the driver's option NVreg_RestrictProfilingToAdminUsers=0.")


def counters_in(log: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Of each launch, with its kernel's name. The second row has the units."""
    for row in list(csv.DictReader(each for each in log.split("\n") if each.startswith('"')))[1:]:
        numbers = {}
        for metric, text in row.items():
            with suppress(ValueError, AttributeError):
                numbers[metric] = float(text.replace(",", ""))
        # Coalescing is 0 where nothing was loaded or stored.
        counters: dict[str, Any] = {key: round(numbers[metric] / 100, 5) for key, metric in METRICS.items()
                                    if metric in numbers and (numbers[metric] or "coalescing" not in key)}
        cycles = {found[1]: value for metric, value in numbers.items() if (found := re.fullmatch(STALL, metric))}
        if total := sum(cycles.values()):
            counters["stalls"] = {reason: round(value / total, 4) for reason, value in cycles.items()
                                  if reason != "selected" and value >= total / 100}
        if counters:
            yield row.get("Kernel Name") or "", counters


def refusal_in(log: str) -> str | None:
    if "ERR_NVGPUCTRPERM" in log:
        return NO_PERMISSION
    found = re.search("^==ERROR== (.+)", log, re.M)
    return f'Nsight Compute says "{found[1].strip(" .")}".' if found else None


class Counters:
    def __init__(self, job: Job, report: Report) -> None:
        self._is_wanted = job.reads_counters and job.uses_gpu
        self._log = job.folder / "counters.log"
        program = machine.toolkit_program("ncu") if self._is_wanted else None
        self._link = KernelLink(job, report, [program, *OPTIONS], self._log) if program else None

    def close(self) -> None:
        if self._link is not None:
            self._link.close()

    def add_to(self, profile: Profile, lock: DeviceLock, make_proxy: Callable[[KernelLink], KernelProxy],
               prepare: Callable[[KernelProxy], None]) -> None:
        """Once. `prepare` gives the process its model and inputs."""
        if not self._is_wanted:
            return
        if (link := self._link) is None:
            profile.counters_problem = "Nsight Compute (ncu) is not installed. It comes with the CUDA Toolkit."
            return
        cause = "it reported no launch"
        try:
            with link.trying(PATIENCE_S):
                with lock.paused():
                    link.wait_until_ready()
                link.ask("open")
                link.ask("load", reuses_builds=True)
                prepare(proxy := make_proxy(link))
                # The first call compiles and allocates.
                for is_profiled in (False, True):
                    proxy.start_plain_call(is_profiled)
                    link.reply("call_plainly")
        except Failure as failure:
            cause = failure.first_line
        link.close(REPORTING_S)
        log = self._log.read_text(errors="replace")
        for name, counters in counters_in(log):
            alike = (each for each in profile.kernel if base_name(each.name) == base_name(name) and not each.counters)
            if launch := next(alike, None):
                launch.counters = counters
        if not any(each.counters for each in profile.kernel):
            print(log[-3000:], end="")
            profile.counters_problem = refusal_in(log) or f"The kernel does not run under Nsight Compute: {cause}"
