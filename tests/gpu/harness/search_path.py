"""Importing this lets a test import the harness, and the helpers in tests/gpu."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
HARNESS_PARENT = str(ROOT / "gpu")

sys.path[:0] = [HARNESS_PARENT, str(ROOT / "tests/gpu")]
