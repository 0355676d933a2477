"""What is asked of compute-sanitizer, and what is read from its reports."""

import os
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import search_path  # noqa: F401
from runner_client import RUNNER
from harness.checks.kernel_names import kernels_named_in
from harness.checks.sanitizer_log import fault_in, refusal_in

OVERRUN = """========= COMPUTE-SANITIZER
========= Invalid __global__ read of size 16 bytes
=========     at __ldg(const float4 *)+0x8f0 in intrinsics.hpp:90
what the kernel prints
=========     by thread (104,0,0) in block (15624,0,0)
=========     Access to 0x2aa1a11e80 is out of bounds
=========     and is 1 bytes after the nearest allocation at 0x2a9a000000 of size 63,999,616 bytes
=========         Device Frame: void copy<4>(const float *, int)+0x20 in cuda.cu:11
=========
"""
HAZARD = """========= Error: Potential WAR hazard detected at __shared__ 0x414 in block (8,0,0) :
=========     Read Thread (127,0,0) at rows(const float *, int)+0x980 in cuda.cu:11
=========     Write Thread (160,0,0) at rows(const float *, int)+0x10e0 in cuda.cu:16
=========     Current Value : 58, Incoming Value : 141
=========
"""


def fault_of(log):
    return fault_in(log, lambda function, file, line: line + 100 if file == "cuda.cu" else None, "line {}".format)


class SanitizerTest(unittest.TestCase):
    def test_an_overrun_points_at_the_innermost_line_of_the_kernels_own(self):
        self.assertEqual(fault_of(OVERRUN), ("out_of_bounds", "copy reads 16 bytes outside its tensors.", 111))
        self.assertEqual(fault_of(OVERRUN.replace("Device Frame", "Host Frame"))[1:],
                         ("__ldg reads 16 bytes outside its tensors.", None))

    def test_a_race_names_both_lines(self):
        self.assertEqual(fault_of(HAZARD), ("race", "In rows, one thread overwrites shared memory that another reads "
                                                    "at line 111, with no barrier between them.", 116))

    def test_no_fault_comes_of_a_library_a_warning_or_half_a_report(self):
        for log in (OVERRUN.replace("void copy", "void at::native::copy"), HAZARD.replace("Error:", "Warning:"),
                    HAZARD[:-12], OVERRUN.replace("out of bounds", "misaligned"), ""):
            self.assertIsNone(fault_of(log), log)

    def test_a_refusal_is_told_from_a_report(self):
        self.assertIsNone(refusal_in(HAZARD))
        self.assertEqual(refusal_in("========= Error: Device not supported.\n"), "Device not supported")

    def test_only_the_kernels_that_the_source_defines_are_named(self):
        source = ("template <int N> __global__ void __launch_bounds__(max(N, 32))\n first(float* x) { helper(x); }\n"
                  "@triton.autotune(configs)\n@triton.jit(\n  do_not_specialize=['n'])\ndef second(x): pass\n"
                  "def forward(x): pass\n")
        self.assertEqual(kernels_named_in(source), {"first", "second"})

    def test_the_switchboard_connects_only_to_a_watched_process_of_its_job(self):
        support = Path(RUNNER).parents[1] / "lib/kernelscope"
        connects = ("import socket, sys\nprint(*(socket.socket(socket.AF_UNIX).connect_ex(each.replace('@', '\\0')) "
                    "for each in sys.argv[1:]))")
        ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with tempfile.TemporaryDirectory() as job, subprocess.Popen(
                [sys.executable, "-B", support / "harness", "switchboard", job], stdin=theirs, cwd=job) as inside, ours:
            theirs.close()
            names = [f"@nv_target_process_{inside.pid}", f"@nv_target_process_{os.getpid()}", f"@other_{inside.pid}",
                     f"{job}/agent"]
            for name in names:
                self.addCleanup(socket.create_server(name.replace("@", "\0"), family=socket.AF_UNIX).close)
            errors = subprocess.check_output(
                [sys.executable, "-c", connects, *names], pass_fds=[ours.fileno()], text=True,
                env={"LD_PRELOAD": f"{support}/kernelscope-connect.so", "KERNELSCOPE_SWITCHBOARD": str(ours.fileno())})
        self.assertEqual(errors.split(), ["0", "13", "13", "13"])


if __name__ == "__main__":
    unittest.main()
