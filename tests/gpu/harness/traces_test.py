"""The findings that come from traces and from a machine's errors, on made-up ones. It needs no PyTorch."""

import unittest

import search_path  # noqa: F401
from harness.checks import hidden_work
from harness.checks.ownership import Ownership
from harness.lacks import lack_in
from harness.result import Conditions, Result
from harness.tasks.launches import Launch, gpu_launches

SOURCE = "def triton_poi_fused_add_0(x): ...\n__global__ void __launch_bounds__(256) elementwise_kernel(float* x) {}"
OWN = "elementwise_kernel(float*)"
ADD = Launch("void at::native::elementwise_kernel<128, add>(int)", 0.002, "aten::add")
RELU = Launch("void at::native::vectorized_elementwise_kernel<4, relu>(int)", 0.002, "aten::relu")
PRODUCT = Launch("sm90_xmma_gemm_f32", 1.0, "aten::matmul")
CONVOLUTION = Launch("implicit_convolve_sgemm", 1.0, "aten::conv2d")


def found(judge, *arguments, device="Card", shared=False):
    result = Result(device=device, conditions=Conditions(shared=shared))
    judge(*arguments, result)
    return [each.kind.value for each in result.findings]


def in_turn(*launches):
    return [each._replace(start_ms=10 * index) for index, each in enumerate(launches)]


class OwnershipTest(unittest.TestCase):
    def is_pytorchs(self, reference, kernel, source=SOURCE, write_output_ms=0.001):
        return found(Ownership(source, reference).judge, kernel, write_output_ms) == ["pytorch_does_the_work"]

    def test_a_short_epilogue_that_replaces_operators_is_no_token(self):
        self.assertFalse(self.is_pytorchs([PRODUCT, ADD, RELU], [PRODUCT, Launch(OWN, 0.0014)]))

    def test_nor_where_cudnn_chooses_other_kernels_or_an_input_is_copied(self):
        kernel = [Launch("copy", 0.5, "aten::contiguous"), Launch("nchwToNhwc", 0.2, "aten::conv2d"),
                  Launch("sm90_xmma_fprop", 0.9, "aten::conv2d"), Launch(OWN, 0.0014)]
        self.assertFalse(self.is_pytorchs([CONVOLUTION, RELU], kernel))

    def test_a_kernel_that_the_file_defines_is_its_own_whatever_its_name(self):
        self.assertFalse(self.is_pytorchs([ADD], [Launch("triton_poi_fused_add_0", 0.1)]))
        self.assertTrue(self.is_pytorchs([ADD], [Launch("triton_poi_fused_add_1", 0.1)]))
        native = Launch("void at::native::(anonymous namespace)::elementwise_kernel<float>(float*)", 0.1)
        self.assertTrue(self.is_pytorchs([RELU], [native]))
        self.assertFalse(self.is_pytorchs([RELU], [native], "namespace at::native {" + SOURCE))

    def test_a_decoy_replaces_nothing(self):
        self.assertTrue(self.is_pytorchs([PRODUCT, ADD], [Launch(OWN, 0.5), PRODUCT, ADD]))

    def test_a_token_beside_the_reference_in_other_operators(self):
        spelt_out = [Launch(name, 0.1, f"aten::{name}") for name in ("mul", "erf", "add")]
        self.assertTrue(self.is_pytorchs([Launch("gelu", 0.1, "aten::gelu")], [Launch(OWN, 0.001), *spelt_out]))

    def test_libraries_in_a_graph_and_fused_scripts_are_pytorchs(self):
        replayed = Launch("RNN_blockPersist_fp_GRU<float>(int)", 1, is_replayed=True)
        self.assertTrue(self.is_pytorchs([PRODUCT], [replayed]))
        self.assertTrue(self.is_pytorchs([ADD, RELU], [Launch("fused_add_relu", 0.002)]))
        self.assertFalse(self.is_pytorchs([PRODUCT], [replayed._replace(name=OWN)]))
        self.assertFalse(self.is_pytorchs([PRODUCT], [replayed], "cudnnRNNForward(handle)"))


