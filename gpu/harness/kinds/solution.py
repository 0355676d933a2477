"""Builds and loads a SOL-ExecBench or FlashInfer solution, as its spec says."""

from __future__ import annotations

import importlib
import inspect
import os
from collections.abc import Callable
from typing import Any

from ..building import hook
from ..failure import Failure
from ..result import Stage
from ..tasks.loading import OnCatch
from .fields import Fields
from .task import Task

SPEC = "spec.json"
COMPILED = (".cu", ".cpp", ".cc", ".cxx", ".c")


class Solution:
    """Source files that come without a spec have the entry point `run`."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._sources = task.job.solution
        self._has_spec = SPEC in self._sources.files
        self._spec = Fields.parse(self._sources.files.get(SPEC, "{}"), "The solution's spec", "bad_solution")
        self.is_of_sol_execbench = "languages" in self._spec.values

    def load(self, on_catch: OnCatch) -> Callable[..., Any]:
        files = self._sources.files
        file, _, symbol = self._spec.get("entry_point", str, "::run").partition("::")
        file, symbol = file and os.path.normpath(file), symbol or "run"
        if file and file not in files:
            raise self._spec.fault("entry_point", f"names {file}, which is not among its sources")
        if file.endswith(".py") or not file and any(each.endswith(".py") for each in files):
            function = self._task.import_entry(symbol, on_catch, file=file)
        else:
            function = getattr(self._build(), symbol, None)
        if not callable(function):
            raise Failure(Stage.REJECTED, f"The code defines no {symbol}.")
        return function  # type: ignore[no-any-return]

    def takes_destinations(self, function: Callable[..., Any], input_count: int) -> bool:
        if self._has_spec:
            return bool(self._spec.get("destination_passing_style", bool, True))
        if not inspect.isfunction(function):
            # Of C++, only pybind11's description tells.
            return "-> " not in (function.__doc__ or "") or "-> None" in (function.__doc__ or "")
        parameters = inspect.signature(function).parameters.values()
        return sum(each.default is each.empty and each.kind < each.VAR_POSITIONAL for each in parameters) > input_count

    def _build(self) -> Any:
        folder = self._sources.folder
        paths = [str(folder / each) for each in self._sources.files if each.endswith(COMPILED)]
        if not paths:
            raise Failure(Stage.REJECTED, "The solution has no file of Python, C++ or CUDA.")
        has_cuda = any(each.endswith(".cu") for each in paths)
        binds_torch = self.is_of_sol_execbench or "PYBIND11_MODULE" in self._sources.text
        binding = self._spec.get("binding", str, "torch" if binds_torch else "tvm-ffi")
        if binding not in ("torch", "tvm-ffi"):
            raise self._spec.fault("binding", "is neither torch nor tvm-ffi")
        extension = hook.extension_module()
        libraries = ["-lcuda"] * has_cuda + ["-lcublas", "-lcublasLt"] * ("cublas" in self._sources.text)
        # The driver's own libcuda.so is often not where the linker looks.
        searched = [f"-L{extension.CUDA_HOME}/{each}" for each in ("lib64", "lib64/stubs") if extension.CUDA_HOME]
        if binding == "tvm-ffi":
            library = importlib.import_module("tvm_ffi.cpp").build(
                name="solution", cpp_files=[each for each in paths if not each.endswith(".cu")],
                cuda_files=[each for each in paths if each.endswith(".cu")], extra_include_paths=[str(folder)],
                extra_ldflags=searched + libraries, build_directory=str(self._task.job.folder / "extensions/tvm-ffi"))
            return importlib.import_module("tvm_ffi").load_module(library)
        options = self._spec.member("compile_options", {})
        cutlass = os.environ.get("CUTLASS_DIR") or os.environ.get("CUTLASS_PATH") or "/usr/local/cutlass"
        headers = [f"{cutlass}/{each}" for each in ("include", "tools/util/include") if "cutlass" in self._sources.text]
        return extension.load(
            "solution", paths, extra_cflags=options.get("cflags", list, []),
            extra_cuda_cflags=options.get("cuda_cflags", list, ["-O3", "--use_fast_math"] * bool(options.values)),
            extra_ldflags=searched + libraries + options.get("ld_flags", list, []),
            extra_include_paths=[str(folder), *headers])
