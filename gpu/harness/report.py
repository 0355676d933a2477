"""The result as it grows, and the judge's channel to the runner."""

from __future__ import annotations

import json
import math
import os
import time
from dataclasses import asdict
from typing import Any

from .failure import Failure
from .result import Note, Result, Stage

DESCRIPTOR = 3
OF_THE_JOB = ("device", "build_s", "build_method", "setup_s", "workloads")
OF_A_WORKLOAD = ("name", "axes", "timed")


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


def record_failure(result: Result, failure: Failure) -> None:
    if result.stage is Stage.CORRECT and result.is_refuted and failure.stage is Stage.HARNESS_ERROR:
        # A harness error is not stored, and the evidence would be lost with it.
        result.void_the_time()
        result.note(Note.CUT_SHORT, f"The checks ended early. {failure.message}")
    else:
        result.stage, result.message, result.line, result.problem = (
            failure.stage, failure.message, failure.line, failure.problem)


class Report:
    def __init__(self) -> None:
        self.result = Result()
        self.latest_phase = ""
        self._last_beat = 0.0
        # Of the workload at hand, from 0, and how many there are.
        self.workload = (0, 1)

    def phase(self, name: str, share: float | None = None, detail: str = "") -> None:
        self.latest_phase = name
        index, count = self.workload
        if count > 1:
            share, detail = index / count, f"{index + 1}/{count} {detail}".strip()
        send("phase", phase=name, share=share, detail=detail)

    def beat(self) -> None:
        """Tells the runner that the judge is waiting, not stuck."""
        if time.monotonic() - self._last_beat > 1:
            self._last_beat = time.monotonic()
            send("alive")

    def tell(self, event: str, result: Result) -> None:
        """A provisional result, or the final one."""
        fields = asdict(result)
        fields["workloads"] = [{key: value for key, value in each.items() if key not in OF_THE_JOB}
                               for each in fields["workloads"]]
        send(event, result={key: value for key, value in fields.items() if key not in OF_A_WORKLOAD})
