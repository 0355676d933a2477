"""The one way in which a model is called: reference or kernel, checked or timed."""

from __future__ import annotations

import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any, NamedTuple

import torch

from ..core import Copy, Core, Reading, Span
from ..failure import Failure, summary
from ..result import Stage
from . import trace
from .tensors import Destination, Inputs, Layout, Pause, bytes_in, give_memory_back, leaves_of, span_of, spans_of

USUAL_HOLD_MS = 0.4
LONGEST_HOLD_MS = 50
WARM_UP_S = 0.1
# After a sleep, the host needs about this many calls to reach its pace.
MOST_REHEARSALS = 5
REHEARSING_S = 0.005
# One sample of the time that a caller sees is the median of a burst of calls, which lasts this long.
BURST_S = 0.008
# How long a trace waits for work that a call left to a thread.
LINGER_S = 0.03
# PyTorch keeps small tensors apart, in segments of this size.
SMALL_SEGMENT_BYTES = 2 << 20


class CallOptions(NamedTuple):
    new_tensors: bool = False
    # The inputs are in place before the call, not copied in stream order just ahead of it.
    settled: bool = False
    # None for what the warm-up has found to suit the model.
    hold_ms: float | None = None
    traced: bool = False
    # On the CPU, filling memory happens inside the span. On a GPU it is always done, before it.
    poisons_heap: bool = True
    # Calls on the previous inputs come just before. A process that has slept runs its host code several times slower.
    rehearses: bool = False
    unaligned: bool = False
    # Freed memory still holds what the last call left there.
    keeps_freed_memory: bool = False


class Call(NamedTuple):
    """What a call showed, apart from its outputs' values."""

    stream_ms: float
    overhang_ms: float
    checksum_at_return: int
    changed_inputs: list[int]
    lazy_types: list[str]
    layouts: list[Any]
    launches: list[Any]
    # Of a traced call on a GPU: the most that PyTorch held for it, with its outputs and without its inputs.
    peak_bytes: int | None = None


