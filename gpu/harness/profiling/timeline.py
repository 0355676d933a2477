"""The launches of one call, with what their shape allows."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from ..checks.ownership import LONGEST_NAME
from ..tasks.launches import Launch
from .profile import ProfiledLaunch

MOST_LAUNCHES = 100
WARP = 32
# A multiprocessor's registers are in four banks, and go to warps in units of 256. Shared memory goes in units too.
BANKS, REGISTER_UNIT, SHARED_UNIT = 4, 256, 128


def rounded_up(value: int, unit: int) -> int:
    return -(-value // unit) * unit


def occupancy_of(threads: int, registers: int, shared_bytes: int, limits: dict[str, int]) -> tuple[float, str]:
    """The share of a multiprocessor's warps that such blocks can fill, and what allows no more."""
    warps, most_warps = rounded_up(threads, WARP) // WARP, limits["threads"] // WARP
    warps_by_registers = limits["registers"] // BANKS // rounded_up(max(registers, 1) * WARP, REGISTER_UNIT) * BANKS
    shared_bytes = rounded_up(max(shared_bytes + limits["reserved_bytes"], 1), SHARED_UNIT)
    blocks = {"warps": most_warps // warps, "blocks": limits["blocks"], "registers": warps_by_registers // warps,
              "shared_memory": limits["shared_bytes"] // shared_bytes}
    limit = min(blocks, key=blocks.__getitem__)
    return blocks[limit] * warps / most_warps, limit


def timeline_of(launches: Sequence[Launch], is_own: Callable[[Launch], bool],
                limits: dict[str, int]) -> list[ProfiledLaunch]:
    """Of very many, the last entry stands for the whole stretch of the rest. The longest is never among those."""
    ordered = sorted(launches, key=lambda each: each.start_ms)
    if len(ordered) > MOST_LAUNCHES:
        longest = max(range(len(ordered)), key=lambda index: (not ordered[index].is_copy, ordered[index].ms))
        if longest >= MOST_LAUNCHES - 1:
            ordered.insert(MOST_LAUNCHES - 2, ordered.pop(longest))
        ordered, rest = ordered[:MOST_LAUNCHES - 1], ordered[MOST_LAUNCHES - 1:]
        ordered.append(Launch(f"{len(rest)} more launches", max(each.start_ms + each.ms for each in rest)
                              - rest[0].start_ms, is_copy=True, start_ms=rest[0].start_ms))
    timeline = []
    for each in ordered:
        entry = ProfiledLaunch(each.name[:LONGEST_NAME], is_own(each), round(each.start_ms - ordered[0].start_ms, 6),
                               round(each.ms, 6), each.grid, each.block, each.registers, each.shared_bytes)
        if each.block and each.registers is not None and each.shared_bytes is not None and limits.get("blocks"):
            entry.occupancy, entry.occupancy_limit = occupancy_of(math.prod(each.block), each.registers,
                                                                  each.shared_bytes, limits)
        timeline.append(entry)
    if len(launches) > len(timeline):
        timeline[-1].count += len(launches) - len(timeline)
    return timeline
