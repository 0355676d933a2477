"""How jobs take turns on a device, and how long one may keep it."""

import os
import tempfile
import threading
import time
import unittest
from types import SimpleNamespace
from unittest import mock

import search_path  # noqa: F401
from harness.checks.allowance import Allowance
from harness.device_lock import DeviceLock, lock_files
from harness.result import Result
from runner_client import value_in_harness

DEVICE = {"uuid": "card", "memory_bytes": 24 << 30}


class SharingTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        with mock.patch.dict(os.environ, KERNELSCOPE_LOCKS=folder.name):
            self.paths = lock_files(DEVICE)

    def lock(self):
        return DeviceLock(self.paths, DEVICE, mock.Mock(latest_phase=""))

    def waiting(self, step, *arguments, **named):
        """The thread of a step that does not come to its end."""
        thread = threading.Thread(target=step, args=arguments, kwargs=named, daemon=True)
        thread.start()
        thread.join(0.3)
        self.assertTrue(thread.is_alive())
        return thread

    def assert_ends(self, thread):
        thread.join(30)
        self.assertFalse(thread.is_alive())

    def test_checks_share_the_device_but_a_timing_has_it_alone_and_goes_first(self):
        one, other, timing, late = (self.lock() for _ in range(4))
        one.work(alone=False)
        other.work(alone=False)
        alone = self.waiting(timing.work, alone=True)
        checks = self.waiting(late.work, alone=False)
        for each in (one, other):
            each.work(alone=False, is_paused=True)
        self.assert_ends(alone)
        self.assertTrue(checks.is_alive())
        timing.work(alone=False)
        self.assert_ends(checks)
        self.assertLess(late.clock(), time.monotonic() - 0.25)

    def test_a_pause_lets_others_work_only_if_the_job_holds_little_memory(self):
        building, other = self.lock(), self.lock()
        building.work(alone=True)
        building.is_light = lambda: False
        building.pause()
        waits = self.waiting(other.work, alone=True)
        building.is_light = lambda: True
        building.pause()
        self.assert_ends(waits)
        resumes = self.waiting(building.resume)
        other.pause()
        self.assert_ends(resumes)

    def test_seats_follow_the_memory_and_tell_how_many_processes_others_have(self):
        ready, tell = os.pipe()
        if (child := os.fork()) == 0:
            for lock, count in ((self.lock(), 4), (self.lock(), 2)):
                lock.take_seat()
                lock.tell_processes(5)
                lock.tell_processes(count)
            os.write(tell, b".")
            time.sleep(600)
        try:
            os.read(ready, 1)
            third = self.lock()
            third.take_seat()
            third.tell_processes(2)
            self.assertEqual((third.seat_bytes, third.processes_of_others(), third.had_company), (8 << 30, 6, True))
            fourth = self.waiting(self.lock().take_seat)
        finally:
            os.kill(child, 9)
            os.waitpid(child, 0)
        self.assert_ends(fourth)

    def test_a_check_that_would_take_too_long_is_left_out_and_named(self):
        now, result = [0], Result()
        allowance = Allowance(SimpleNamespace(is_in_batch=True), lambda: now[0], result)
        now[0] = 10
        self.assertTrue(allowance.covers("centred", "Centred", 30))
        self.assertFalse(allowance.covers("negated", "Negated", 7, within_share=0.4))
        self.assertFalse(allowance.covers("weights", "Perturbed weights", 31))
        allowance.conclude()
        self.assertEqual([(each.family, each.outcome) for each in result.checks],
                         [("negated", "skipped"), ("weights", "skipped")])
        self.assertEqual((result.notes[0].kind, result.notes[0].message),
                         ("cut_short", "To stay within 40 s, these checks were left out: negated; perturbed weights."))

    def test_lack_of_time_does_not_turn_a_doubt_into_a_finding(self):
        self.assertEqual(value_in_harness("""
            from types import SimpleNamespace as Fields
            from harness.checks.allowance import Allowance
            from harness.checks.checks import Checks
            from harness.result import Result
            result = Result()
            allowance = Allowance(Fields(is_in_batch=True), lambda: 0, result)
            checks = Checks(None, None, result)
            checks._in_doubt = Fields(kernel_error=1e-4, reference_error=1e-7)
            checks.variant = lambda family: checks.record(family, "passed")
            checks.ranges(lambda _, family: allowance.covers(family.key, family.title, 60))
            value = [len(result.findings), [each.family for each in result.checks if each.outcome == "passed"]]"""),
                         [0, ["centred"]])


if __name__ == "__main__":
    unittest.main()
