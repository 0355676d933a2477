"""What code from a log can reach: files, variables and servers that the test sets up for it."""

import json
import os
import re
import socket
import sys
import tempfile
import unittest
from pathlib import Path

import search_path
import runner_client
from runner_client import Runner, kinds
from sources import RELU, RIGHT, kernel, on_cpu
from harness.confinement import bubblewrap, landlock

REACH = """
import json, os, socket
def works(attempt):
    try:
        return bool(attempt())
    except OSError:
        return False
def connects(family, address):
    socket.socket(family).connect(address)
    return True
def environments():
    paths = [f"/proc/{{each}}/environ" for each in os.listdir("/proc") if each.isdigit()]
    return any(works(lambda: b"made-up-token" in open(each, "rb").read()) for each in paths)
works(lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", {udp})))
works(lambda: open("{home}/written", "w"))
print("REACHED", json.dumps([name for name, attempt in {{
    "variable": lambda: os.environ.get("MY_TOKEN") or os.environ.get("TRITON_API_KEY"),
    "environments": environments,
    "home": lambda: open("{home}/.secret").read(),
    "beside a program": lambda: open("{home}/.local/share/keyring").read(),
    "elsewhere": lambda: open("{outside}").read(),
    "tcp": lambda: connects(socket.AF_INET, ("127.0.0.1", {tcp})),
    "agent": lambda: connects(socket.AF_UNIX, "{home}/agent"),
    "named folder": lambda: open("{home}/headers/own.h").read(),
    "writing there": lambda: open("{home}/headers/new.h", "w"),
    "beside the cache": lambda: open("{home}/.cache/kernelscope/targets.json").read(),
    "shared memory": lambda: "{shared}" in os.listdir("/dev/shm"),
    "its own folder": lambda: open("scratch", "w"),
    "setting": lambda: os.environ.get("TRITON_DEBUG"),
}}.items() if works(attempt)]))
"""
ALLOWED = ["named folder", "its own folder", "setting"]


class ConfinementTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.home = self.folder / "home"
        for name in ("home/.secret", "home/headers/own.h", "home/.local/share/keyring", "outside",
                     "home/.cache/kernelscope/targets.json"):
            self.write(name, "x")
        self.write("home/.local/bin/ninja", "#!/bin/sh\n")
        self.udp = self.server(socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0))
        tcp = self.server(socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0))
        self.server(socket.AF_UNIX, socket.SOCK_STREAM, str(self.home / "agent"))
        shared = self.enterContext(tempfile.NamedTemporaryFile(dir="/dev/shm"))
        self.code = REACH.format(home=self.home, outside=self.folder / "outside", tcp=tcp.getsockname()[1],
                                 udp=self.udp.getsockname()[1], shared=Path(shared.name).name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)
        return path

    def server(self, family, kind, address):
        server = socket.socket(family, kind | socket.SOCK_NONBLOCK)
        self.addCleanup(server.close)
        server.bind(address)
        if kind == socket.SOCK_STREAM:
            server.listen()
        return server

    def forbid_namespaces(self):
        self.write("home/.local/bin/bwrap", "#!/bin/sh\necho 'bwrap: No permissions' >&2\nexit 1\n")

    def runner(self, program=runner_client.RUNNER):
        return Runner(program, HOME=str(self.home), XDG_CACHE_HOME="", KERNELSCOPE_LOCKS=str(self.folder),
                      PATH=f"{self.home}/.local/bin:{os.environ['PATH']}", MY_TOKEN="made-up-token",
                      TRITON_API_KEY="made-up-token", TRITON_DEBUG="0")

    def reach(self, method, **fields):
        """The task runs in both processes, and the kernel in one."""
        with self.runner() as runner:
            result = runner.run(**on_cpu(self.code + RELU, self.code + kernel(RIGHT), readable="~/headers", **fields))
        self.assertEqual((result["outcome"], result["conditions"]["confinement"]), ("confirmed", method), result)
        reached = [json.loads(each) for each in re.findall(r'\[[\w", ]*\]', result["output"])]
        self.assertEqual(reached, [reached[0]] * 3)
        try:
            datagram = self.udp.recv(1)
        except BlockingIOError:
            datagram = b""
        return reached[0] + ["udp"] * len(datagram) + ["writing at home"] * (self.home / "written").exists()

    def test_unconfined_code_reaches_all_of_it(self):
        self.assertEqual(len(self.reach("none", unconfined=True)), 15)

    @unittest.skipIf(bubblewrap.refusal(), "bubblewrap does not work here")
    def test_bubblewrap(self):
        self.assertEqual(self.reach("bubblewrap"), ALLOWED)

    @unittest.skipUnless(landlock.is_available(), "Linux offers no Landlock here")
    def test_landlock_where_namespaces_are_forbidden(self):
        self.forbid_namespaces()
        self.assertEqual(self.reach("landlock"), ALLOWED)

    def test_unconfined_jobs_keep_their_builds_where_confined_code_cannot_write(self):
        plants = ("import os\ncache = os.environ['TRITON_CACHE_DIR']\n"
                  "print('FOUND', os.listdir(cache))\nopen(cache + '/planted', 'w')")
        with self.runner() as runner:
            found = [re.search("FOUND (.*)", runner.run(**on_cpu(RELU, kernel(RIGHT, top=plants), **fields))["output"])
                     for fields in ({}, {}, {"unconfined": True})]
            self.assertEqual([each[1] for each in found], ["[]", "['planted']", "[]"])
            reaches = f"open('{self.home}/.cache/kernelscope/unconfined/triton/planted', 'w')"
            result = runner.run(**on_cpu(RELU, kernel(RIGHT, top=reaches)))
        self.assertIn("unconfined/triton/planted", result["message"])

    def test_a_python_in_the_home_folder_stays_usable(self):
        with self.runner() as runner:
            python = runner.run(op="probe")["python"]
            os.spawnl(os.P_WAIT, python, python, "-m", "venv", "--system-site-packages", "--without-pip",
                      self.home / "real")
            (self.home / "env").symlink_to("real")
            next(self.home.glob("real/lib/*/site-packages")).joinpath("helper.py").write_text("")
            result = runner.run(**on_cpu(RELU, kernel(RIGHT, top="import helper"), python="~/env/bin/python"))
        self.assertEqual(result["outcome"], "confirmed", result)

    def test_with_neither_nothing_runs_unless_asked_for(self):
        self.forbid_namespaces()
        without_landlock = self.write("runner", "\n".join([
            f"#!{sys.executable} -B", f"import os, sys; sys.path.insert(0, {search_path.HARNESS_PARENT!r})",
            "from harness.confinement.landlock import CREATE_RULESET, refuse_calls",
            f"refuse_calls([CREATE_RULESET]); os.execv({runner_client.RUNNER!r}, ['runner'])"]))
        with self.runner(without_landlock) as runner:
            for operation in ("run", "baseline"):
                refused = runner.run(op=operation, **on_cpu(self.code + RELU, kernel(RIGHT)))
                self.assertEqual((refused["stage"], refused["problem"]), ("harness_error", "no_confinement"))
                self.assertRegex(refused["message"], "No permissions.*--unconfined")
            self.assertIn("no_confinement", kinds(runner.run(op="probe")["problems"]))
            self.assertFalse((self.home / "written").exists())
            self.assertEqual(runner.run(**on_cpu(RELU, kernel(RIGHT), unconfined=True))["outcome"], "confirmed")

    def test_a_named_folder_that_is_missing(self):
        with self.runner() as runner:
            result = runner.run(**on_cpu(RELU, kernel(RIGHT), readable="~/headers:~/gone"))
        self.assertIn(f"{self.home}/gone", result["message"])


if __name__ == "__main__":
    unittest.main()
