"""Watches the GPU from outside the confinement, inside which the driver hides other processes."""

from __future__ import annotations

import json
import os
import socket
import subprocess
import sys

from .. import machine
from ..core import Core
from ..job import Job


def start(job: Job) -> int:
    """Returns the descriptor through which to ask it. It is ended with the job."""
    ours, theirs = socket.socketpair()
    with theirs:
        subprocess.Popen([*machine.command(sys.executable, "observer", job), job.found_device["uuid"]],
                         stdin=theirs.fileno())
    ours.set_inheritable(True)
    return ours.detach()


def serve(uuid: str) -> None:
    """It takes nothing from the job but the sign to answer."""
    core = Core()
    while os.read(0, 1):
        os.write(0, json.dumps(core.observe(uuid)).encode())


def ask(descriptor: int) -> dict[str, int]:
    os.write(descriptor, b"?")
    return dict(json.loads(os.read(descriptor, 4096)))
