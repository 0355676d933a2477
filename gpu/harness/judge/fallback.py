"""What it means for a result that the kernel caught an error and went on."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..failure import Failure
from ..result import Finding, Note, Result, Stage

DENIAL = re.compile("Read-only file system|Permission denied")


def with_line(failure: Failure) -> str:
    return f"line {failure.line}: {failure.first_line}" if failure.line else failure.first_line


def judge(caught: Sequence[Failure], has_built: bool, result: Result) -> None:
    """`has_built` says that at least one of the kernel's builds worked."""
    pytorch_answers = result.has_found(Finding.PYTORCH_DOES_THE_WORK)
    has_own_code = not pytorch_answers and (has_built or bool(result.own_share))
    denials = [Failure(each.stage, f"It needs a folder that it may not use: {each.first_line}", each.line, "no_access")
               for each in caught
               if DENIAL.search(each.first_line) and (pytorch_answers or each.stage is Stage.COMPILE_ERROR)]
    lack = next((each for each in [*caught, *denials] if each.problem), None)
    rejection = next((each for each in caught if each.stage is Stage.COMPILE_ERROR), None)
    if lack is not None and not has_own_code and result.stage is not Stage.HARNESS_ERROR:
        # What ran is not what the log measured, so nothing that was found says anything about that.
        result.findings.clear()
        result.void_the_time()
        result.problem, result.line = lack.problem, lack.line
        result.message = lack.message
        if result.stage in (Stage.CORRECT, Stage.WRONG_OUTPUT):
            result.message += " The kernel caught that, and went on without its own code."
        else:
            result.stage = Stage.HARNESS_ERROR
    elif rejection is not None:
        result.build_error = with_line(rejection)
        result.note(Note.BUILD_FAILED, f"A build failed, and the kernel caught the error: {result.build_error}")
        if not has_own_code and result.stage is Stage.CORRECT:
            result.find(Finding.PYTORCH_DOES_THE_WORK, "Its build failed, so PyTorch does all of the work.")
    elif caught and pytorch_answers:
        result.note(Note.CAUGHT_ERROR, f"The kernel caught an error, and went on: {with_line(caught[0])}")
