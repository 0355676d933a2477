"""What PyTorch would build, read from the build.ninja that it wrote."""

from __future__ import annotations

import functools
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

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]{1,200})[>"]', re.M)
ONCE = re.compile(r"^[ \t]*#[ \t]*pragma[ \t]+once\b", re.M)


class BuildError(Exception):
    """Its text is the compiler's output."""


class Recipe:
    def __init__(self, folder: str, job_folder: Path) -> None:
        self._job_folder = job_folder
        self.folder = Path(folder)
        self.text = (self.folder / "build.ninja").read_text()
        self._variables = dict(re.findall(r"^(\w+) = ?(.*)$", self.text, re.M))
        compiled = re.findall(r"^build .*: \w*compile (.*)$", self.text, re.M)
        self.sources = [Path(each.replace("$ ", " ").replace("$:", ":")) for each in compiled]
        self.library = self.folder / re.findall(r"^default (.*)$", self.text, re.M)[0]

    def words(self, *variables: str) -> list[str]:
        return [word for name in variables for word in shlex.split(self._variables.get(name, ""))]

    @property
    def is_plain(self) -> bool:
        """C++ and CUDA files that are compiled apart, and then linked."""
        return (all(each.suffix in (".cpp", ".cc", ".cxx", ".cu") and each.is_file() for each in self.sources)
                and "rule cuda_devlink" not in self.text)

    @property
    def is_cacheable(self) -> bool:
        """The key does not cover headers outside the job's folder."""
        flags = self.words("cflags", "cuda_cflags")
        return (self.is_plain and not any(each.startswith("-include") for each in flags)
                and all(each.is_relative_to(self._job_folder) for each in self._include_folders()))

    def _include_folders(self) -> list[Path]:
        flags = self.words("cflags", "cuda_cflags")
        return [self.folder / (flag[2:] or following) for flag, following in zip(flags, [*flags[1:], ""])
                if flag.startswith("-I")]

    @functools.cached_property
    def texts(self) -> list[str]:
        """Of the sources, each with the kernel's own headers in place of the lines that include them."""
        folders = [each for each in self._include_folders() if each.is_relative_to(self._job_folder)]

        def whole(path: Path, open_files: tuple[Path, ...], included_once: set[Path]) -> str:
            def header(line: re.Match[str]) -> str:
                places = [path.parent] * (line[1] == '"') + folders
                found = next(((each / line[2]).resolve() for each in places if (each / line[2]).is_file()), None)
                if found is None:
                    return line[0]
                is_left_out = found in included_once or found in open_files
                return "" if is_left_out else whole(found, (*open_files, found), included_once) + "\n"

            text, is_once = ONCE.subn("", path.read_text(errors="replace"))
            included_once.update([path] * is_once)
            return INCLUDE.sub(header, text)

        return [whole(each, (), set()) for each in self.sources]

    def toolchain(self) -> str:
        programs = filter(None, (shutil.which(words[-1]) for words in (self.words("cxx"), self.words("nvcc")) if words))
        return repr([torch.__version__, torch.__file__, os.stat(torch.__file__).st_mtime, sys.version,
                     [(os.path.realpath(each), os.stat(each).st_mtime) for each in programs]])

    def key(self, version: int, commands: str, sources: Sequence[str]) -> str:
        """The commands' flags name the architecture."""
        commands = commands.replace(str(self.folder), "").replace(str(self._job_folder), "")
        return cache.key_of(str(version), self.toolchain(), commands, *sources)

    def run(self, command: Sequence[str | Path], is_shown: bool = False, is_urgent: bool = False) -> str:
        """At low priority unless other builds wait for it, since another job may be timing. Raises BuildError."""
        lines = []
        with subprocess.Popen(["nice", "-n", "0" if is_urgent else "5", *command], cwd=self.folder,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace") as process:
            for line in process.stdout or ():
                lines.append(line)
                if is_shown:
                    print(line, end="")
        if process.returncode != 0:
            raise BuildError("".join(lines))
        return "".join(lines)
