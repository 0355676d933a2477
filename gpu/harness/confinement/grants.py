"""What a confined job may see. Whatever is not listed here, it may not."""

from __future__ import annotations

import glob
import importlib.util
import os
import pwd
import re
import shutil
import site
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .. import cache
from ..failure import missing
from ..job import Job

SYSTEM = ("/usr", "/bin", "/sbin", "/lib*", "/opt", "/sys", "/nix/store", "/gnu/store", "/cvmfs",
          # The rest of /etc holds keys and tokens, which root could read.
          "/etc/alternatives", "/etc/ld.so.*", "/etc/passwd", "/etc/group", "/etc/nsswitch.conf", "/etc/hosts",
          "/etc/localtime", "/etc/*-release", "/etc/python*")
GPU_DEVICES = ("/dev/nvidia*", "/dev/dxg")
PROGRAMS = ("nvcc", "c++", "g++", "cc", "gcc", "clang", "as", "ld", "nm", "c++filt", "ninja", "nice", "which",
            "compute-sanitizer", "ncu", "cuobjdump", "nvdisasm")
PATH_LISTS = ("LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
TOOLKIT_FOLDERS = ("CUDA_HOME", "CUDA_PATH", "CUDNN_HOME", "CUDNN_PATH", "CUTLASS_PATH", "CUTLASS_DIR",
                   "TRITON_LIBCUDA_PATH")
COMPILERS = ("CC", "CXX", "CUDACXX", "CUDAHOSTCXX", "NVCC_CCBIN", "PYTORCH_NVCC", "TRITON_PTXAS_PATH")
SETTINGS = re.compile(r"PATH|PYTHON(PATH|HOME|NOUSERSITE|DONTWRITEBYTECODE)|(C|CXX|CPP|LD)FLAGS|MAX_JOBS|TMPDIR|USER|"
                      r"LOGNAME|LC_ALL|LANGUAGE|CONDA_PREFIX|NVIDIA_TF32_OVERRIDE|KERNELSCOPE_LOCKS|TORCHINDUCTOR_\w+|"
                      r"(CUDA|CUBLAS|CUDNN|CUTLASS|NVCC|TORCH|TORCHDYNAMO|PYTORCH|TRITON|KINETO|OMP|MKL|OPENBLAS)_\w+")
SECRET = re.compile("TOKEN|SECRET|KEY|PASS|CREDENTIAL|AUTH|URL")


def environment_for(job: Job) -> dict[str, str]:
    home = job.folder / "home"
    home.mkdir(exist_ok=True)
    kept = {name: value for name, value in os.environ.items()
            if name in PATH_LISTS + COMPILERS or SETTINGS.fullmatch(name) and not SECRET.search(name)}
    return {**kept, "HOME": str(home), "PYTHONUSERBASE": site.getuserbase(), "KERNELSCOPE_CACHE": str(cache.root())}


def homes() -> list[Path]:
    found = [Path.home()]
    with suppress(KeyError):
        found.append(Path(pwd.getpwuid(os.getuid()).pw_dir))
    return [each.resolve() for each in found]


def holds_private_files(folder: Path) -> bool:
    """It is or holds a home folder, ~/.local with its keyrings, the temporary folder, or the user's working folder."""
    private = [*(each / ".local" for each in homes()), Path("/tmp"), Path.cwd()]
    return any(each.is_relative_to(folder.resolve()) for each in private)


def around_homes(folder: Path) -> Iterator[Path]:
    """All of a system folder but for a home that lies in it."""
    if not any(home.is_relative_to(folder.resolve()) for home in homes()):
        yield folder
    elif folder.resolve() not in homes():
        for each in folder.iterdir():
            yield from around_homes(each)


def installation(prefix: Path) -> list[Path]:
    if not holds_private_files(prefix):
        return [prefix]
    return [prefix / each for each in ("bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg")]


def installations_of(program: str) -> Iterator[Path]:
    """Of the program, and of each link on the way to it."""
    path = Path(program).absolute()
    while True:
        yield from installation(path.parent.parent) if path.parent.name == "bin" else [path]
        if not path.is_symlink():
            return
        path = Path(os.path.normpath(path.parent.resolve() / os.readlink(path)))


def python_and_toolchain() -> Iterator[Path]:
    named = [word for name in COMPILERS for word in os.environ.get(name, "").split()]
    for name in [sys.executable, *PROGRAMS, *named]:
        if program := shutil.which(name):
            yield from installations_of(program)
    for prefix in filter(None, [sys.prefix, sys.base_prefix, *map(os.environ.get, TOOLKIT_FOLDERS)]):
        yield from installation(Path(prefix).absolute())
    # An editable install need not be on the path.
    packages = [os.path.dirname(os.path.realpath(spec.origin))
                for spec in map(importlib.util.find_spec, ("torch", "triton")) if spec and spec.origin]
    listed = [each for name in PATH_LISTS for each in os.environ.get(name, "").split(":")]
    yield from (Path(each) for each in [*sys.path[1:], *packages, *listed]
                if os.path.isabs(each) and not holds_private_files(Path(each)))


def named_by_user(job: Job) -> Iterator[Path]:
    for name in job.readable:
        if not os.path.exists(path := os.path.abspath(os.path.expanduser(name))):
            raise missing("bad_request", f"{path} is named as readable, but does not exist.")
        yield Path(path)


def matching(patterns: Iterable[str]) -> list[Path]:
    return [Path(each) for pattern in patterns for each in glob.glob(pattern)]


class Grants(NamedTuple):
    readable: list[Path]
    writable: list[Path]
    devices: list[Path]

    @staticmethod
    def of(job: Job) -> Grants:
        harness = Path(__file__).parent.parent
        system = [part for each in matching(SYSTEM) for part in around_homes(each)]
        readable = [*system, *python_and_toolchain(), *named_by_user(job), harness.parent, harness,
                    *map(Path, job.fields["locks"])]
        # Not the cache's root, which is also the store's folder where XDG's variables all name one place.
        writable = [job.folder, *map(cache.section, cache.SECTIONS)]
        return Grants([Path(os.path.normpath(each)) for each in readable if os.path.exists(each)],
                      writable, matching(GPU_DEVICES) if job.uses_gpu else [])
