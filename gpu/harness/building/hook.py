"""Takes over the moment at which PyTorch would run ninja. Sources and flags stay PyTorch's own."""

from __future__ import annotations

import importlib
import io
import json
import shutil
import time
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from functools import partial
from typing import Any

from .. import cache
from ..failure import Failure, missing
from ..job import Job
from ..result import Stage
from ..tasks.tensors import Pause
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
        self._has_told_of_error = False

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
        with cache.entry("builds", recipe.key(FAST_BUILD_VERSION, recipe.text, recipe.texts)) as folder:
            kept = folder / "library.so"
            if kept.exists():
                print(f"{recipe.library.stem}: built before")
                for each in folder.glob("*.cu"):
                    shutil.copy(each, recipe.folder)
                shutil.copy(kept, recipe.library)
                return
            self._compile(recipe)
            # A full cache must not fail a build that worked.
            with suppress(OSError), cache.appearing_whole(kept) as draft:
                # The library's line numbers count in these.
                for each in recipe.folder.glob("part*.cu"):
                    shutil.copy(each, folder)
                shutil.copy(recipe.library, draft)

    def _tell_of_error(self, recipe: Recipe, output: str) -> None:
        """At once, since the stock build takes a minute to confirm it."""
        failure = failure_of(output, sorted(recipe.folder.glob("part*.c*")) or recipe.sources, self._job.solution)
        if failure.stage is Stage.COMPILE_ERROR and not self._has_told_of_error:
            self._has_told_of_error = True
            self._tell(first_error=[failure.stage, failure.message, failure.line, None])

    def _compile(self, recipe: Recipe) -> None:
        if recipe.is_plain and not self._job.wants_stock_build:
            fast = FastBuild(recipe, lambda detail: self._tell(building=detail), partial(self._tell_of_error, recipe))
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
            raise failure_of(str(error), recipe.sources, self._job.solution) from None


class Hook:
    def __init__(self, job: Job, tell: Callable[..., None], pause: Pause) -> None:
        self._pause = pause
        self._job = job
        self._tell = tell
        # An earlier process of this job has loaded the same code.
        self.is_repeat = False

    def __call__(self, build_directory: str, *_: Any, **__: Any) -> None:
        recipe = Recipe(build_directory, self._job.folder)
        failure = recipe.folder / "failure.json"
        if self.is_repeat and recipe.library.exists():
            return
        if self.is_repeat and failure.exists():
            raise Failure(Stage.COMPILE_ERROR, *json.loads(failure.read_text()))
        try:
            with self._pause():
                Builder(self._job, self._tell).build(recipe)
        except Failure as error:
            failure.write_text(json.dumps([error.message, error.line, error.problem]))
            raise


def extension_module() -> Any:
    return importlib.import_module("torch.utils.cpp_extension")


def install(job: Job, tell: Callable[..., None], pause: Pause) -> Hook:
    hook = Hook(job, tell, pause)
    # The kernel's own import will say what is missing. What PyTorch remarks about CUDA may not concern the kernel.
    with suppress(ImportError), redirect_stderr(io.StringIO()):
        extension = extension_module()
        extension._run_ninja_build = hook
        # Both write inside the user's PyTorch.
        for name in ("_check_and_build_extension_h_precompiler_headers", "remove_extension_h_precompiler_headers"):
            setattr(extension, name, lambda *_, **__: None)
    return hook
