"""The result as it grows, and the judge's channel to the runner."""

from __future__ import annotations

import json
import math
import os
import time
from typing import Any

from .failure import Failure

DESCRIPTOR = 3


def plain(value: Any) -> Any:
    """JSON has no NaN, no infinity and no lone surrogates."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, (list, tuple)) else value


def send(event: str, **fields: Any) -> None:
    line = (json.dumps(plain({"event": event, **fields})) + "\n").encode()
    while line:
        line = line[os.write(DESCRIPTOR, line):]


class Report:
    def __init__(self) -> None:
        self.result: dict[str, Any] = {
            "stage": "harness_error", "message": None, "line": None, "problem": None, "device": None,
            "build_s": None, "build_method": None, "setup_s": None, "reference_ms": None, "kernel_ms": None,
            "speedup": {"value": None, "low": None, "high": None, "verdict": None},
            "findings": [], "notes": [], "tolerance": None, "allclose": [], "checks": [], "own_share": None,
            "reference": None, "kernel": None, "roofline": None, "conditions": {},
        }
        self.latest_phase = ""
        self._last_beat = 0.0

    def phase(self, name: str, share: float | None = None, detail: str = "") -> None:
        self.latest_phase = name
        send("phase", phase=name, share=share, detail=detail)

    def beat(self) -> None:
        """Tells the runner that the judge is waiting, not stuck."""
        if time.monotonic() - self._last_beat > 1:
            self._last_beat = time.monotonic()
            send("alive")

    def find(self, kind: str, message: str) -> None:
        self._add("findings", kind, message)

    def note(self, kind: str, message: str) -> None:
        self._add("notes", kind, message)

    def has_found(self, *kinds: str) -> bool:
        return any(each["kind"] in kinds for each in self.result["findings"])

    def _add(self, key: str, kind: str, message: str) -> None:
        if all(each["kind"] != kind for each in self.result[key]):
            self.result[key].append({"kind": kind, "message": message})

    def fail(self, failure: Failure) -> None:
        self.result.update(stage=failure.stage, message=failure.message, line=failure.line, problem=failure.problem)