class Caller:
    def __init__(self, core: Core, device: str, folder: str, pause: Pause) -> None:
        self._core = core
        self._pause = pause
        self._device = device
        self._folder = folder
        # Taken before a kernel is imported.
        self._cpu_generator = torch.default_generator
        self._memory_snapshot = torch.cuda.memory_snapshot
        self._live: list[torch.Tensor] = []
        self._scratch = torch.empty(0)
        self._was_released = False
        self._working_bytes = 0
        self._hold_ms = USUAL_HOLD_MS
        self.model: Any = None
        self.staged = Inputs([], [])
        # The inputs that the reference updates in place. They count as outputs, after those that are returned.
        self.updated_inputs: list[int] = []
        self.outputs: list[torch.Tensor] = []
        self._destinations: list[tuple[torch.Tensor, bool]] = []

    def pass_destinations(self, destinations: list[Destination]) -> None:
        """From now on, after the inputs. They are then the outputs, whatever is returned."""
        self._destinations = [(torch.empty(each.shape, dtype=each.dtype, device=self._device), each.is_zeroed)
                              for each in destinations]

    def _arguments(self, tensors: list[torch.Tensor]) -> list[Any]:
        return Inputs(self.staged.skeleton, tensors).arguments() + [each for each, _ in self._destinations]

    def _clear_destinations(self) -> None:
        for tensor, is_zeroed in self._destinations:
            tensor.view(-1).view(torch.uint8).fill_(0 if is_zeroed else 0xFF)

    def call_plainly(self, is_profiled: bool = False) -> None:
        """For a tool that watches it: on the staged tensors themselves, with no clock."""
        self._clear_destinations()
        with torch.no_grad(), torch.cuda.profiler.profile() if is_profiled else nullcontext():
            self.model(*self._arguments(self.staged.tensors))
        self._core.copy([])

    def call(self, seed: int, options: CallOptions) -> Call:
        self.outputs = []
        # Before the call, so that it never takes the place of a tensor that the model has freed.
        self._scratch = self._scratch if len(self._scratch) else torch.empty(1, device=self._device)
        previous = self._live
        refreshes = self._prepare_inputs(options.new_tensors, options.unaligned)
        rehearses = options.rehearses and self._live is previous
        del previous
        if options.settled:
            self._core.copy(refreshes)
            refreshes = []
        with self._working_memory():
            if not options.keeps_freed_memory:
                self._poison_freed_memory()
            if rehearses:
                self._rehearse(seed)
            self._clear_destinations()
            self._seed(seed)
            call = self._trace(refreshes, options) if options.traced else self._measure(refreshes, options)
        self._raise_failed_launch()
        return call

    def _seed(self, seed: int) -> None:
        """Not torch.manual_seed, which runs enough Python to undo a rehearsal."""
        self._cpu_generator.manual_seed(seed)
        if self._device == "cuda":
            torch.cuda.default_generators[0].manual_seed(seed)

    def _rehearse(self, seed: int) -> None:
        """Once is enough where the hold hides the host's time."""
        started = time.monotonic()
        for _ in range(MOST_REHEARSALS if self._hold_ms == 0 else 1):
            self._seed(seed)
            self._bare_call()
            if time.monotonic() - started > REHEARSING_S:
                return

    @contextmanager
    def _working_memory(self) -> Iterator[None]:
        """After a release, reserves what the last such call took, or the driver would allocate inside the span."""
        if not self._was_released or self._device != "cuda":
            yield
            return
        self._was_released = False
        before = torch.cuda.memory_reserved()
        with suppress(RuntimeError):
            for size in (self._working_bytes, 1):
                torch.empty(size, dtype=torch.uint8, device=self._device)
        yield
        self._working_bytes = max(self._working_bytes, torch.cuda.memory_reserved() - before - SMALL_SEGMENT_BYTES)

    def _trace(self, refreshes: list[Copy], options: CallOptions) -> Call:
        on_gpu = self._device == "cuda"
        if on_gpu:
            torch.cuda.reset_peak_memory_stats()
            held = torch.cuda.memory_allocated() - bytes_in([each for each, _ in self._destinations])
        with trace.recording(self._device, self._folder, self._pause) as launches:
            call = self._measure(refreshes, options)
            time.sleep(LINGER_S)
            self._core.copy([])
        return call._replace(launches=launches, peak_bytes=torch.cuda.max_memory_allocated() - held if on_gpu else None)

    def _raise_failed_launch(self) -> None:
        """A launch that CUDA refused leaves an error, which PyTorch reports only at its own next launch."""
        if self._device != "cuda":
            return
        try:
            self._scratch.add_(1)
        except RuntimeError as error:
            raise Failure(Stage.RUNTIME_ERROR, f"CUDA refused a launch or another call. {summary(error)}") from error

    def _measure(self, refreshes: list[Copy], options: CallOptions) -> Call:
        core, model, end = self._core, self.model, self._core.end
        arguments = self._arguments(self._live)
        with torch.no_grad():
            core.poison_heap(options.poisons_heap and self._device == "cpu")
            core.begin(refreshes, self._hold_ms if options.hold_ms is None else options.hold_ms)
            returned = model(*arguments)
            end()
            core.poison_heap(False)
            leaves = [each for each, _ in self._destinations] or leaves_of(returned)
            self.outputs = [self._as_tensor(leaf) for leaf in leaves] + [self._live[i] for i in self.updated_inputs]
            reading = core.finish(spans_of(self.outputs))
        lazy = [type(leaf).__name__ for leaf in leaves
                if isinstance(leaf, torch.Tensor) and type(leaf) not in (torch.Tensor, torch.nn.Parameter)]
        return Call(reading.stream_ms, reading.overhang_ms, reading.checksum, self._changed_inputs(), lazy,
                    [Layout.of(each) for each in self.outputs], [])

    def _as_tensor(self, leaf: Any) -> torch.Tensor:
        if type(leaf) in (bool, int, float):
            return torch.tensor(leaf, device=self._device)
        if not isinstance(leaf, torch.Tensor):
            raise Failure(Stage.WRONG_OUTPUT, f"It returns a {type(leaf).__name__}, not a tensor.")
        if type(leaf) not in (torch.Tensor, torch.nn.Parameter):
            try:
                return torch.empty(leaf.shape, dtype=leaf.dtype, device=self._device).copy_(leaf)
            except Exception as error:
                raise Failure(Stage.WRONG_OUTPUT, f"It returns a {type(leaf).__name__} in place of a plain tensor, "
                                                  f"whose values cannot be read. {summary(error)}") from error
        if leaf.device.type != self._device and leaf.dim() > 0:
            raise Failure(Stage.WRONG_OUTPUT, f"Its output is on {leaf.device.type}, not on {self._device}.")
        dense = leaf if leaf.layout == torch.strided else leaf.to_dense()
        return dense.to(self._device).resolve_conj().resolve_neg()

    def _prepare_inputs(self, new_tensors: bool, unaligned: bool = False) -> list[Copy]:
        layouts = [Layout.of(each) for each in self.staged.tensors]
        if new_tensors or unaligned or layouts != [Layout.of(each) for each in self._live]:
            # The old ones live until the new ones exist, so that their addresses differ.
            self._live = [(each.allocate_unaligned if unaligned else each.allocate)(self._device) for each in layouts]
        return [Copy(live.address, staged.address, staged.size)
                for live, staged in zip(spans_of(self._live), spans_of(self.staged.tensors))]

    def _changed_inputs(self) -> list[int]:
        return [index for index, (live, staged) in enumerate(zip(self._live, self.staged.tensors))
                if Layout.of(live) != Layout.of(staged)
                or self._core.checksum([span_of(live)]) != self._core.checksum([span_of(staged)])]

    def _poison_freed_memory(self) -> None:
        if self._device != "cuda":
            return
        freed = []
        for segment in self._memory_snapshot():
            # A CUDA graph's pool looks free while the graph still uses it.
            if any(segment.get("segment_pool_id", ())):
                continue
            address = segment["address"]
            for block in segment["blocks"]:
                if block["state"] == "inactive":
                    freed.append(Span(address, block["size"]))
                address += block["size"]
        self._core.fill_with_nan(freed)

    def _bare_call(self, hold_ms: float = 0, from_idle: bool = False) -> Reading:
        arguments = self._arguments(self._live)
        with torch.no_grad():
            self._core.begin([], hold_ms)
            if from_idle:
                self._core.restart()
            self.model(*arguments)
            self._core.end()
        return self._core.finish([])

    def time_calls(self) -> float:
        """The milliseconds of a call that finds the device idle, so with its launch."""
        self.outputs = []
        self._core.copy(self._prepare_inputs(False))
        times_ms: list[float] = []
        started = time.monotonic()
        while not times_ms or time.monotonic() - started < BURST_S:
            times_ms.append(self._bare_call(from_idle=True).stream_ms)
        return statistics.median(times_ms)

    def warm_up(self) -> float | None:
        """Returns how many milliseconds the host needs to issue a call; None if a call waits for the device."""
        self.outputs = []
        self._core.copy(self._prepare_inputs(False))
        host_ms: list[float] = []
        started = time.monotonic()
        while not host_ms or time.monotonic() - started < WARM_UP_S:
            host_ms.append(self._bare_call().host_ms)
        usual_ms = statistics.median(host_ms)
        if self._device != "cuda":
            return None
        test_hold_ms = 5 + 3 * usual_ms
        waits = usual_ms > LONGEST_HOLD_MS or all(self._bare_call(test_hold_ms).host_ms > test_hold_ms
                                                  for _ in range(2))
        # A model that waits cannot be queued ahead, and would only come out of a longer wait with cold caches.
        self._hold_ms = 0 if waits else min(1 + 3 * usual_ms, LONGEST_HOLD_MS)
        return None if waits else usual_ms

    def release(self, inputs_too: bool = False) -> None:
        self.outputs = []
        if inputs_too:
            self._live = []
        give_memory_back(self._device)
        self._was_released = True
