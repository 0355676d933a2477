"""What the kernel's process tells the judge about one build. It does not import PyTorch."""

from __future__ import annotations

from typing import NamedTuple


class Build(NamedTuple):
    method: str
    seconds: float
    setup_s: float
    has_worked: bool
