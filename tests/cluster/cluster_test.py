"""Audits over a real ssh and a real Slurm, on CPU PyTorch. ./dev test-cluster builds what it needs."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from servers import PATIENCE_S, Servers, wait_until

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/gpu"))
from old_root import needs_old_root  # noqa: E402
from sources import RELU, RIGHT, kernel  # noqa: E402


def setUpModule():
    global servers, home, shared
    # A shell starts background commands deaf to Ctrl+C, which the programs under test would inherit.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    home = Path(folder.name, "home")
    shared = {"HOME": str(home), "XDG_CACHE_HOME": str(home), "KERNELSCOPE_LOCKS": str(home)}
    home.mkdir()
    servers = Servers(Path(folder.name), shared)
    unittest.addModuleCleanup(servers.stop_all)
    servers.set_up_ssh()
    servers.start_sshd()
    servers.start_slurm()


def processes():
    """The names of all that a test has started at either end, which they tell by their environment."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if f"KERNELSCOPE_LOCKS={home}\0".encode() in (folder / "environ").read_bytes():
                found[int(folder.name)] = Path((folder / "cmdline").read_text().split("\0")[0]).name
    return found


def copy_runner(prefix):
    shutil.copytree(ROOT / "build/lib/kernelscope", prefix / "lib/kernelscope")
    (prefix / "bin").mkdir()
    return Path(shutil.copy(ROOT / "build/bin/kernelscope-runner", prefix / "bin"))


def parent_of(process):
    return int(Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[1])


def topmost(name):
    """The runner and srun both fork helpers of their own name."""
    named = [each for each, own in processes().items() if own == name]
    [top] = [each for each in named if parent_of(each) not in named]
    return top


class TargetCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        # Confined code can write nowhere else that outlasts its job.
        self.journal = home / "kernelscope/devices/starts"
        self.journal.parent.mkdir(parents=True, exist_ok=True)
        self.journal.write_text("")
        self.environment = {**os.environ, **shared, **servers.environment, "QT_QPA_PLATFORM": "offscreen",
                            "XDG_DATA_HOME": folder.name, "XDG_CONFIG_HOME": folder.name}
        self.addCleanup(self.kill_what_is_left)
        self.call("targets", "--save", "there", *self.options())

    def kill_what_is_left(self):
        servers.slurm("scancel", "--me")
        for each in processes():
            with suppress(OSError):
                os.kill(each, signal.SIGKILL)
        self.assert_nothing_is_left()

    def start(self, *arguments, program="bin/kernelscope"):
        process = subprocess.Popen([ROOT / "build" / program, *arguments], cwd=self.folder, env=self.environment,
                                   text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def end_of(self, process, status=0):
        output, errors = process.communicate(timeout=2 * PATIENCE_S)
        self.assertEqual(process.returncode, status, errors)
        return errors if status else output

    def call(self, *arguments, status=0):
        return self.end_of(self.start(*arguments), status)

    def start_audit(self, *more):
        return self.start("rerun", "run.jsonl", "--target", "there", "--device", "cpu", "--json", *more)

    def write_run(self, **hangs):
        """A task for each name, whose kernel hangs if asked to, but only the first time."""
        with open(self.folder / "run.jsonl", "w") as log:
            for name, does_hang in hangs.items():
                top = f"""
                    with open({str(self.journal)!r}, "a+") as starts:
                        print({name!r}, file=starts)
                        starts.seek(0)
                        is_first = starts.read().split().count({name!r}) == 1
                    if is_first and {does_hang}:
                        os.system("setsid sleep 1000 &")
                        time.sleep(1000)
                    # '; touch injected; ' $(touch injected) "`touch injected`"
                """
                print(json.dumps({"task_id": f"{name} '; touch injected #", "reference": RELU,
                                  "turns": [{"stage": "timed", "speedup": 2}], "codes": [kernel(RIGHT, top=top)]}),
                      file=log)

    def starts(self):
        return Counter(self.journal.read_text().split())

    def await_start(self, name):
        wait_until(lambda: name in self.starts(), f"{name} starts")

    def stored(self):
        with closing(sqlite3.connect(self.folder / "kernelscope/store.sqlite")) as store:
            return store.execute("SELECT kernel_sha256, measured_at FROM reruns ORDER BY measured_at").fetchall()

    def left(self, but=None):
        return [name for each, name in processes().items() if each != but] + servers.job_states()

    def assert_nothing_is_left(self, but=None):
        wait_until(lambda: not self.left(but), lambda: f"these are gone: {self.left(but)}")


class OnEveryTarget:
    def test_the_report(self):
        report = json.loads(self.call("targets", "--target", "there", "--device", "cpu", "--test", "--json"))
        self.assertEqual(f"kernelscope {report['runner']}\n", self.call("--version"))
        self.assertRegex(report["torch"], r"^\d+\.\d+")
        self.assertIn("cpu", [each["id"] for each in report["devices"]])
        self.assert_nothing_is_left()

    def test_killing_the_connection_the_runner_and_the_program(self):
        self.write_run(a=False, b=True, c=True, d=True)
        audit = self.start_audit("--slots", "1")
        self.await_start("b")
        os.kill(topmost(self.connection), signal.SIGKILL)
        self.await_start("c")
        os.kill(topmost("kernelscope-runner"), signal.SIGKILL)
        self.await_start("d")
        finished = self.stored()
        self.assertEqual(len(finished), 3)
        audit.kill()
        self.assert_nothing_is_left()

        rows = json.loads(self.end_of(self.start_audit()))
        self.assertEqual([(each["stage"], each["from_store"]) for each in rows],
                         [("correct", True)] * 3 + [("correct", False)])
        self.assertEqual(self.starts(), {"a": 1, "b": 2, "c": 2, "d": 2})
        self.assertEqual(self.stored()[:-1], finished)
        self.assertFalse([each for each in (self.folder, home, Path.home()) if (each / "injected").exists()])
        self.assert_nothing_is_left()

    def test_code_is_confined_there(self):
        (home / "secret").write_text("x")
        (self.folder / "task.py").write_text(RELU)
        (self.folder / "kernel.py").write_text(kernel(RIGHT, top=f"open({str(home / 'secret')!r})"))
        rerun = "rerun --reference task.py --kernel kernel.py --target there --device cpu --quick --json".split()
        self.assertIn("secret", json.loads(self.call(*rerun))["message"])
        self.assertEqual(json.loads(self.call(*rerun, "--readable", "~/secret"))["outcome"], "confirmed")

    def test_a_profile_comes_back_and_no_spare_stays(self):
        (self.folder / "task.py").write_text(RELU)
        (self.folder / "kernel.py").write_text(kernel(RIGHT))
        rerun = "rerun --reference task.py --kernel kernel.py --target there --device cpu --quick --profile --json"
        self.assertEqual(json.loads(self.call(*rerun.split()))["profile"]["kernel"][0]["name"], "aten::clamp")
        self.assert_nothing_is_left()

    def test_ctrl_c(self):
        self.write_run(a=True)
        audit = self.start_audit()
        self.await_start("a")
        audit.send_signal(signal.SIGINT)
        self.end_of(audit, -signal.SIGINT)
        self.assert_nothing_is_left()

    def test_cancelling_in_the_window(self):
        self.write_run(a=True)
        window = self.start("run.jsonl", "there", program="tests/audit_in_window")
        self.await_start("a")
        print("cancel", file=window.stdin, flush=True)
        self.assertRegex(window.stdout.readline(), "^Cancelled")
        self.assert_nothing_is_left(but=window.pid)
        self.assertIsNone(window.poll())

    def test_closing_the_window(self):
        self.write_run(a=True)
        window = self.start("run.jsonl", "there", program="tests/audit_in_window")
        self.await_start("a")
        self.end_of(window)
        self.assert_nothing_is_left()


class OnSlurm(OnEveryTarget):
    def test_cancelling_in_the_queue(self):
        self.write_run(a=False)
        audit = self.start_audit("--srun-options=--partition=full")
        wait_until(lambda: servers.job_states() == ["PENDING"], "the job is queued")
        audit.send_signal(signal.SIGINT)
        self.end_of(audit, -signal.SIGINT)
        self.assert_nothing_is_left()


class SshTest(OnEveryTarget, TargetCase):
    connection = "ssh"

    def options(self):
        return ["--ssh", "box", f"--ssh-options=-F {servers.ssh_config}"]

    def test_a_connection_that_falls_silent_while_the_host_is_away(self):
        self.write_run(a=True)
        audit = self.start_audit("--heartbeat", "4")
        self.await_start("a")
        session = parent_of(topmost("kernelscope-runner"))
        os.kill(session, signal.SIGSTOP)
        self.addCleanup(os.kill, session, signal.SIGKILL)
        servers.stop("sshd")
        try:
            self.assert_nothing_is_left(but=audit.pid)
        finally:
            servers.start_sshd()
        [row] = json.loads(self.end_of(audit))
        self.assertEqual((row["stage"], self.starts()), ("correct", {"a": 2}))

    def test_a_runner_at_an_awkward_path_measures_a_baseline(self):
        copy_runner(home / "it's $HOME; *")
        (self.folder / "level1").mkdir()
        (self.folder / "level1/1_relu.py").write_text(RELU)
        self.call("baseline", "level1", "-o", "times.json", "--target", "there", "--device", "cpu", "--quick",
                  "--runner", '"~/it\'s $HOME; */bin/kernelscope-runner"')
        self.assertGreater(json.loads((self.folder / "times.json").read_text())["level1"]["1_relu.py"]["mean"], 0)

    def test_what_is_wrong_is_named_at_once(self):
        self.write_run(a=False)
        for options, cause in ((["--ssh", "without-key"], "Permission denied"), (["--runner", "absent"], "absent"),
                               (["--python", "nopy"], "Cannot start nopy")):
            self.assertIn(cause, self.end_of(self.start_audit(*options), 1))

    def report(self, *more):
        return self.start("targets", "--target", "there", "--device", "cpu", "--test", "--json", *more)

    def copies(self):
        return {each: each.stat().st_ino for each in home.glob("kernelscope/runners/**/*")
                if each.is_file() and each.suffix != ".pyc"}

    def test_the_runner_is_copied_once_though_many_ask_at_once_and_is_mended(self):
        shutil.rmtree(home / "kernelscope/runners", ignore_errors=True)
        for each in [self.report() for _ in range(4)]:
            self.end_of(each)
        before = self.copies()
        [folder] = home.glob("kernelscope/runners/*")
        self.assertRegex(folder.name, r"^\d+\.\d+\.\d+-[0-9a-f]{16}$")
        self.assertEqual(sorted(each.name for each in folder.iterdir()), ["bin", "lib"])
        self.assertEqual(folder.stat().st_mode & 0o077, 0)
        self.end_of(self.report())
        self.assertEqual(self.copies(), before)

        (folder / "bin/kernelscope-runner").write_text("cut off")
        (folder / "lib/kernelscope/harness/job.py").unlink()
        self.end_of(self.report())
        self.assertEqual(self.copies().keys(), before.keys())

    def test_an_upgrade_gets_a_copy_of_its_own_and_removes_those_long_unused(self):
        self.end_of(self.report())
        before = set(home.glob("kernelscope/runners/*"))
        (unused := home / "kernelscope/runners/0.0.1-0").mkdir()
        os.utime(unused, (0, 0))
        self.environment["KERNELSCOPE_RUNNER"] = str(copy_runner(self.folder / "newer"))
        (self.folder / "newer/lib/kernelscope/harness/__init__.py").write_text("# newer")
        self.end_of(self.report())
        after = set(home.glob("kernelscope/runners/*"))
        [newer] = after - before
        self.assertEqual(((newer / "lib/kernelscope/harness/__init__.py").read_text(), before - after),
                         ("# newer", set()))

    def test_confined_code_cannot_change_the_copy(self):
        (self.folder / "task.py").write_text(RELU)
        (self.folder / "kernel.py").write_text(kernel(RIGHT, top="import harness; open(harness.__file__, 'a')"))
        rerun = "rerun --reference task.py --kernel kernel.py --target there --device cpu --quick --json".split()
        self.assertRegex(json.loads(self.call(*rerun))["message"], "(Read-only|denied).*kernelscope/runners")

    @needs_old_root
    def test_a_host_with_only_glibc_2_28_and_a_python(self):
        shutil.rmtree(home / "kernelscope/runners", ignore_errors=True)
        libc = subprocess.check_output(["ssh", "-F", servers.ssh_config, "old",
                                        "python3 -c \"import os; print(os.confstr('CS_GNU_LIBC_VERSION'))\""],
                                       text=True)
        self.assertEqual(libc, "glibc 2.28\n")
        self.write_run(a=False)
        [row] = json.loads(self.end_of(self.start_audit("--ssh", "old")))
        self.assertEqual((row["outcome"], row["conditions"]["confinement"]), ("confirmed", "landlock"))
        report = self.call("targets", "--target", "there", "--ssh", "old", "--device", "cpu", "--test")
        self.assertRegex(report, r"PyTorch +2\.1")
        self.assertRegex(report, r"ninja +Missing\..*pip install ninja")


class SlurmTest(OnSlurm, TargetCase):
    connection = "srun"

    def options(self):
        return ["--slurm"]

    def test_each_slot_is_a_job_and_one_that_slurm_ends_is_retried(self):
        self.write_run(a=True, b=True)
        audit = self.start_audit("--slots", "2")
        wait_until(lambda: len(self.starts()) == 2, "both start")
        self.assertEqual(servers.job_states(), ["RUNNING"] * 2)
        servers.slurm("scancel", "--me")
        self.assertEqual([each["stage"] for each in json.loads(self.end_of(audit))], ["correct"] * 2)
        self.assertEqual(len(self.stored()), 2)
        self.assert_nothing_is_left()

    def test_a_slot_with_nothing_left_to_do_gives_its_job_up(self):
        self.write_run(a=True, b=False)
        self.start_audit("--slots", "2")
        self.await_start("a")
        self.await_start("b")
        wait_until(lambda: servers.job_states() == ["RUNNING"], lambda: f"one job is left: {servers.job_states()}")
        self.assertEqual((len(self.stored()), self.starts()), (1, {"a": 1, "b": 1}))

    def test_a_refusal_is_quoted(self):
        self.write_run(a=False)
        self.assertIn("invalid partition", self.end_of(self.start_audit("--srun-options=-p absent"), 1))


class SlurmBehindLoginNodeTest(OnSlurm, TargetCase):
    connection = "ssh"

    def options(self):
        return ["--slurm", *SshTest.options(self)]


if __name__ == "__main__":
    unittest.main()
