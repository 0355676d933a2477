"""What is read from the trace, the disassembler and Nsight Compute."""

import unittest

import search_path  # noqa: F401
from harness.profiling import assembly, counters
from harness.profiling.timeline import occupancy_of, timeline_of
from harness.tasks.launches import Launch

HOPPER = {"threads": 2048, "blocks": 32, "registers": 65536, "shared_bytes": 233472, "reserved_bytes": 1024}
ADA = {**HOPPER, "threads": 1536, "blocks": 24, "shared_bytes": 102400}
SASS = """\t//## File "/job/k.cu", line 3
        /*0000*/                   LDC R1, c[0x0][0x28] ;
\t//## File "/cuda/intrinsics.hpp", line 134 inlined at "/job/k.cu", line 2
\t//## File "/job/k.cu", line 2 inlined at "/job/k.cu", line 8
\t//## File "/job/k.cu", line 8
        /*0010*/              @!P0 LDG.E.128 R0, desc[UR4][R14.64] ;
        /*0020*/                   FFMA R16, R22, R22, 1 ;
.L_x_0:
\t//## File "/cuda/math.hpp", line 9
        /*0030*/                   EXIT ;
        /*0040*/                   NOP;
"""
PTX = """.visible .entry other(
)
{
\tret;
}
.visible .entry mine(
\t.param .u64 x
)
{
\t.loc\t2 134 49, function_name $L__info_string1, inlined_at 1 8 1
\t// begin inline asm
\tld.global.f32 \t%f1, [%rd1];   // a load
\t.loc\t1 9 1
\tret;
}
\t.file\t1 "/job/k.cu"
\t.file\t2 "/cuda/intrinsics.hpp"
"""
STALLED = "smsp__average_warps_issue_stalled_{}_per_issue_active.ratio"


def in_kernel(file, line):
    return line + 100 if file.endswith("k.cu") else None


class ProfilingTest(unittest.TestCase):
    def test_occupancy_and_its_limit(self):
        for launch, limits, expected in (((1024, 28, 8208), ADA, (32 / 48, "warps")),
                                         ((256, 117, 16384), ADA, (16 / 48, "registers")),
                                         ((128, 40, 0), HOPPER, (48 / 64, "registers")),
                                         ((96, 168, 0), HOPPER, (12 / 64, "registers")),
                                         ((256, 32, 116224), HOPPER, (8 / 64, "shared_memory")),
                                         ((32, 16, 0), HOPPER, (32 / 64, "blocks"))):
            self.assertEqual(occupancy_of(*launch, limits), expected, launch)

    def test_a_long_timeline_starts_at_zero_and_keeps_its_length(self):
        timeline = timeline_of([Launch("k", 0.5, start_ms=7 + each) for each in range(300)], lambda _: False, HOPPER)
        self.assertEqual((len(timeline), timeline[0].start_ms), (100, 0))
        self.assertEqual((timeline[-1].name, timeline[-1].start_ms + timeline[-1].ms), ("201 more launches", 299.5))

    def test_a_long_timeline_counts_every_launch_and_keeps_the_longest(self):
        launches = [Launch(f"k{each}", 0.9 if each == 250 else 0.5, start_ms=each) for each in range(300)]
        timeline = timeline_of(launches, lambda _: False, HOPPER)
        self.assertEqual((len(timeline), sum(each.count for each in timeline)), (100, 300))
        self.assertEqual([(each.name, each.start_ms) for each in timeline[-3:]],
                         [("k97", 97), ("k250", 250), ("201 more launches", 98)])

    def test_an_instruction_goes_to_the_innermost_line_of_the_kernels_own(self):
        self.assertEqual(list(assembly.sass_lines(SASS, in_kernel)),
                         [("0000  LDC R1, c[0x0][0x28]", 103), ("0010  @!P0 LDG.E.128 R0, desc[UR4][R14.64]", 102),
                          ("0020  FFMA R16, R22, R22, 1", 102), (".L_x_0:", 0), ("0030  EXIT", 0)])
        self.assertEqual(list(assembly.ptx_lines(PTX, "mine", in_kernel))[4:],
                         [("ld.global.f32 %f1, [%rd1];", 108), ("ret;", 109), ("}", 109)])
        self.assertEqual(len(list(assembly.ptx_lines(PTX, "other", in_kernel))), 5)

    def test_counters_are_shares_and_what_is_unknown_is_left_out(self):
        rows = [["Kernel Name", *map(counters.METRICS.get, ("dram", "tensor", "load_coalescing")),
                 *map(STALLED.format, ("selected", "barrier", "long_scoreboard", "drain"))],
                ["", "%", "%", "%", "inst", "inst", "inst", "inst"],
                ["k(float *, int)", "88.35", "n/a", "0", "1", "499", "1,500", "0"]]
        log = "==PROF== Connected\n" + "".join('"' + '","'.join(row) + '"\n' for row in rows)
        stalls = {"barrier": 0.2495, "long_scoreboard": 0.75}
        self.assertEqual(list(counters.counters_in(log)), [("k(float *, int)", {"dram": 0.8835, "stalls": stalls})])

    def test_a_refusal_says_why_and_clocks_are_left_alone(self):
        self.assertIn("NVreg_RestrictProfilingToAdminUsers", counters.refusal_in("==ERROR== ERR_NVGPUCTRPERM - The"))
        self.assertEqual(counters.refusal_in("==ERROR== Unknown chip.\n"), 'Nsight Compute says "Unknown chip".')
        self.assertEqual(counters.OPTIONS[counters.OPTIONS.index("--clock-control") + 1], "none")


if __name__ == "__main__":
    unittest.main()
