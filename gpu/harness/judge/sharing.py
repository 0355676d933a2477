"""Foresees whether a job's first checks can share the GPU with other jobs."""

from __future__ import annotations

import re
from contextlib import suppress

import torch

from ..job import Job
from ..kinds import task_of
from ..tasks import weights
from ..tasks.tensors import Inputs, bytes_in

# What chooses by timing in its first call would choose badly beside other work.
TUNES_ITSELF = re.compile(r"autotun|bench(mark)?\b|Event|perf_counter|torch\.compile")
# The checks hold about so many copies of the inputs and weights, counting those in fp64.
COPIES = 10
SLOW_WEIGHTS_BYTES = 1 << 29


def may_share_from_the_start(job: Job, seat_bytes: float) -> bool:
    """It sizes a copy of the task on PyTorch's meta device, which allocates nothing."""
    task = task_of(job)
    if (not job.uses_gpu or not job.is_in_batch or not task.draws_anywhere or job.reference_mode == "compile"
            or TUNES_ITSELF.search(job.solution.text + job.task.text) or "cuda" in job.task.text):
        return False
    with suppress(Exception, SystemExit), torch.device("meta"):
        kept = bytes_in(list(weights.tensors_in(task.load_reference()(*task.init_arguments())).values()))
        drawn = bytes_in(Inputs.of(task.draw(job.seed, "meta")).tensors)
        return kept < SLOW_WEIGHTS_BYTES and COPIES * (kept + drawn) < seat_bytes
    return False
