"""Connects a tool of NVIDIA's to the process that it watches, from outside a job that may connect to nothing itself."""

from __future__ import annotations

import errno
import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from .. import machine
from ..job import Job

LIBRARY = Path(__file__).parents[2] / "kernelscope-connect.so"
# The watched process listens under this abstract name.
WATCHED = re.compile(rb"\0nv_target_process_(\d+)\0*")


def start(job: Job) -> int:
    """Returns the descriptor through which to ask it. It is ended with the job."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        subprocess.Popen(machine.command(sys.executable, "switchboard", job), stdin=theirs.fileno())
    ours.set_inheritable(True)
    return ours.detach()


def environment_of_tool(job: Job) -> list[str]:
    """gpu/connect/connect.cpp reads it."""
    if "switchboard" not in job.fields:
        return []
    # The loader would cut the library's own path at any space.
    link = job.folder / LIBRARY.name
    with suppress(FileExistsError):
        link.symlink_to(LIBRARY)
    return [f"LD_PRELOAD={link}", f"KERNELSCOPE_SWITCHBOARD={job.fields['switchboard']}",
            "NV_COMPUTE_PROFILER_LOCAL_CONNECTION_OVERRIDE=uds"]


def connect(descriptor: int, name: bytes, folder: Path) -> int:
    """Only to a watched process of this very job, which works in its folder. Returns an errno value."""
    watched = WATCHED.fullmatch(name)
    with suppress(OSError):
        if watched and Path(os.readlink(f"/proc/{int(watched[1])}/cwd")).is_relative_to(folder):
            with socket.socket(fileno=os.dup(descriptor)) as tool:
                return tool.connect_ex(name) if tool.family == socket.AF_UNIX else errno.EACCES
    return errno.EACCES


def serve(folder: str) -> None:
    requests, real_folder = socket.socket(fileno=0), Path(folder).resolve()
    while True:
        name, descriptors, _, _ = socket.recv_fds(requests, 128, 2)
        if not name:
            return
        if len(descriptors) == 2:
            with suppress(OSError), socket.socket(fileno=os.dup(descriptors[1])) as answer:
                answer.send(bytes([connect(descriptors[0], name, real_folder)]))
        for each in descriptors:
            os.close(each)
