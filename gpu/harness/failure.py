"""The ways in which a re-run ends early."""

from __future__ import annotations

from .core import CoreError
from .result import Stage

LONGEST_MESSAGE = 6000


class Failure(Exception):
    def __init__(self, stage: Stage, message: str, line: int | None = None, problem: str | None = None) -> None:
        super().__init__(message)
        self.stage = stage
        self.message = message[:LONGEST_MESSAGE]
        self.line = line
        self.problem = problem

    @property
    def first_line(self) -> str:
        return self.message.partition("\n")[0]


def missing(problem: str, message: str) -> Failure:
    """The machine or the input lacks something. The message says how to supply it."""
    return Failure(Stage.HARNESS_ERROR, message, problem=problem)


def summary(error: BaseException) -> str:
    # PyTorch appends advice and a C++ stack, which say nothing about the cause.
    text = str(error).strip()
    for appendix in ("\nCUDA kernel errors might be", "\nException raised from", "\nSearch for `cudaError"):
        text = text.split(appendix)[0]
    return text if isinstance(error, CoreError) else f"{type(error).__name__}: {text}".strip(": \n")


def is_out_of_memory(text: str) -> bool:
    return any(sign in text for sign in ("out of memory", "can't allocate memory", "MemoryError", "ALLOC_FAILED"))
