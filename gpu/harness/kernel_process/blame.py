"""Decides whose fault an exception in the kernel's process is, and at which line."""

from __future__ import annotations

import subprocess
import sys
import traceback
from types import TracebackType

from ..building.diagnostics import locate
from ..failure import Failure, is_out_of_memory, missing, summary
from ..job import Job
from ..lacks import lack_in
from ..result import Stage

# Modules that kernels are written with. Any other that is missing, the model made up.
TOOLKITS = ("triton", "tilelang", "cutlass", "cupy", "numba", "numpy", "cuda", "pycuda", "einops", "helion",
            "setuptools", "tvm_ffi", "flashinfer", "flash_attn", "fla", "nvidia", "nvmath", "cudnn", "scipy")
PACKAGES = {"cutlass": "nvidia-cutlass-dsl", "tvm_ffi": "apache-tvm-ffi", "cuda": "cuda-python",
            "cuda.tile": "cuda-tile", "flashinfer": "flashinfer-python", "fla": "flash-linear-attention"}
EXTENSIONS = "torch/utils/cpp_extension.py"
# A failure in one of these is the kernel's. The rest only move data.
RUNS_KERNEL_CODE = ("load", "construct", "load_state", "call", "call_plainly", "warm_up", "time_calls")


def from_kernel_on(error: BaseException, job: Job) -> TracebackType | None:
    """The traceback without the harness's frames above the kernel's."""
    frames = error.__traceback__
    while frames is not None and not job.solution.holds(frames.tb_frame.f_code.co_filename):
        frames = frames.tb_next
    return frames or error.__traceback__


def lack_behind(error: BaseException, job: Job) -> Failure | None:
    text = str(error)
    module = error.name or "" if isinstance(error, ModuleNotFoundError) else ""
    if module in TOOLKITS or module in PACKAGES or module.startswith("cuda."):
        package = f" (the package {PACKAGES[module]})" if module in PACKAGES else ""
        return missing("no_package", f"The kernel needs {module}{package}, which {sys.executable} lacks. Install it "
                                     "there, or choose another Python.")
    if lack := lack_in(text, job.uses_gpu):
        return lack
    if isinstance(error, subprocess.CalledProcessError) and passed_through(error, "triton/runtime/build.py"):
        # Its compiler's words go to the output, and the source is Triton's own.
        return missing("no_compiler", "Triton cannot build its launcher. It needs gcc, Python's headers (python3-dev) "
                                      "and the driver's libcuda.so.")
    if passed_through(error, EXTENSIONS) and passed_through(error, "/subprocess.py"):
        return missing("no_compiler", f"PyTorch cannot start the compiler. Install g++, or check CXX. {text}")
    return None


def passed_through(error: BaseException, file: str) -> bool:
    return any(frame.filename.endswith(file) for frame in traceback.extract_tb(error.__traceback__))


def triton_line(error: BaseException, job: Job) -> int | None:
    """Triton counts lines within the function that it compiles, and the innermost one may be its own."""
    inner = triton_line(error.__cause__, job) if error.__cause__ is not None else None
    source, number = getattr(error, "src", None), getattr(getattr(error, "node", None), "lineno", None)
    return inner or (locate(source, number, job.solution.text)
                     if isinstance(source, str) and number else None)


def explain(error: BaseException, job: Job, operation: str) -> Failure:
    known = error if isinstance(error, Failure) else lack_behind(error, job)
    if known is not None:
        known.line = known.line or job.solution.line_in(error)
        return known
    text, line = summary(error), job.solution.line_in(error)
    if is_out_of_memory(text) and line is None:
        return Failure(Stage.HARNESS_ERROR, f"The harness ran out of memory: {text}")
    # A fault of the kernel's on the GPU may show only when data is next moved.
    if operation == "open" or operation not in RUNS_KERNEL_CODE and "CUDA error" not in text:
        return Failure(Stage.HARNESS_ERROR, f"The harness failed: {text}")
    if any(kind.__name__ in ("CompilationError", "PTXASError") for kind in type(error).__mro__):
        cause = f"\n{summary(error.__cause__)}" if error.__cause__ is not None else ""
        return Failure(Stage.COMPILE_ERROR, text + cause, triton_line(error, job) or line)
    is_of_build = operation == "load" or passed_through(error, EXTENSIONS)
    return Failure(Stage.COMPILE_ERROR if is_of_build else Stage.RUNTIME_ERROR, text, line)
