"""What PyTorch would build, read from the build.ninja that it wrote."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import torch

from .. import cache


class BuildError(Exception):
    """Its text is the compiler's output."""


class Recipe:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        self.text = (self.folder / "build.ninja").read_text()
        self._variables = dict(re.findall(r"^(\w+) = ?(.*)$", self.text, re.M))
        compiled = re.findall(r"^build .*: \w*compile (.*)$", self.text, re.M)
        self.sources = [Path(each.replace("$ ", " ")) for each in compiled]
        self.library = self.folder / re.findall(r"^default (.*)$", self.text, re.M)[0]

    def words(self, *variables: str) -> list[str]:
        return [word for name in variables for word in shlex.split(self._variables.get(name, ""))]

    @property
    def is_inline(self) -> bool:
        """It is all that load_inline writes, and nothing else."""
        return (self.sources in ([self.folder / "main.cpp"], [self.folder / "main.cpp", self.folder / "cuda.cu"])
                and "rule cuda_devlink" not in self.text)

    @property
    def is_cacheable(self) -> bool:
        """The key does not cover headers in folders that the kernel names."""
        flags = self.words("cflags", "cuda_cflags")
        return self.is_inline and not any(each.startswith(("-I", "-include")) for each in flags)

    def toolchain(self) -> str:
        programs = filter(None, (shutil.which(words[-1]) for words in (self.words("cxx"), self.words("nvcc")) if words))
        return repr([torch.__version__, torch.__file__, os.stat(torch.__file__).st_mtime, sys.version,
                     [(os.path.realpath(each), os.stat(each).st_mtime) for each in programs]])

    def key(self, version: int) -> str:
        """The flags name the architecture."""
        return cache.key_of(str(version), self.toolchain(), self.text.replace(str(self.folder), ""),
                            *(each.read_text(errors="replace") for each in self.sources))

    def run(self, command: Sequence[str | Path], is_shown: bool = False) -> str:
        """At low priority, since another job may be timing. Raises BuildError."""
        lines = []
        with subprocess.Popen(["nice", *command], cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True, errors="replace") as process:
            for line in process.stdout or ():
                lines.append(line)
                if is_shown:
                    print(line, end="")
        if process.returncode != 0:
            raise BuildError("".join(lines))
        return "".join(lines)
