"""The user's private cache of builds and device measurements."""

from __future__ import annotations

import fcntl
import hashlib
import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .failure import missing

MOST_BYTES = 4 << 30
# Younger entries may be in use by another job.
LEAST_AGE_S = 3600
TRIMMED_SECTIONS = ("builds", "headers", "triton", "inductor")
SECTIONS = (*TRIMMED_SECTIONS, "devices", "driver")


def root() -> Path:
    """A confined job has another home folder, and is told where the cache is."""
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kernelscope"
    return Path(os.environ.get("KERNELSCOPE_CACHE") or usual).absolute()


def section(name: str) -> Path:
    try:
        root().mkdir(parents=True, exist_ok=True, mode=0o700)
        (root() / name).mkdir(exist_ok=True, mode=0o700)
    except OSError as error:
        raise missing("no_folder", f"Cannot make the cache {root()}: {error.strerror}. Set XDG_CACHE_HOME to a folder "
                                   "that you can write in.") from error
    return root() / name


def key_of(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]


@contextmanager
def entry(section_name: str, key: str) -> Iterator[Path]:
    """A folder that no other job fills meanwhile. Using it makes it the last to be trimmed."""
    folder = section(section_name) / key
    folder.mkdir(exist_ok=True)
    os.utime(folder)
    with open(folder / "lock", "w") as lock:
        # Some network file systems have no locks; then the worst is work done twice.
        with suppress(OSError):
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield folder


@contextmanager
def appearing_whole(path: Path) -> Iterator[Path]:
    """A draft that takes the name `path` only once it is complete."""
    draft = path.with_name(f"draft-{uuid.uuid4().hex}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def trim(most_bytes: int = MOST_BYTES) -> None:
    entries = []
    for name in TRIMMED_SECTIONS:
        for folder in section(name).iterdir():
            with suppress(OSError):
                size = sum(file.lstat().st_size for file in folder.rglob("*"))
                entries.append((folder.stat().st_mtime, size, folder))
    total = sum(size for _, size, _ in entries)
    for used, size, folder in sorted(entries):
        if total > most_bytes and time.time() - used > LEAST_AGE_S:
            shutil.rmtree(folder, ignore_errors=True)
            total -= size


def trim_now_and_then() -> None:
    """Triton and torch.compile fill their sections without telling, and a walk over all of them is slow."""
    stamp = section("devices") / "trimmed"
    with suppress(OSError):
        if not stamp.exists() or time.time() - stamp.stat().st_mtime > LEAST_AGE_S:
            stamp.touch()
            trim()
