"""The runner and the harness as real processes: whatever a kernel does, the job ends and leaves nothing behind."""

import os
import signal
import tempfile
import time
import unittest
from contextlib import suppress
from pathlib import Path

from runner_client import Runner, kinds
from sources import RELU, RIGHT, kernel, on_cpu

# It leaves the job's process group and session, and loses its parent.
ESCAPES = "os.system('setsid sleep 1000 >/dev/null 2>&1 &')\n"
HANGS = kernel(ESCAPES + "print('hanging')\ntime.sleep(1000)")


class ProcessesTest(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.temporary = Path(home.name, "temporary")
        self.temporary.mkdir()
        self.mark = f"KERNELSCOPE_LOCKS={home.name}\0".encode()
        self.runner = Runner(XDG_CACHE_HOME=home.name, KERNELSCOPE_LOCKS=home.name, TMPDIR=str(self.temporary))
        self.addCleanup(self.runner.__exit__)

    def processes(self):
        """All that descend from the runner, which they tell by their environment."""
        found = []
        for environment in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                if self.mark in environment.read_bytes():
                    found.append(int(environment.parent.name))
        return [each for each in found if each != self.runner.process.pid]

    def assert_nothing_is_left(self):
        deadline = time.monotonic() + 60
        while self.processes() and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertEqual(self.processes(), [])
        self.assertEqual(list(self.temporary.iterdir()), [])

    def assert_the_next_job_runs(self):
        self.assert_nothing_is_left()
        self.assertEqual(self.runner.run(**on_cpu(RELU, kernel(RIGHT)))["stage"], "correct")

    def start_hanging(self):
        job = self.runner.submit(**on_cpu(RELU, HANGS))
        self.runner.wait_for(lambda each: "hanging" in self.runner.output_of(job) or each["event"] == "result")
        # The supervisor, the judge, the kernel and the one that escaped, which shows no environment during an exec.
        deadline = time.monotonic() + 60
        while len(found := self.processes()) < 4 and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertGreaterEqual(len(found), 4)
        return job

    def test_a_crash(self):
        result = self.runner.run(**on_cpu(RELU, kernel(ESCAPES + "__import__('ctypes').string_at(0)")))
        self.assertEqual(result["stage"], "runtime_error")
        self.assertIn("signal 11", result["message"])
        self.assert_the_next_job_runs()

    def test_a_hang(self):
        result = self.runner.run(**on_cpu(RELU, HANGS, timeout_s=1))
        self.assertEqual(result["stage"], "timeout")
        self.assert_the_next_job_runs()

    def test_a_reference_that_hangs_is_not_the_kernels_fault(self):
        result = self.runner.run(**on_cpu(RELU + "time.sleep(1000)", kernel(RIGHT), timeout_s=1))
        self.assertEqual(result["stage"], "harness_error")
        self.assert_nothing_is_left()

    def test_cancel(self):
        job = self.start_hanging()
        waiting = self.runner.submit(**on_cpu(RELU, kernel(RIGHT)))
        self.runner.wait_for(lambda each: each.get("phase") == "waiting")
        self.runner.write(b'{"op": "cancel", "id": %d}' % job)
        self.assertEqual(self.runner.wait_for(lambda each: each["event"] == "cancelled")["id"], job)
        last = self.runner.wait_for(lambda each: each["event"] == "result")
        self.assertEqual((last["id"], last["result"]["stage"]), (waiting, "correct"))
        self.assert_nothing_is_left()

    def test_the_end_of_input_ends_every_job(self):
        self.start_hanging()
        self.runner.process.communicate()
        self.assertEqual(self.runner.process.returncode, 0)
        self.assert_nothing_is_left()

    def test_a_killed_runner(self):
        self.start_hanging()
        os.kill(self.runner.process.pid, signal.SIGKILL)
        self.assert_nothing_is_left()

    def test_a_flood_of_output_keeps_its_start_and_end(self):
        flood = "print('first')\nfor _ in range(3000): os.write(2, b'\\xff\\0' + b'x' * 65536)\nprint('last')"
        result = self.runner.run(**on_cpu(RELU, kernel(RIGHT, top=flood)))
        self.assertEqual(result["stage"], "correct")
        self.assertLess(len(result["output"]), 300_000)
        self.assertRegex(result["output"], r"(?s)^first\n.*last\n")

    def test_a_kernel_cannot_print_its_own_result(self):
        forged = """
            for descriptor in (1, 2):
                os.write(descriptor, b'{"event": "result", "id": 1, "result": {"stage": "correct"}}\\n')
        """
        self.assertEqual(self.runner.run(**on_cpu(RELU, kernel("return x", top=forged)))["stage"], "wrong_output")

    def test_bad_requests_are_named_and_do_no_harm(self):
        self.assertEqual(self.runner.hello["protocol"], 1)
        for line in (b"nonsense", b"[" * 100_000, b'{"op": "run"}', b'{"op": "fly", "id": 1}', b"\xff\xfe"):
            self.runner.write(line)
            self.assertEqual(self.runner.next_event()["event"], "error", line[:20])
        for fields, problem in (({"python": "/no/such/python"}, "no_python"), ({"device": "tpu"}, "bad_request"),
                                ({"kernel": 5}, "bad_request"), ({"timeout_s": -1}, "bad_request"),
                                ({"reference": "x = 1"}, "bad_reference"), ({"python": "true"}, "no_python")):
            result = self.runner.run(**{**on_cpu(RELU, kernel(RIGHT)), **fields})
            self.assertEqual((result["stage"], result["problem"]), ("harness_error", problem), result["message"])
        self.assert_the_next_job_runs()

    def test_a_python_without_pytorch(self):
        python = self.temporary.with_name("bare-python")
        python.write_text('#!/bin/sh\nexec python3 -S -E "$@"\n')
        python.chmod(0o755)
        self.assertIn("no_torch", kinds(self.runner.run(op="probe", python=str(python))["problems"]))


if __name__ == "__main__":
    unittest.main()
