"""Describes this machine's devices, and what it lacks for a re-run."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import confinement, machine
from ..core import Core
from ..device_lock import DeviceLock, lock_files
from ..failure import Failure
from ..job import Job
from ..report import DESCRIPTOR, Report


def peaks_of(job: Job, index: int, device: dict[str, Any]) -> dict[str, float]:
    """In a process of its own, since the core opens one GPU only."""
    from ..timing.roofline import stored_peaks

    if not stored_peaks(device):
        folder = job.folder / str(index)
        folder.mkdir()
        (folder / "job.json").write_text(json.dumps({"op": "measure", "device": f"cuda:{index}"}))
        subprocess.run(machine.command(sys.executable, "start", Job(str(folder))), pass_fds=[DESCRIPTOR])
    return stored_peaks(device)


def measure(job: Job, report: Report) -> None:
    core = Core()
    device = machine.choose_device(job, core)
    from ..timing.roofline import peaks

    lock = DeviceLock(lock_files(device), device, report)
    lock.take_seat()
    lock.work(alone=True)
    core.open(True)
    peaks(core, device)


def tools() -> dict[str, str | None]:
    """Where those are that only some kernels or checks need."""
    headers = sysconfig.get_path("include")
    return {"nvcc": machine.toolkit_program("nvcc"),
            "compiler": shutil.which(os.environ.get("CXX", "c++")),
            "ninja": shutil.which("ninja") or shutil.which("ninja", path=os.path.dirname(sys.executable)),
            "python_headers": headers if os.path.exists(f"{headers}/Python.h") else None,
            "sanitizer": machine.toolkit_program("compute-sanitizer"),
            "counters": machine.toolkit_program("ncu")}


def refuses_counters(proc: Path = Path("/proc")) -> bool:
    """By default the driver wants CAP_SYS_ADMIN or CAP_PERFMON, which root lacks in most containers."""
    with suppress(OSError):
        held = re.findall(r"CapEff:\s*(\w+)", (proc / "self/status").read_text())
        is_admin = any(int(each, 16) & (1 << 21 | 1 << 38) for each in held)
        return not is_admin and "RmProfilingAdminOnly: 1" in (proc / "driver/nvidia/params").read_text()
    return False


def probe(job: Job) -> dict[str, Any]:
    core = Core()
    problems = [machine.gpu_problem(core)]
    gpus = core.devices()["devices"]
    devices: list[dict[str, Any]] = [{"id": f"cuda:{index}", **each} for index, each in enumerate(gpus)]
    version = method = None
    try:
        machine.ensure_torch(job)
        torch = machine.import_torch()
        version = torch.__version__
        method = confinement.method_for(job)
        if devices:
            problems.append(machine.torch_problem(torch))
        if not any(problems) and job.fields.get("peaks") is not False:
            for index, device in enumerate(devices):
                device.update(peaks_of(job, index, device))
        devices.append({"id": "cpu", "name": "cpu"})
    except Failure as failure:
        problems.append(failure)
    return {"python": sys.executable, "torch": version, "confinement": method, "devices": devices,
            "tools": tools(), "refuses_counters": refuses_counters(),
            "problems": [{"kind": each.problem, "message": each.message} for each in problems if each is not None]}
