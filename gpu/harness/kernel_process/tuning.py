"""Holds Triton's autotuners to the configurations that were timed, so that other calls do not tune anew."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


def tuners() -> Iterator[tuple[str, Any]]:
    """Each with a name that it also has in another process."""
    module = sys.modules.get("triton.runtime.autotuner")
    for kind in [module.Autotuner, *module.Autotuner.__subclasses__()] if module else []:
        for each in gc.get_referrers(kind):
            if type(each) is kind:
                yield f"{getattr(each, 'base_fn', each.fn).__name__} {len(each.configs)}", each


def choices() -> dict[str, int]:
    return {name: index for name, tuner in tuners() for index, config in enumerate(tuner.configs)
            if config is getattr(tuner, "best_config", None)}


@contextmanager
def held_to(chosen: dict[str, int]) -> Iterator[None]:
    held = [(tuner, tuner.configs, chosen[name]) for name, tuner in (tuners() if chosen else ()) if name in chosen]
    for tuner, configs, index in held:
        tuner.configs = [configs[index]]
    try:
        yield
    finally:
        for tuner, configs, _ in held:
            tuner.configs = configs
