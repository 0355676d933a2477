"""Decides whose fault an exception in the kernel's process is, and at which line."""

from __future__ import annotations

import sys
from types import TracebackType

from .building.diagnostics import locate
from .failure import Failure, is_out_of_memory, line_in, missing, summary
from .job import Job

# Packages that kernels are written with. Any other that is missing, the model made up.
TOOLKITS = ("triton", "tilelang", "cutlass", "cupy", "numba", "numpy", "cuda", "einops", "helion", "setuptools")
SIGNS_OF_NEEDING_GPU = ("not compiled with CUDA", "No CUDA GPUs", "active driver", "no NVIDIA driver",
                        "dummy base class", "CUDA_HOME", "cpu tensor?")


def from_kernel_on(error: BaseException, job: Job) -> TracebackType | None:
    """The traceback without the harness's frames above the kernel's."""
    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_code.co_filename != job.kernel_path:
        frames = frames.tb_next
    return frames or error.__traceback__


def lack_behind(error: BaseException, job: Job) -> Failure | None:
    text = str(error)
    if not job.uses_gpu and any(sign in text for sign in SIGNS_OF_NEEDING_GPU):
        return missing("needs_gpu", f"This kernel needs a GPU, but the device is the CPU. {summary(error)}")
    if isinstance(error, ModuleNotFoundError) and error.name in TOOLKITS:
        return missing("no_package", f"The kernel needs {error.name}, which {sys.executable} lacks. Install it there, "
                                     "or choose another Python.")
    if "CUDA_HOME environment variable" in text:
        return missing("no_nvcc", "The kernel needs nvcc. Install the CUDA Toolkit, and set CUDA_HOME to its folder.")
    if "Ninja is required" in text:
        return missing("no_ninja", "PyTorch needs ninja to build the kernel. Install it (pip install ninja).")
    if "Failed to find C compiler" in text:
        return missing("no_compiler", "Triton needs a C compiler. Install gcc.")
    return None


def triton_line(error: BaseException, job: Job) -> int | None:
    """Triton counts lines within the function that it compiles, and the innermost one may be its own."""
    inner = triton_line(error.__cause__, job) if error.__cause__ is not None else None
    source, number = getattr(error, "src", None), getattr(getattr(error, "node", None), "lineno", None)
    return inner or (locate(source.splitlines(), number, job.kernel) if isinstance(source, str) and number else None)


def explain(error: BaseException, job: Job, operation: str, ran_kernel_code: bool) -> Failure:
    known = error if isinstance(error, Failure) else lack_behind(error, job)
    if known is not None:
        known.line = known.line or line_in(job.kernel_path, error)
        return known
    text, line = summary(error), line_in(job.kernel_path, error)
    if is_out_of_memory(text) and line is None:
        return Failure("harness_error", f"The harness ran out of memory: {text}")
    if not ran_kernel_code and "CUDA error" not in text:
        return Failure("harness_error", f"The harness failed: {text}")
    if any(kind.__name__ in ("CompilationError", "PTXASError") for kind in type(error).__mro__):
        cause = f"\n{summary(error.__cause__)}" if error.__cause__ is not None else ""
        return Failure("compile_error", text + cause, triton_line(error, job) or line)
    return Failure("compile_error" if operation == "load" else "runtime_error", text, line)
