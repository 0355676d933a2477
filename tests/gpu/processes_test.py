"""The runner and the harness as real processes: whatever a kernel does, the job ends and leaves nothing behind."""

import json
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


class WithRunner(unittest.TestCase):
    spare_s = 0

    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.temporary = Path(home.name, "temporary")
        self.temporary.mkdir()
        self.mark = f"KERNELSCOPE_LOCKS={home.name}\0".encode()
        self.runner = Runner(XDG_CACHE_HOME=home.name, KERNELSCOPE_LOCKS=home.name, TMPDIR=str(self.temporary),
                             KERNELSCOPE_SPARE_SECONDS=str(self.spare_s))
        self.addCleanup(self.runner.__exit__)

    def commands(self):
        """By process, those of all that descend from the runner, which they tell by their environment."""
        found = {}
        for environment in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                if self.mark in environment.read_bytes():
                    found[int(environment.parent.name)] = environment.with_name("cmdline").read_bytes()
        found.pop(self.runner.process.pid, None)
        return found

    def processes(self):
        return list(self.commands())

    def assert_nothing_is_left(self):
        deadline = time.monotonic() + 60
        while self.processes() and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertEqual(self.processes(), [])
        self.assertEqual(list(self.temporary.iterdir()), [])


class ProcessesTest(WithRunner):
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


LEAVES_TRACES = """
    import builtins, tempfile
    builtins.trace = os.environ["TRACE"] = "first job's secret"
    torch.set_default_dtype(torch.float64)
    for folder in (".", os.environ["HOME"], tempfile.gettempdir()):
        open(f"{folder}/trace", "w").close()
    os.system("setsid sleep 1000 >/dev/null 2>&1 &")
"""
LOOKS_FOR_TRACES = """
    import builtins, pathlib, tempfile
    files = [each for each in pathlib.Path(tempfile.gettempdir()).rglob("*") if each.is_file()]
    print("found", hasattr(builtins, "trace"), "TRACE" in os.environ, torch.get_default_dtype(),
          [each.name for each in files if each.name == "trace" or b"job's " + b"secret" in each.read_bytes()])
    print("folder", tempfile.gettempdir())
"""


class SparesTest(WithRunner):
    spare_s = 600

    def await_spare(self):
        """Its folder, once its processes run."""
        deadline = time.monotonic() + 60
        while (len(self.processes()) < 3 or len(list(self.temporary.iterdir())) != 1) and time.monotonic() < deadline:
            time.sleep(0.05)
        folder, = self.temporary.iterdir()
        return folder

    def prepare(self, code=""):
        self.runner.write(json.dumps({"op": "prepare", "device": "cpu", "kernel": code}).encode())
        return self.await_spare()

    def test_a_spare_serves_the_next_job_and_has_nothing_of_the_one_before(self):
        self.runner.run(**on_cpu(RELU, kernel(RIGHT, top=LEAVES_TRACES)))
        folder = self.await_spare()
        self.assertNotIn(b"sleep\x001000\0", self.commands().values())
        result = self.runner.run(**on_cpu(RELU, kernel(RIGHT, top=LOOKS_FOR_TRACES)))
        self.assertEqual(result["outcome"], "confirmed")
        self.assertIn(f"found False False torch.float32 []\nfolder {folder}\n", result["output"])
        self.assertNotEqual(self.await_spare(), folder)
        self.runner.process.communicate()
        self.assert_nothing_is_left()

    def test_a_confined_job_never_gets_an_unconfined_spare(self):
        self.runner.run(**on_cpu(RELU, kernel(RIGHT), unconfined=True))
        folder = self.await_spare()
        result = self.runner.run(**on_cpu(RELU, kernel(RIGHT, top=LOOKS_FOR_TRACES)))
        self.assertNotEqual(result["conditions"]["confinement"], "none")
        self.assertNotIn(str(folder), result["output"])

    def test_to_prepare_runs_no_code_and_the_first_outcome_comes_first(self):
        folder = self.prepare("print('forecast')")
        result = self.runner.run(**on_cpu(RELU, kernel(RIGHT, top=LOOKS_FOR_TRACES)))
        self.assertIn(str(folder), result["output"])
        self.assertNotIn("forecast", result["output"])
        first, = (each["result"] for each in self.runner.events if each["event"] == "provisional")
        self.assertEqual(first["outcome"], "confirmed")
        self.assertGreater(first["speedup"]["value"], 0)
        self.assertLess(len(first["checks"]), len(result["checks"]))

    def test_a_spare_that_was_killed_costs_the_next_job_nothing(self):
        self.prepare()
        for each, command in self.commands().items():
            with suppress(OSError):
                if b"harness" in command:
                    os.kill(each, signal.SIGKILL)
        time.sleep(0.5)
        self.assertEqual(self.runner.run(**on_cpu(RELU, kernel(RIGHT)))["outcome"], "confirmed")

    def test_a_killed_runner_leaves_no_spare(self):
        self.prepare()
        os.kill(self.runner.process.pid, signal.SIGKILL)
        self.assert_nothing_is_left()


class IdleSpareTest(WithRunner):
    spare_s = 2

    def test_it_ends_by_itself(self):
        self.runner.run(**on_cpu(RELU, kernel(RIGHT)))
        self.assertTrue(self.processes())
        self.assert_nothing_is_left()
        self.assertIsNone(self.runner.process.poll())


if __name__ == "__main__":
    unittest.main()
