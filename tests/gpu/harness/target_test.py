"""What a host says of itself, and what its receiver does with a parcel that it cannot use."""

import base64
import hashlib
import json
import os
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

import search_path  # noqa: F401
from harness import receive
from harness.judge.probe import refuses_counters

RUNNER = b"#!/bin/sh\necho started $@\n"


class TargetTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)

    def write(self, name, text):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text)
        (self.home / name).chmod(0o700)

    def receive(self, sent=RUNNER, processor=os.uname().machine):
        name = "bin/kernelscope-runner"
        lines = [{"name": "1-a", "processor": processor, "checksums": {name: hashlib.sha256(RUNNER).hexdigest()}}]
        lines += [{name: base64.b64encode(bytes(4) + zlib.compress(sent)).decode()}] if sent else []
        done = subprocess.run([sys.executable, "-I", receive.__file__, "--heartbeat", "9"], env={"HOME": self.home},
                              input="".join(json.dumps(each) + "\n" for each in lines), text=True, capture_output=True)
        return done.stdout + done.stderr

    def test_a_copy_that_is_damaged_or_broken_off_is_not_kept(self):
        self.assertIn("bin/kernelscope-runner arrived damaged", self.receive(RUNNER[:-1]))
        self.assertIn("The copy failed", self.receive(None))
        self.assertEqual([each for each in self.home.rglob("*") if each.is_file()], [])
        self.assertEqual(self.receive(), '{"event":"absent"}\nstarted --heartbeat 9\n')
        self.assertEqual(self.receive(None), "started --heartbeat 9\n")

    def test_a_cache_that_cannot_be_made_is_named(self):
        self.write(".cache", "a file")
        self.assertRegex(self.receive(), r"\.cache/kernelscope.*Set XDG_CACHE_HOME")

    def test_another_processor_needs_a_runner_that_was_built_there(self):
        self.assertRegex(self.receive(processor="s390x"), "built for s390x. Run ./dev runner")
        self.write(".local/bin/kernelscope-runner", "#!/bin/sh\necho its own")
        self.assertEqual(self.receive(processor="s390x"), "its own\n")

    def test_counters_are_refused_without_the_capability_that_the_driver_wants(self):
        self.assertFalse(refuses_counters(self.home))
        # The second is root in a container.
        for admins_only, capabilities, refuses in ((1, "0000000000000000", True), (1, "00000000a80425fb", True),
                                                   (1, "000001ffffffffff", False), (0, "0000000000000000", False)):
            self.write("driver/nvidia/params", f"ResmanDebugLevel: 0\nRmProfilingAdminOnly: {admins_only}\n")
            self.write("self/status", f"CapPrm:\t000001ffffffffff\nCapEff:\t{capabilities}\n")
            self.assertEqual(refuses_counters(self.home), refuses)


if __name__ == "__main__":
    unittest.main()
