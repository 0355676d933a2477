"""The time that one workload may take after its first check, so that no kernel holds up the others."""

from __future__ import annotations

from collections.abc import Callable

from ..job import Job
from ..result import Check, Note, Result

LIMIT_IN_BATCH_S = 40
LIMIT_S = 160


class Allowance:
    """Ask it between two checks. One that has begun runs to its end, or what it has seen would be lost."""

    def __init__(self, job: Job, clock: Callable[[], float], result: Result) -> None:
        self.limit_s = LIMIT_IN_BATCH_S if job.is_in_batch else LIMIT_S
        self.clock = clock
        self._result = result
        self._started = clock()
        self._left_out: list[str] = []

    def restart(self) -> None:
        self._started = self.clock()

    def covers(self, family: str, title: str, seconds: float, within_share: float = 1) -> bool:
        """Else it records the check as left out."""
        if self.clock() - self._started + seconds <= within_share * self.limit_s:
            return True
        self._result.checks.append(Check(family, title, "skipped", "it would take too long"))
        self._left_out.append(title.lower())
        return False

    def conclude(self) -> None:
        if self._left_out:
            self._result.note(Note.CUT_SHORT, f"To stay within {self.limit_s} s, these checks were left out: "
                                              f"{'; '.join(self._left_out)}.", adds=True)
