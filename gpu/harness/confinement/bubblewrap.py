"""Confinement by namespaces: the job gets a file system, a network and a list of processes of its own."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from .grants import Grants

ISOLATION = ("--unshare-user", "--unshare-net", "--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL",
             "--die-with-parent")
OWN_FOLDERS = ("--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp")


def refusal() -> str | None:
    """Why it does not work here. Clusters and containers often forbid user namespaces."""
    program = shutil.which("bwrap")
    if program is None:
        return "bubblewrap is not installed"
    tried = subprocess.run([program, *ISOLATION, "--ro-bind", "/", "/", *OWN_FOLDERS, "/bin/sh", "-c", ":"],
                           capture_output=True, text=True, errors="replace")
    return None if tried.returncode == 0 else f'bubblewrap says "{tried.stderr.strip()}"'


def outermost(paths: Iterable[Path]) -> list[Path]:
    unique = set(paths)
    return sorted(each for each in unique if unique.isdisjoint(each.parents))


def prefix(grants: Grants) -> list[str]:
    """The words before a command that is to be confined."""
    named = grants.readable + grants.writable
    real = [each.resolve() for each in named]
    words = [str(shutil.which("bwrap")), *ISOLATION, *OWN_FOLDERS]
    for option, paths in (("--ro-bind", grants.readable), ("--bind", grants.writable), ("--dev-bind", grants.devices)):
        for path in outermost(each.resolve() for each in paths):
            words += [option, str(path), str(path)]
    # Links stay links, since compilers find their own files by where they really are.
    for path in outermost(named + real):
        if path not in real:
            words += ["--symlink", str(path.resolve()), str(path)]
    return [*words, "--remount-ro", "/", "--chdir", "/"]
