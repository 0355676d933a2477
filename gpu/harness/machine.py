"""Finds the Python and the device for a job, and says what is missing. It does not import PyTorch."""

from __future__ import annotations

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from typing import Any

from . import cache
from .core import Core
from .failure import Failure, missing
from .job import Job

ON_CPU = "Or choose the CPU as the device, for kernels that need no GPU."
WITHOUT_GPU = {
    "no_driver": f"This machine has no NVIDIA driver (libcuda.so.1). Install one, if it has a GPU. {ON_CPU}",
    "no_gpu": f"The NVIDIA driver finds no GPU. Check nvidia-smi and CUDA_VISIBLE_DEVICES. {ON_CPU}",
}


def command(python: str, role: str, job: Job) -> list[str]:
    return [python, "-u", os.path.dirname(__file__), role, str(job.folder)]


def ensure_torch(job: Job) -> None:
    """Unless the user chose this Python, moves on to another that has PyTorch."""
    if importlib.util.find_spec("torch") is not None:
        return
    if not job.fields.get("python"):
        for python in filter(None, (shutil.which("python"), shutil.which("/usr/bin/python3"))):
            has_torch = "import importlib.util as u, sys; sys.exit(u.find_spec('torch') is None)"
            if subprocess.run([python, "-c", has_torch], capture_output=True).returncode == 0:
                job.amend(python=python)
                os.execv(python, command(python, "start", job))
    raise missing("no_torch", f"{sys.executable} has no PyTorch. Install it there (pip install torch), or choose a "
                              "Python that has it.")


def gpu_problem(core: Core) -> Failure | None:
    status = core.devices()["outcome"]
    return missing(status, WITHOUT_GPU[status]) if status in WITHOUT_GPU else None


def choose_device(job: Job, core: Core) -> dict[str, Any]:
    """Hides every other GPU, so that a kernel which names cuda:0 gets the chosen one."""
    if not job.uses_gpu:
        # Without any architecture, PyTorch fails before the build can say that CUDA code needs a GPU.
        os.environ.update(CUDA_VISIBLE_DEVICES="", TORCH_CUDA_ARCH_LIST="8.0")
        return {"name": "cpu", "uuid": "cpu"}
    named = re.fullmatch(r"cuda:(\d+)", job.device)
    if named is None:
        raise missing("bad_request", f'The device "{job.device}" is neither cpu nor cuda:N.')
    index, visible = int(named[1]), os.environ.get("CUDA_VISIBLE_DEVICES")
    os.environ["CUDA_VISIBLE_DEVICES"] = str(index) if visible is None else "".join(visible.split(",")[index:][:1])
    problem = gpu_problem(core)
    if problem is not None:
        if problem.problem == "no_gpu" and index > 0:
            raise missing("no_gpu", f"There is no GPU {job.device}. They count from cuda:0.")
        raise problem
    device: dict[str, Any] = core.devices()["devices"][0]
    os.environ["TORCH_CUDA_ARCH_LIST"] = device["capability"]
    return device


def prepare_environment(job: Job) -> None:
    """For both processes, before either imports PyTorch."""
    os.environ.update(
        TORCH_EXTENSIONS_DIR=str(job.folder / "extensions"),
        TRITON_CACHE_DIR=str(cache.section("triton")),
        TORCHINDUCTOR_CACHE_DIR=str(cache.section("inductor")),
        CUDA_CACHE_PATH=str(cache.section("driver")),
        # The job's folder is removed even after a kill, which a compiler's temporary files would outlive.
        TMPDIR=str(job.folder),
        # An environment that is not activated still has its ninja beside its Python.
        PATH=os.environ.get("PATH", os.defpath) + os.pathsep + os.path.dirname(sys.executable),
        # What compilers say is searched for English words, and is stored.
        LC_ALL="C.UTF-8",
        LANGUAGE="",
        # Idle threads of one process would spin while the other is timed.
        OMP_WAIT_POLICY="PASSIVE",
        KINETO_LOG_LEVEL="5",
        # It changes no instruction, and lets a tool name the line of a fault.
        NVCC_APPEND_FLAGS=f"{os.environ.get('NVCC_APPEND_FLAGS', '')} -lineinfo".strip(),
    )
    # Freed memory can be found and filled only in PyTorch's own allocator.
    for name in ("PYTORCH_CUDA_ALLOC_CONF", "PYTORCH_ALLOC_CONF", "PYTORCH_NO_CUDA_MEMORY_CACHING",
                 "CUDA_LAUNCH_BLOCKING"):
        os.environ.pop(name, None)


def toolkit_program(name: str) -> str | None:
    """From the PATH, the CUDA Toolkit, or Triton, which brings a disassembler."""
    nvcc, triton = shutil.which("nvcc"), importlib.util.find_spec("triton")
    folders = [os.environ.get("PATH"), nvcc and os.path.dirname(os.path.realpath(nvcc)),
               os.path.join(os.environ.get("CUDA_HOME", "/usr/local/cuda"), "bin")]
    if triton and triton.origin:
        folders.append(os.path.join(os.path.dirname(triton.origin), "backends/nvidia/bin"))
    return shutil.which(name, path=os.pathsep.join(filter(None, folders)))


def torch_problem(torch: Any) -> Failure | None:
    """Why this PyTorch cannot use a GPU that the driver has."""
    if torch.version.cuda is None:
        return missing("cpu_torch", f"PyTorch {torch.__version__} in {sys.executable} was built without CUDA. "
                                    f"Install a CUDA build, or choose a Python that has one. {ON_CPU}")
    if not torch.cuda.is_available():
        return missing("old_driver", f"PyTorch {torch.__version__} needs a driver for CUDA {torch.version.cuda}, and "
                                     "cannot use this one. Update the driver, or choose a Python with an older build.")
    return None


def import_torch() -> Any:
    try:
        return importlib.import_module("torch")
    except (ImportError, OSError) as error:
        raise missing("no_torch", f"PyTorch in {sys.executable} does not load: {error}. Install it again, or choose "
                                  "another Python. If it needs other folders, name those as readable.") from error
