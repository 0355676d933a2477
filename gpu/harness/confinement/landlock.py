"""Confinement without namespaces: Landlock for files, and a seccomp filter for the sockets that it leaves open."""

from __future__ import annotations

import ctypes
import errno
import os
import platform
import socket
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .grants import Grants, matching

CREATE_RULESET, ADD_RULE, RESTRICT_SELF, IO_URING_SETUP = 444, 445, 446, 425
PR_SET_SECCOMP, PR_CAPBSET_DROP, PR_SET_NO_NEW_PRIVS = 22, 24, 38
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, TRUNCATE = 1, 2, 4, 8, 1 << 14
MAKE_DEVICES = 1 << 6 | 1 << 11
# How many rights on files each version of Landlock knows, up to the last that is used here.
RIGHTS_BY_VERSION = (0, 13, 14, 15)
FIRST_VERSION_WITH_SCOPES = 6
SCOPE_SIGNALS_AND_SOCKETS = 3
PLAIN_DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")


class Processor(NamedTuple):
    """Its number in seccomp, and those of its system calls."""

    architecture: int
    socket: int
    connect: int
    truncate: int
    keyctl: int


PROCESSORS = {"x86_64": Processor(0xC000003E, 41, 42, 76, 250), "aarch64": Processor(0xC00000B7, 198, 203, 45, 219)}
libc = ctypes.CDLL(None, use_errno=True)


def call(function: Any, *arguments: int | bytes | None) -> int:
    answer: int = function(*(ctypes.c_long(each) if isinstance(each, int) else each for each in arguments))
    if answer < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return answer


def version() -> int:
    try:
        return call(libc.syscall, CREATE_RULESET, None, 0, 1)
    except OSError:
        return 0


def is_available() -> bool:
    return version() > 0 and platform.machine() in PROCESSORS


def refuse_calls(numbers: Sequence[int]) -> None:
    """Also every socket but a local one, which CUDA needs, and every call by another processor's convention."""
    load, if_equal, if_at_least, answer = 0x20, 0x15, 0x35, 0x06
    number, architecture, first_argument = 0, 4, 16
    allow, refuse = (answer, 0, 0, 0x7FFF0000), (answer, 0, 0, 0x50000 | errno.EACCES)
    processor = PROCESSORS[platform.machine()]
    # Each step has its operation, how many steps to skip if it holds and if it does not, and its value.
    steps = [(load, 0, 0, architecture), (if_equal, 1, 0, processor.architecture), refuse,
             (load, 0, 0, number), (if_at_least, 0, 1, 1 << 30), refuse,
             *(step for each in numbers for step in ((if_equal, 0, 1, each), refuse)),
             (if_equal, 1, 0, processor.socket), allow,
             (load, 0, 0, first_argument), (if_equal, 1, 0, socket.AF_UNIX), refuse, allow]
    program = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *each) for each in steps))
    call(libc.prctl, PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    call(libc.prctl, PR_SET_SECCOMP, 2, struct.pack("HP", len(steps), ctypes.addressof(program)), 0, 0)


def restrict(grants: Grants) -> None:
    """This thread, and what it executes or starts."""
    processor = PROCESSORS[platform.machine()]
    # An agent's or a desktop's socket would run commands outside.
    refuse_calls([processor.connect, processor.truncate, processor.keyctl, IO_URING_SETUP])
    for capability in range(64):
        # Only root has any to lose.
        libc.prctl(PR_CAPBSET_DROP, ctypes.c_long(capability))

    known = (1 << RIGHTS_BY_VERSION[min(version(), len(RIGHTS_BY_VERSION) - 1)]) - 1
    handled = struct.pack("QQQ", known, 0, SCOPE_SIGNALS_AND_SOCKETS * (version() >= FIRST_VERSION_WITH_SCOPES))
    ruleset = call(libc.syscall, CREATE_RULESET, handled, len(handled), 0)
    for paths, rights in (
            (grants.readable, EXECUTE | READ_FILE | READ_DIR),
            # CUDA names its threads through /proc.
            (grants.devices + matching([*PLAIN_DEVICES, "/proc"]), READ_FILE | READ_DIR | WRITE_FILE | TRUNCATE),
            # It shares memory through /dev/shm, by name. Without a list, the user's files there cannot be found.
            (matching(["/dev/shm"]), ~(MAKE_DEVICES | READ_DIR)),
            (grants.writable, ~MAKE_DEVICES)):
        for path in paths:
            allow(ruleset, path, rights & known)
    call(libc.syscall, RESTRICT_SELF, ruleset, 0)


def allow(ruleset: int, path: Path, rights: int) -> None:
    descriptor = os.open(path, os.O_PATH)
    fitting = rights if path.is_dir() else rights & (EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE)
    call(libc.syscall, ADD_RULE, ruleset, 1, struct.pack("=Qi", fitting, descriptor), 0)
    os.close(descriptor)
