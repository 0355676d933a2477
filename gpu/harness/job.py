"""One request, and the folder in which its processes work on it. They start before it is known."""

from __future__ import annotations

import base64
import json
import math
import os
import random
import select
from contextlib import suppress
from pathlib import Path
from typing import Any

from .cache import appearing_whole
from .failure import Failure, missing
from .sources import Sources, path_inside

USUAL_TIMEOUT_S = 180
LENIENT_TOLERANCE = 1e-2
STRICT_TOLERANCE = 1e-4


class Job:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        self.read()

    def read(self) -> None:
        """Until the request is taken, only where the job runs is known."""
        self.fields: dict[str, Any] = json.loads((self.folder / "job.json").read_bytes())
        self.task = Sources(self._text("reference"), self.folder / "task", "reference.py", "bad_reference")
        self.solution = Sources(self._text("kernel"), self.folder / "solution", "kernel.py", "bad_solution")
        self.workloads = self._text("workloads")
        self.blob_folder = self.folder / "blobs"
        self.device = self._text("device") or "cuda:0"
        self.reference_mode = self._choice("reference_mode", "eager", "tf32", "compile")
        self.precision = self._choice("precision", "task", "fp32", "fp16", "bf16")
        self.timeout_s = self._positive("timeout_s") or USUAL_TIMEOUT_S
        self.tolerance = self._positive("tolerance")
        self.is_in_batch = bool(self.fields.get("batch"))
        self.timing_budget_s = 3 if self.is_in_batch else 15
        self.reads_counters = bool(self.fields.get("profile"))
        self.uses_gpu = self.device != "cpu"
        self.wants_stock_build = bool(self.fields.get("stock_build"))
        self.is_unconfined = self.fields.get("unconfined") is True
        self.readable = [each for each in self._text("readable").split(":") if each]
        seed = self.fields.get("seed")
        self.seed: int = seed if isinstance(seed, int) else random.SystemRandom().getrandbits(31)

    @property
    def found_device(self) -> dict[str, Any]:
        """What the job's start learnt about the device."""
        return dict(self.fields["found_device"])

    def _text(self, key: str) -> str:
        value = self.fields.get(key) or ""
        if not isinstance(value, str):
            raise missing("bad_request", f'"{key}" is not a string.')
        return value

    def _choice(self, key: str, *choices: str) -> str:
        value = self._text(key) or choices[0]
        if value not in choices:
            raise missing("bad_request", f'"{key}" is none of {", ".join(choices)}.')
        return value

    def _positive(self, key: str) -> float | None:
        value = self.fields.get(key)
        if value is None:
            return None
        if not isinstance(value, (int, float)) or not 0 < value < math.inf:
            raise missing("bad_request", f'"{key}" is not a positive number.')
        return float(value)

    @property
    def is_spare(self) -> bool:
        """The runner has no request for it yet."""
        return not select.select([0], [], [], 0)[0]

    def take_request(self) -> None:
        """Waits for it. A judge that has started over has it already."""
        if "id" not in self.fields:
            os.read(0, 1)
            self.amend(**{**json.loads((self.folder / "request.json").read_bytes()), **self.fields})
            self.read()
            self._write_files()
            self.amend(seed=self.seed)

    def _write_files(self) -> None:
        self.task.write()
        self.solution.write()
        blobs = self.fields.pop("blobs", None) or {}
        if not isinstance(blobs, dict):
            raise missing("bad_request", '"blobs" is not an object.')
        for name, content in blobs.items():
            # The workloads that need it say that it is missing.
            with suppress(Failure, OSError, TypeError, ValueError):
                path, decoded = path_inside(self.blob_folder, name, "bad_reference"), base64.b64decode(content)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(decoded)

    def amend(self, **fields: Any) -> None:
        """For the next process that reads the request."""
        self.fields.update(fields)
        with appearing_whole(self.folder / "job.json") as draft:
            draft.write_text(json.dumps(self.fields))