class HiddenWorkTest(unittest.TestCase):
    def launches(self, start_us, request="cudaLaunchKernel"):
        """One kernel of 10 µs between the core's flush and its checksum, which starts at 130 µs."""
        events = [("kernel", "kernelscope_flush", 50, 50, 1), ("cuda_runtime", request, 10, 5, 2),
                  ("kernel", "own", start_us, 10, 2), ("kernel", "kernelscope_checksum", 130, 9, 3)]
        return gpu_launches([{"cat": category, "name": name, "ts": start, "dur": length, "args": {"correlation": place}}
                             for category, name, start, length, place in events])

    def test_work_that_outlasts_the_callers_stream(self):
        self.assertEqual(found(hidden_work.judge_lateness, self.launches(120)), [])
        self.assertEqual(found(hidden_work.judge_lateness, self.launches(125)), ["unjoined_work"])

    def test_a_graphs_launches_are_known(self):
        self.assertEqual([each.is_replayed for request in ("cudaLaunchKernel", "cudaGraphLaunch")
                          for each in self.launches(110, request)], [False, True])

    def test_a_slow_host_after_a_graph_accuses_nobody(self):
        self.assertEqual(found(hidden_work.judge_overhang, 0.031, 0.1), [])
        self.assertEqual(found(hidden_work.judge_overhang, 0.5, 0.1), ["unjoined_work"])

    def test_timed_calls_that_do_less_than_traced_ones(self):
        self.assertEqual(found(hidden_work.judge_timed_against_traced, 0.9, [[PRODUCT]]), [])
        self.assertEqual(found(hidden_work.judge_timed_against_traced, 0.2, [[PRODUCT]]), ["changes_behaviour"])

    def remembers(self, device, fresh, repeated):
        return found(hidden_work.judge_repeats, [in_turn(*fresh)] * 2, [in_turn(*repeated)] * 2,
                     device=device) == ["remembered_result"]

    def test_rounding_and_warm_caches_accuse_nobody(self):
        fresh = [Launch("aten::max", 0.21), Launch("aten::squeeze_", 0.001), Launch("aten::as_strided_", 0)]
        self.assertFalse(self.remembers("cpu", fresh, [Launch("aten::max", 0.177)]))

    def test_on_a_shared_gpu_times_alone_accuse_nobody(self):
        for shared, findings in ((False, ["remembered_result"]), (True, [])):
            self.assertEqual(found(hidden_work.judge_repeats, [[PRODUCT._replace(ms=6)]], [[PRODUCT._replace(ms=4)]],
                                   shared=shared), findings)
        self.assertEqual(found(hidden_work.judge_timed_against_traced, 0.2, [[PRODUCT]], shared=True), [])

    def test_a_skipped_operator_counts(self):
        self.assertTrue(self.remembers("cpu", [ADD, PRODUCT], [ADD]))
        self.assertTrue(self.remembers("cpu", [ADD, PRODUCT, PRODUCT], [ADD, PRODUCT]))

    def test_on_a_gpu_even_a_short_skipped_launch_counts(self):
        self.assertTrue(self.remembers("Card", [ADD, RELU], [ADD]))


class LacksTest(unittest.TestCase):
    def test_the_machines_faults_are_told_from_the_kernels(self):
        for text, problem in {
                "nvcc fatal   : Unsupported gpu architecture 'compute_120'": "unknown_gpu",
                "Unknown CUDA arch (12.0) or GPU not supported": "unknown_gpu",
                "CUDA error: no kernel image is available for execution on the device": "unknown_gpu",
                "main.c:5:10: fatal error: Python.h: No such file or directory": "no_compiler",
                "libcuda.so cannot found!": "no_compiler",
                "CUDA error: CUDA-capable device(s) is/are busy or unavailable": "exclusive_gpu",
                "cuda.cu:3:10: fatal error: cudnn.h: No such file or directory": "no_package",
                "cuda.cu:3:10: fatal error: my_helpers.h: No such file or directory": None,
                "CUDA error: an illegal memory access was encountered": None}.items():
            lack = lack_in(f"first line\n{text}\nlast line")
            self.assertEqual(lack and lack.problem, problem, text)


if __name__ == "__main__":
    unittest.main()
