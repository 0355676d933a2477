"""The result as it grows, and the judge's channel to the runner."""

from __future__ import annotations

import json
import math
import os
import time
from dataclasses import asdict
from typing import Any

from .failure import Failure
from .result import MEANS, Note, Result, Stage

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
        self.result = Result()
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

    def fail(self, failure: Failure) -> None:
        result = self.result
        is_refuted = result.stage is Stage.CORRECT and any(each.kind not in MEANS for each in result.findings)
        if is_refuted and failure.stage is Stage.HARNESS_ERROR:
            # A harness error is not stored, and the evidence would be lost with it.
            result.void_the_time()
            result.note(Note.CUT_SHORT, f"The checks ended early. {failure.message}")
        else:
            result.stage, result.message, result.line, result.problem = (
                failure.stage, failure.message, failure.line, failure.problem)

    def finish(self) -> None:
        send("result", result=asdict(self.result))
