"""The stretch of shared memory through which tensors cross between the two processes."""

from __future__ import annotations

import ctypes
import functools
import mmap
import os
from collections.abc import Iterator, Sequence
from typing import Any

from ..core import Copy, Core, CoreError, Span

GPU_BYTES = 256 << 20
HOST_BYTES = 32 << 20
ALIGNMENT = 256


class Window:
    def __init__(self, core: Core, address: int, size: int, invitation: dict[str, Any], owner: Any = None) -> None:
        self._core = core
        self._owner = owner
        self._address = address
        self._size = size
        self.invitation = invitation

    @staticmethod
    def on_gpu(core: Core) -> Window | None:
        """None where CUDA cannot share memory, as under WSL."""
        try:
            address, handle = core.share(GPU_BYTES)
        except CoreError:
            return None
        return Window(core, address, GPU_BYTES, {"handle": handle})

    @staticmethod
    def on_host(core: Core, path: str) -> Window:
        with open(path, "a+b") as file:
            os.posix_fallocate(file.fileno(), 0, HOST_BYTES)
            memory = (ctypes.c_char * HOST_BYTES).from_buffer(mmap.mmap(file.fileno(), HOST_BYTES))
        return Window(core, ctypes.addressof(memory), HOST_BYTES, {"path": path}, memory)

    @staticmethod
    def join(core: Core, invitation: dict[str, Any]) -> Window:
        if "path" in invitation:
            return Window.on_host(core, invitation["path"])
        return Window(core, core.map(invitation["handle"]), GPU_BYTES, invitation)

    def loads(self, spans: Sequence[Span]) -> list[list[Copy]]:
        """Cuts the spans into windowfuls, alike in both processes. Each copy leads into the window."""
        loads: list[list[Copy]] = []
        used = self._size
        for address, size in spans:
            while size > 0:
                if used >= self._size:
                    loads.append([])
                    used = 0
                part = min(size, self._size - used)
                loads[-1].append(Copy(self._address + used, address, part))
                address, size = address + part, size - part
                used += -(-part // ALIGNMENT) * ALIGNMENT
        return loads

    def put(self, load: Sequence[Copy]) -> None:
        self._core.copy(load)

    def take(self, load: Sequence[Copy]) -> None:
        self._core.copy([Copy(each.source, each.to, each.size) for each in load])


class Windows:
    """The judge's windows, the faster first. They serve every process of the job, one at a time."""

    def __init__(self, core: Core, device: str, folder: str) -> None:
        self._on_gpu = Window.on_gpu(core) if device == "cuda" else None
        self._on_host = functools.cache(lambda: Window.on_host(core, f"{folder}/window"))

    def __iter__(self) -> Iterator[Window]:
        if self._on_gpu is not None:
            yield self._on_gpu
        yield self._on_host()
