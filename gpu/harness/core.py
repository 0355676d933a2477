"""The timing core. gpu/cuda/core.h documents each function."""

from __future__ import annotations

import ctypes
import json
from collections.abc import Sequence
from ctypes import byref, c_double, c_size_t, c_uint64
from pathlib import Path
from typing import Any, NamedTuple

HANDLE_BYTES = 64


class Span(NamedTuple):
    address: int
    size: int


class Copy(NamedTuple):
    to: int
    source: int
    size: int


class Reading(ctypes.Structure):
    _fields_ = [("stream_ms", c_double), ("host_ms", c_double), ("overhang_ms", c_double), ("checksum", c_uint64)]


class CoreError(RuntimeError):
    pass


def packed(rows: Sequence[Span] | Sequence[Copy]) -> tuple[Any, c_size_t]:
    numbers = [number for row in rows for number in row]
    return (c_uint64 * len(numbers))(*numbers), c_size_t(len(rows))


class Core:
    def __init__(self) -> None:
        # PyDLL keeps the interpreter's lock, so no thread of a kernel runs between two steps of a reading.
        self._library = ctypes.PyDLL(str(Path(__file__).parent.parent / "kernelscope-core.so"))
        for text_function in (self._library.coreError, self._library.coreDevices, self._library.coreObserve):
            text_function.restype = ctypes.c_char_p
        # Bare, since whatever precedes it counts as the call's time.
        self.end = self._library.coreEnd

    def _call(self, name: str, *arguments: Any) -> None:
        if getattr(self._library, name)(*arguments) != 0:
            raise CoreError(self._library.coreError().decode(errors="replace"))

    def devices(self) -> dict[str, Any]:
        return dict(json.loads(self._library.coreDevices()))

    def observe(self, uuid: str) -> dict[str, int]:
        return dict(json.loads(self._library.coreObserve(uuid.encode())))

    def open(self, uses_gpu: bool) -> None:
        self._call("coreOpen", uses_gpu)

    def measure_peaks(self) -> tuple[float, float]:
        bandwidth, flops = c_double(), c_double()
        self._call("coreMeasurePeaks", byref(bandwidth), byref(flops))
        return bandwidth.value, flops.value

    def copy(self, copies: Sequence[Copy]) -> None:
        self._call("coreCopy", *packed(copies))

    def fill_with_nan(self, spans: Sequence[Span]) -> None:
        self._call("coreFillWithNan", *packed(spans))

    def poison_heap(self, poisons: bool) -> None:
        self._library.corePoisonHeap(poisons)

    def checksum(self, spans: Sequence[Span]) -> int:
        checksum = c_uint64()
        self._call("coreChecksum", *packed(spans), byref(checksum))
        return checksum.value

    def begin(self, refreshes: Sequence[Copy], hold_ms: float) -> None:
        self._call("coreBegin", *packed(refreshes), c_double(hold_ms))

    def restart(self) -> None:
        self._call("coreRestart")

    def finish(self, outputs: Sequence[Span]) -> Reading:
        reading = Reading()
        self._call("coreFinish", *packed(outputs), byref(reading))
        return reading

    def share(self, size: int) -> tuple[int, str]:
        address, handle = c_uint64(), ctypes.create_string_buffer(HANDLE_BYTES)
        self._call("coreShare", c_size_t(size), byref(address), handle)
        return address.value, handle.raw.hex()

    def map(self, handle: str) -> int:
        address = c_uint64()
        self._call("coreMap", bytes.fromhex(handle), byref(address))
        return address.value

    def ratio(self, numerators: Sequence[float], denominators: Sequence[float]) -> tuple[float, float, float]:
        samples, ratio = c_double * len(numerators), (c_double * 3)()
        self._call("coreRatio", samples(*numerators), samples(*denominators), c_size_t(len(numerators)), ratio)
        return ratio[0], ratio[1], ratio[2]
