"""Runs on a host that may have nothing of ours: keeps a copy of the runner in the user's cache, and becomes it.

Its own text is the first line of the input, so it imports nothing of the harness. It runs on the host's first Python,
which may be as old as 3.6.
"""

import base64
import hashlib
import json
import os
import shutil
import signal
import sys
import tempfile
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Dict

RUNNER = "kernelscope-runner"
MOST_UNUSED_S = 30 * 24 * 3600
# A connection may die in silence, and Slurm would hold its GPU.
PATIENCE_S = 600


def is_whole(file: Path, checksum: str) -> bool:
    with suppress(OSError):
        return hashlib.sha256(file.read_bytes()).hexdigest() == checksum
    return False


def fetch(folder: Path, checksums: Dict[str, str]) -> None:
    """It needs no lock: whoever else copies to this folder writes the same bytes, and each file appears whole."""
    print('{"event":"absent"}', flush=True)
    packed = json.loads(input())
    for name, checksum in checksums.items():
        # Qt puts four bytes of length before zlib's stream.
        content = zlib.decompress(base64.b64decode(packed[name])[4:])
        if hashlib.sha256(content).hexdigest() != checksum:
            raise ValueError(f"{name} arrived damaged")
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=folder)
        try:
            with open(descriptor, "wb") as output:
                output.write(content)
            os.chmod(draft, 0o700)
            # One that is whole may be running.
            if not is_whole(file, checksum):
                os.replace(draft, file)
        finally:
            with suppress(FileNotFoundError):
                os.remove(draft)


def remove_unused(runners: Path) -> None:
    for folder in runners.iterdir():
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > MOST_UNUSED_S:
                shutil.rmtree(folder)


def cached_runner(name: str, checksums: Dict[str, str]) -> str:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "kernelscope"
    folder = cache / "runners" / name
    cache.mkdir(parents=True, exist_ok=True, mode=0o700)
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    os.utime(folder)
    if not all(is_whole(folder / each, checksum) for each, checksum in checksums.items()):
        fetch(folder, checksums)
        remove_unused(folder.parent)
    return str(folder / "bin" / RUNNER)


def runner_built_here(ours: str) -> str:
    path = os.pathsep.join([*os.get_exec_path(), str(Path.home() / ".local/bin")])
    return shutil.which(RUNNER, path=path) or sys.exit(
        f"Its processor is {os.uname().machine}, and this Kernelscope is built for {ours}. Run ./dev runner in a "
        "checkout of Kernelscope there.")


def main() -> None:
    signal.alarm(PATIENCE_S)
    offer = json.loads(input())
    try:
        fits = offer["processor"] == os.uname().machine
        runner = cached_runner(offer["name"], offer["checksums"]) if fits else runner_built_here(offer["processor"])
        signal.alarm(0)
        os.execv(runner, [runner, *sys.argv[1:]])
    except OSError as error:
        sys.exit(f"{error}. Set XDG_CACHE_HOME there to a folder with room, in which you may write and run programs.")
    except (EOFError, ValueError, zlib.error) as error:
        sys.exit(f"The copy failed: {error}.")


if __name__ == "__main__":
    main()
