"""Confines the judge and all that it starts. docs/checks.md says what that stops, and what it does not."""

from __future__ import annotations

import os

from ..failure import missing
from ..job import Job
from . import bubblewrap, landlock
from .grants import Grants, environment_for


def method_for(job: Job) -> str:
    """Raises Failure where code would run unconfined without the user having asked for that."""
    if job.is_unconfined:
        return "none"
    refusal = bubblewrap.refusal()
    if refusal is None:
        return "bubblewrap"
    if landlock.is_available():
        return "landlock"
    raise missing("no_confinement", (
        f"Code from a log cannot be confined on this machine: {refusal}, and Linux offers no Landlock. Install "
        "bubblewrap and allow user namespaces. To run the code anyway, with all of your rights, use --unconfined or "
        "that setting of the target."))


def execute(job: Job, command: list[str]) -> None:
    """Replaces this process, so that nothing of its environment stays in memory."""
    method = job.fields["confinement"]
    if method == "none":
        os.execv(command[0], command)
    grants, environment = Grants.of(job), environment_for(job)
    if method == "bubblewrap":
        command = bubblewrap.prefix(grants) + command
    else:
        landlock.restrict(grants)
    os.execve(command[0], command, environment)
