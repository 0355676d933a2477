"""Calls the real program in a folder of its own, which also holds its settings, store and cache."""

import json
import os
import shlex
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

from runner_client import RUNNER


class InHome(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)

    def write(self, files):
        """A dict becomes JSON, and a list JSON lines."""
        for name, content in files.items():
            if isinstance(content, (dict, list)):
                records = content if isinstance(content, list) else [content]
                content = "".join((each if isinstance(each, str) else json.dumps(each)) + "\n" for each in records)
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            (self.home / name).write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())

    def call(self, line, status=0):
        own = dict.fromkeys(
            ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "KERNELSCOPE_LOCKS"), str(self.home))
        done = subprocess.run([Path(RUNNER).with_name("kernelscope"), *shlex.split(line)], cwd=self.home, text=True,
                              capture_output=True, env={**os.environ, **own, "CUDA_VISIBLE_DEVICES": ""})
        self.assertEqual(done.returncode, status, f"{line}: {done.stderr}")
        if status != 0:
            self.assertEqual(done.stdout, "")
            return done.stderr
        return json.loads(done.stdout) if "--json" in line else done.stdout
