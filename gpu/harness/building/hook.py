"""Takes over the moment at which PyTorch would run ninja. Sources and flags stay PyTorch's own."""

from __future__ import annotations

import importlib
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from .. import cache
from ..failure import missing
from ..job import Job
from .build import Build
from .cuda_split import CannotSplit
from .diagnostics import failure_of
from .fast_build import FAST_BUILD_VERSION, FastBuild
from .recipe import BuildError, Recipe


class Builder:
    def __init__(self, job: Job, tell: Callable[..., None]) -> None:
        self._job = job
        self._tell = tell
        self._method = "cached"
        self._setup_s = 0.0

    def build(self, recipe: Recipe) -> None:
        if not self._job.uses_gpu and recipe.words("nvcc"):
            raise missing("needs_gpu", "This kernel has CUDA code, so it needs a GPU, but the device is the CPU.")
        for problem, program, remedy in (("no_compiler", "cxx", "g++"), ("no_nvcc", "nvcc", "the CUDA Toolkit")):
            if recipe.words(program) and shutil.which(recipe.words(program)[0]) is None:
                raise missing(problem, f"The kernel needs {recipe.words(program)[0]} to build. Install {remedy}.")
        started, has_worked = time.monotonic(), False
        self._tell(building=recipe.library.stem)
        try:
            if recipe.is_cacheable and not self._job.wants_stock_build:
                self._build_through_cache(recipe)
            else:
                self._compile(recipe)
            has_worked = True
        finally:
            seconds = 0.0 if self._method == "cached" else time.monotonic() - started - self._setup_s
            self._tell(built=Build(self._method, seconds, self._setup_s, has_worked))

    def _build_through_cache(self, recipe: Recipe) -> None:
        with cache.entry("builds", recipe.key(FAST_BUILD_VERSION)) as folder:
            kept = folder / "library.so"
            if kept.exists():
                print(f"{recipe.library.stem}: built before")
                shutil.copy(kept, recipe.library)
                return
            self._compile(recipe)
            # A full cache must not fail a build that worked.
            with suppress(OSError), cache.appearing_whole(kept) as draft:
                shutil.copy(recipe.library, draft)
        cache.trim()

    def _compile(self, recipe: Recipe) -> None:
        if recipe.is_inline and not self._job.wants_stock_build:
            fast = FastBuild(recipe, lambda detail: self._tell(building=detail))
            for self._method in fast.methods():
                print(f"{recipe.library.stem}: {self._method} build")
                try:
                    return fast.build(self._method)
                except (BuildError, CannotSplit, OSError) as error:
                    reason = next((line for line in str(error).splitlines() if "error" in line), str(error))
                    print(f"  gave up: {reason[:300]}")
                finally:
                    self._setup_s = fast.setup_s
        # So a compile error is always that of the build which the kernel was written for.
        self._method = "stock"
        self._tell(building=f"{recipe.library.stem}, as PyTorch builds it")
        print(f"{recipe.library.stem}: stock build")
        recipe.library.unlink(missing_ok=True)
        try:
            recipe.run(["ninja"], is_shown=True)
        except BuildError as error:
            raise failure_of(str(error), recipe.sources, self._job.kernel) from None


def install(job: Job, tell: Callable[..., None]) -> None:
    if "cpp_extension" not in job.kernel + job.reference:
        return
    try:
        extension: Any = importlib.import_module("torch.utils.cpp_extension")
    except ImportError:
        # The kernel's own import will say what is missing.
        return

    def run_ninja_build(build_directory: str, *_: Any, **__: Any) -> None:
        Builder(job, tell).build(Recipe(build_directory))

    extension._run_ninja_build = run_ninja_build
    # Both write inside the user's PyTorch.
    for name in ("_check_and_build_extension_h_precompiler_headers", "remove_extension_h_precompiler_headers"):
        setattr(extension, name, lambda *_, **__: None)
