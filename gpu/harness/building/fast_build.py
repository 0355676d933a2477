"""The two fast ways to build: nvcc on device code alone, or on the whole file with a light header."""

from __future__ import annotations

import ctypes
import os
import re
import shutil
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from .. import cache
from . import cuda_split
from .macros import PREPROCESS, with_device_macros_expanded
from .recipe import BuildError, Recipe

# Raise it when libraries that were built before must not be used again.
FAST_BUILD_VERSION = 3
LIGHT_HEADER = Path(__file__).with_name("light.h").read_text()
BINDING_HEADER = LIGHT_HEADER + "#include <torch/csrc/utils/pybind.h>\n#include <torch/csrc/Exceptions.h>\n"
# Else TensorOperators.h includes every operator, which only a precompiled header can afford.
PER_OPERATOR = "#define AT_PER_OPERATOR_HEADERS\n"
DEVICE_HEADERS = ("algorithm", "cassert", "cfloat", "climits", "cmath", "cstdint", "cstdio", "limits", "type_traits",
                  "cuda_fp16.h", "cuda_bf16.h")
HEAVY_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include[ \t]*[<\"](torch/(extension|types|torch|all)|ATen/ATen)\.h.*$", re.M)
# With these, nvcc treats host code or launches in a way of its own.
UNSPLITTABLE_FLAG = re.compile(r"default-stream|rdc|relocatable|dlto|-x$|-include")
# The light header leads torch:: to at::, where these exist too but mean something else.
MEANS_OTHERWISE = re.compile(r"\btensor\s*\(|\brequires_grad\b")
# An error in what was added here, or in a header that g++ cannot take in place of nvcc, says nothing about the kernel.
OF_THE_METHOD = re.compile(r"kernelscope_|__cudaPush|a condition skips|^/\S*cuda\S*/include/|\.cuh: No such file")


