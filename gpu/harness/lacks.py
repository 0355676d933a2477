"""Tells from an error's text that the machine is at fault, and not the kernel."""

from __future__ import annotations

import re

from .failure import Failure, missing

LIBRARY_HEADERS = r"(cudnn|cublas|cufft|curand|cusparse|cusolver|cuda_runtime|nvrtc|nccl|cutlass/|cute/|cub/|thrust/)"
SIGNS_OF_NEEDING_GPU = ("not compiled with CUDA", "No CUDA GPUs", "active driver", "no NVIDIA driver",
                        "dummy base class", "CUDA_HOME", "cpu tensor?", "without ATen_cuda", "CUDA is not supported")
# The problem, what gives it away, and what to do.
LACKS = (
    ("no_nvcc", "CUDA_HOME environment variable",
     "The kernel needs nvcc. Install the CUDA Toolkit, and set CUDA_HOME to its folder."),
    ("no_ninja", "Ninja is required", "PyTorch needs ninja to build the kernel. Install it (pip install ninja)."),
    ("no_compiler", "Failed to find C compiler", "Triton needs a C compiler. Install gcc."),
    ("no_compiler", r"Python\.h: No such file",
     "Building needs Python's headers. Install them (python3-dev), or choose another Python."),
    ("no_compiler", r"libcuda\.so(\.1)? cannot (be )?found|cannot find -l:?(lib)?cuda\b",
     "Building needs the driver's libcuda.so. Add its folder to LD_LIBRARY_PATH and LIBRARY_PATH."),
    ("no_compiler", "No space left on device|Killed signal terminated|virtual memory exhausted|unsupported GNU version|"
                    r"torch/extension\.h: No such file|cannot execute .cc1", "This machine cannot build kernels."),
    ("no_package", rf"fatal error: {LIBRARY_HEADERS}\S*: No such file|cannot find -l(cu|nv|nccl)\w+",
     "The kernel needs a CUDA library that the compiler does not find. Install it, or name its folder as readable."),
    ("unknown_gpu", "Unsupported gpu architecture|is not defined for option 'gpu-name'",
     "This machine's CUDA compiler does not know the GPU that the kernel is built for. Use another CUDA Toolkit."),
    ("unknown_gpu", "Unknown CUDA arch", "This PyTorch does not know the GPU. Choose a Python with a newer one."),
    ("unknown_gpu", "no kernel image is available", "PyTorch or the kernel was not built for this GPU."),
    ("old_toolchain", "PTX was compiled with an unsupported toolchain",
     "The driver is older than the CUDA compiler. Update the driver."),
    ("exclusive_gpu", "busy or unavailable|CUDA_ERROR_DEVICE_UNAVAILABLE|exclusive-thread device",
     "The GPU takes no further process, and a re-run needs two. Take it out of exclusive-process mode, or start MPS."),
)


def lack_in(text: str, has_gpu: bool = True) -> Failure | None:
    if not has_gpu and any(sign in text for sign in SIGNS_OF_NEEDING_GPU):
        return missing("needs_gpu", f"This code needs a GPU, but the device is the CPU. {text}")
    for problem, sign, advice in LACKS:
        if found := re.search(f"^.*(?:{sign}).*$", text, re.M):
            return missing(problem, f'{advice} The error was "{found[0].strip()[-300:]}".')
    return None
