"""Times a process, and reports a figure against its target."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Measured:
    seconds: float
    megabytes: float
    answer: Any


def measure(command: list[str | Path], folder: Path) -> Measured:
    # Without a display the window is drawn off screen; its settings and store stay out of the user's.
    platform = {} if "DISPLAY" in os.environ else {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default=false"}
    private = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"], str(folder))
    start = time.monotonic()
    environment = os.environ | platform | private | {"LAUNCHED_AT": repr(start)}
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.monotonic() - start
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return Measured(seconds, usage.ru_maxrss * 1024 / 1e6, json.loads(output))


def report(name: str, value: float, unit: str, target: float, at_least: bool = False) -> bool:
    met = value >= target if at_least else value < target
    bound = "at least" if at_least else "under"
    print(f"{name:<38}{value:>8.3g} {unit:<3} {bound} {target:g} {unit}: {'met' if met else 'MISSED'}")
    return met