class FastBuild:
    def __init__(self, recipe: Recipe, announce: Callable[[str], None], on_error: Callable[[str], None]) -> None:
        self._on_error = on_error
        self._recipe = recipe
        self._announce = announce
        self._flags = recipe.words("cflags", "post_cflags")
        self._cuda_flags = recipe.words("cuda_cflags", "cuda_post_cflags")
        # By the names under which they are compiled, since two folders may hold files of one name.
        named = {f"part{index}": each for index, each in enumerate(zip(recipe.sources, recipe.texts))}
        self._cuda = {name: text for name, (path, text) in named.items() if path.suffix == ".cu"}
        self._plain = {name: text for name, (_, text) in named.items() if name not in self._cuda}
        self._compiled_plain: set[str] = set()
        self._has_tried_plain = False
        self.setup_s = 0.0

    def methods(self) -> Iterator[str]:
        """Each is to be tried if the one before has failed."""
        if any(MEANS_OTHERWISE.search(cuda_split.without(cuda_split.LITERAL, each)) for each in self._recipe.texts):
            return
        if self._cuda and not any(map(UNSPLITTABLE_FLAG.search, self._cuda_flags)):
            yield "split"
        if len(self._compiled_plain) == len(self._plain) or not self._has_tried_plain:
            yield "light"

    def build(self, method: str) -> None:
        """Raises BuildError, CannotSplit or OSError."""
        recipe = self._recipe
        halves = {name: cuda_split.split(with_device_macros_expanded(text, self._preprocess))
                  for name, text in self._cuda.items() if method == "split"}

        def compile_part(name: str) -> list[str]:
            if name in halves:
                return self._compile_halves(name, halves[name])
            if name in self._plain:
                return [self._compile_plain(name)]
            binding = BINDING_HEADER if "PYBIND11_MODULE" in self._cuda[name] else LIGHT_HEADER
            return [self._nvcc(name, PER_OPERATOR + binding + self._lightened(self._cuda[name]))]

        with ThreadPoolExecutor() as pool:
            objects = [each for part in pool.map(compile_part, [*self._plain, *self._cuda]) for each in part]
        # Under a name of its own, since a library that loads cannot be replaced in this process.
        draft = recipe.folder / f"{method}.so"
        recipe.run([*recipe.words("cxx"), *objects, *recipe.words("ldflags"), "-o", draft])
        ctypes.CDLL(str(draft), os.RTLD_NOW)
        draft.replace(recipe.library)

    def _precompiled(self, flags: list[str]) -> Path:
        """Making it is the set-up, which later builds with those flags skip."""
        started = time.monotonic()
        general = [each for each in flags if not re.match(r"-DTORCH_EXTENSION_NAME|-D__CUDA_NO_|-I", each)]
        with cache.entry("headers", cache.key_of(self._recipe.toolchain(), BINDING_HEADER, *general)) as folder:
            header = folder / "binding.h"
            if not (folder / "binding.h.gch").exists():
                self._announce("precompiling PyTorch's headers, once")
                header.write_text(BINDING_HEADER.replace("#pragma once", ""))
                with cache.appearing_whole(folder / "binding.h.gch") as draft:
                    self._compile([*self._recipe.words("cxx"), *general, "-xc++-header", header, "-o", draft])
                self._announce(self._recipe.library.stem)
                cache.trim()
        self.setup_s = max(self.setup_s, time.monotonic() - started)
        return header

    def _compile(self, command: list[str | Path]) -> str:
        try:
            return self._recipe.run(command, is_urgent="-xc++-header" in command)
        except BuildError as error:
            if not OF_THE_METHOD.search(next((each for each in str(error).splitlines() if "error" in each), "")):
                self._on_error(str(error))
            raise

    def _host_flags(self) -> list[str]:
        """What nvcc would pass to the host's compiler, ordered as the binding's flags to share its header."""
        wanted: list[str] = []
        words = iter(self._cuda_flags)
        for word in words:
            option, _, value = word.partition("=")
            if option in ("-Xcompiler", "--compiler-options"):
                wanted += (value or next(words)).strip("'\"").split(",")
            elif word in ("-isystem", "-I", "-D", "-U"):
                wanted += [word, next(words)]
            elif word in ("-Xptxas", "--ptxas-options", "-Xlinker", "-Xcicc"):
                next(words)
            elif re.match(r"-[DUIO]|--?std=", word):
                wanted.append(word.replace("--std", "-std"))
        standards = [each for each in wanted if each.startswith("-std=")]
        wanted = [each for each in wanted if not each.startswith("-std=")] + standards[-1:]
        if set(self._flags) == {each for each in wanted if not each.startswith("-D__CUDA_NO_")}:
            return self._flags + [each for each in wanted if each.startswith("-D__CUDA_NO_")]
        return wanted

    def _lightened(self, source: str) -> str:
        """Includes the header of each operator that the source names."""
        folders = [Path(each) / "ATen/ops" for each in self._flags if os.path.isdir(os.path.join(each, "ATen/ops"))]
        if not folders:
            raise BuildError("PyTorch has no headers for single operators")
        code = cuda_split.without(cuda_split.LITERAL, source)
        called = sorted(set(re.findall(r"(?<![\w.])(?<!->)(?<!std::)(\w+?)(?:_out|_)?\s*\(", code)))
        includes = "".join(f"#include <ATen/ops/{name}.h>\n" for name in called if (folders[0] / f"{name}.h").exists())
        return includes + cuda_split.without(HEAVY_INCLUDE, source)

    def _preprocess(self, source: str) -> str:
        (self._recipe.folder / "macros.cpp").write_text(source)
        self._recipe.run([*self._recipe.words("cxx"), *PREPROCESS, "macros.cpp", "-o", "macros.ii"])
        return (self._recipe.folder / "macros.ii").read_text()

    def _cxx(self, name: str, source: str, flags: list[str]) -> str:
        """An edit of the device code leaves the binding and the host code as they were, so their objects are kept."""
        recipe, built = self._recipe, self._recipe.folder / f"{name}.o"
        with cache.entry("builds", recipe.key(FAST_BUILD_VERSION, " ".join(flags), [source])) as folder:
            kept = folder / "object.o"
            if recipe.is_cacheable and kept.exists():
                shutil.copy(kept, built)
            else:
                (recipe.folder / f"{name}.cpp").write_text(source)
                self._compile([*recipe.words("cxx"), *flags, "-w", "-include", self._precompiled(flags), "-c",
                               f"{name}.cpp"])
                with suppress(OSError), cache.appearing_whole(kept) as draft:
                    shutil.copy(built, draft)
        return built.name

    def _nvcc(self, name: str, source: str, *flags: str) -> str:
        (self._recipe.folder / f"{name}.cu").write_text(source.replace("#pragma once", ""))
        print(self._compile([*self._recipe.words("nvcc"), *self._cuda_flags, *flags, "-c", f"{name}.cu"]), end="")
        return f"{name}.o"

    def _compile_plain(self, name: str) -> str:
        if name not in self._compiled_plain:
            self._has_tried_plain = True
            self._cxx(name, self._lightened(self._plain[name]), self._flags)
            self._compiled_plain.add(name)
        return f"{name}.o"

    def _compile_halves(self, name: str, halves: cuda_split.Halves) -> list[str]:
        with ThreadPoolExecutor() as pool:
            host = pool.submit(self._cxx, f"{name}_host", cuda_split.HOST_PRELUDE + self._lightened(halves.host),
                               self._host_flags())
            return [self._compile_device(name, halves.device, host), host.result()]

    def _compile_device(self, name: str, device: str, host: Future[str]) -> str:
        device_flags = []
        templates = re.findall(r"\btemplate\s*<[^;{}]*?\b__global__\b[^;{}]*", device)
        if templates:
            device += self._instantiations(host.result(), set(re.findall(r"(\w+)\s*\(", " ".join(templates))))
            # From CUDA 13 on, the launch stubs of templates are private unless told otherwise.
            if "static-global-template-stub" in self._recipe.run([*self._recipe.words("nvcc"), "--help"]):
                device_flags = ["-static-global-template-stub=false"]
        has_16_bits = re.search("half|bfloat", device, re.I)
        headers = [each for each in DEVICE_HEADERS if has_16_bits or not each.startswith("cuda_")]
        prelude = "".join(f"#include <{each}>\n" for each in headers)
        if re.search(r"\b(Half|BFloat16)\b", device):
            prelude += ("#include <c10/util/Half.h>\n#include <c10/util/BFloat16.h>\n"
                        "namespace at { using namespace c10; }\nnamespace torch { using namespace at; }\n")
        return self._nvcc(f"{name}_device", prelude + device, *device_flags)

    def _instantiations(self, host: str, names: set[str]) -> str:
        """The host half's undefined symbols tell which instances of the kernel templates it launches."""
        symbols = self._recipe.run(["nm", "--undefined-only", "--portability", host]).splitlines()
        mangled = [line.split()[0] for line in symbols if any(name in line for name in names)]
        instances = self._recipe.run(["c++filt", "--no-params", *mangled]).splitlines() if mangled else []
        wanted = [each for each in instances if each.endswith(">") and each.partition("<")[0].split("::")[-1] in names]
        addresses = "".join(f", (void*)&{each}" for each in wanted)
        return f"\nvoid* kernelscope_instances_{Path(host).stem}[] = {{nullptr{addresses}}};\n"
