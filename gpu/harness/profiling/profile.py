"""A result's profile. docs/command-line.md lists its fields."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any


@dataclass
class ProfiledLaunch:
    name: str
    own: bool
    start_ms: float
    ms: float
    grid: list[int] | None = None
    block: list[int] | None = None
    registers: int | None = None
    shared_bytes: int | None = None
    occupancy: float | None = None
    occupancy_limit: str | None = None
    spill_bytes: int | None = None
    counters: dict[str, Any] | None = None
    count: int = 1


@dataclass
class Listing:
    name: str
    language: str
    text: str
    # For each line of the text, that of the kernel; 0 for none.
    lines: list[int]


@dataclass
class Profile:
    reference: list[ProfiledLaunch]
    kernel: list[ProfiledLaunch]
    multiprocessors: int | None
    listings: list[Listing] = field(default_factory=list)
    listings_problem: str | None = None
    counters_problem: str | None = None
    version: int = 1

    @property
    def is_detailed(self) -> bool:
        return bool(self.listings or self.listings_problem or self.counters_problem
                    or any(each.counters for each in self.kernel))
