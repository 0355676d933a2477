"""load_inline builds: their cache, their errors, and the cutting of CUDA code in two."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import search_path  # noqa: F401
from runner_client import Runner, value_in_harness
from sources import RELU, RIGHT, kernel, on_cpu, task
from harness import cache
from harness.building import cuda_split, diagnostics, macros

needs_nvcc = unittest.skipUnless(shutil.which("nvcc"), "it needs the CUDA Toolkit")
CUDA = """
#include <torch/extension.h>
#define SIDE 4
namespace {
struct Pair { float a; __device__ float first() const { return __fadd_rn(a, 0); } };
__constant__ float weights[SIDE] = {1, 2, 3, 4};
__device__ int calls;
__host__ __device__ int twice(int n) { return 2 * n; }
// A brace in a comment: }
static __global__ void __launch_bounds__(128) scale(float* x, Pair p) { x[twice(calls)] *= weights[1] * p.first(); }
}
void run(torch::Tensor x) {
    const float values[SIDE] = {};
    cudaMemcpyToSymbol(weights, values, sizeof values);
    cudaMemcpyToSymbol(calls, values, sizeof(int));
    cudaFuncSetAttribute(scale, cudaFuncAttributeMaxDynamicSharedMemorySize, 0);
    if (x.data) scale<<<max(1, twice(1)), 128>>>(x.data, Pair{1}); else puts("<<<{");
}
"""

WITH_MACROS = r"""
#include <torch/extension.h>
#ifndef HELPER
#define HELPER __device__ /* two
    lines */ __forceinline__
#endif
#define UNARY(name, formula) HELPER float name(float v) { return formula; }
#define KERNEL(name) __global__ void name##_kernel(float* x) { \
    _Pragma("unroll") for (int i = 0; i < WIDTH; ++i) x[i] = name(x[i]); }
#define WIDTH 4
#if __CUDA_ARCH__ >= 100
UNARY(twice, __fadd_rn(v, v))
#else
UNARY(twice, v + v)
#endif
KERNEL(twice)
#undef KERNEL
void run(torch::Tensor x) { const char* KERNEL = "HELPER"; twice_kernel<<<1, 1>>>(x.data); puts(KERNEL); }
"""


def expanded(source):
    return macros.with_device_macros_expanded(source, lambda text: subprocess.run(
        ["c++", *macros.PREPROCESS, "-"], input=text, capture_output=True, text=True, check=True).stdout)


def with_cpp(body):
    return kernel("return extension.twice(x)", top=f'''
        from torch.utils.cpp_extension import load_inline
        extension = load_inline("twice", """
        torch::Tensor twice(torch::Tensor x) {{
            {body}
        }}""", functions=["twice"])''')


class BuildingTest(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)

    def test_a_first_build_a_repeat_and_an_error(self):
        sound, broken = with_cpp("return torch::relu(x) * 2;"), with_cpp("return torch::relu(y) * 2;")
        with Runner(XDG_CACHE_HOME=str(self.home), KERNELSCOPE_LOCKS=str(self.home)) as runner:
            first, repeat, failed = (runner.run(**on_cpu(RELU, each)) for each in (sound, sound, broken))
        self.assertEqual((first["stage"], first["build_method"]), ("correct", "light"), first["output"])
        self.assertEqual((repeat["stage"], repeat["build_method"], repeat["build_s"]), ("correct", "cached", 0))
        self.assertEqual((failed["stage"], failed["build_method"]), ("compile_error", "stock"))
        self.assertIn("relu(y)", broken.splitlines()[failed["line"] - 1])
        self.assertIn("was not declared", failed["output"])
        events = [each for each in runner.events if each.get("id") == 3]
        early = next(each for each in events if each["event"] == "provisional")
        self.assertEqual((early["result"]["stage"], early["result"]["line"]), ("compile_error", failed["line"]))
        self.assertTrue(any("as PyTorch builds it" in each.get("detail", "") for each in events[events.index(early):]))

    def test_the_fast_build_means_what_the_stock_one_means(self):
        scalar = with_cpp("return torch::tensor(x.sum().item<float>(), x.options());")
        with Runner(XDG_CACHE_HOME=str(self.home), KERNELSCOPE_LOCKS=str(self.home)) as runner:
            # Only the fast build's header lacks the macro.
            two = "\n#ifdef TORCH_MODULE\nreturn torch::relu(x) * 2;\n#endif\nreturn x * 3;".replace("\n", "\\n")
            results = dict(runner.each_result([on_cpu(task("return x.sum()"), scalar), on_cpu(RELU, with_cpp(two))], 2))
        self.assertEqual([(each["outcome"], each["build_method"], "light build" in each["output"])
                          for each in (results[0], results[1])],
                         [("confirmed", "stock", False), ("confirmed", "stock", True)], results)

    def test_a_failed_build_is_reported_though_the_kernel_catches_it(self):
        guarded = kernel(RIGHT, top="""
            from torch.utils.cpp_extension import load_inline
            try:
                load_inline("twice", "#error made up")
            except Exception:
                pass""")
        # It fails as a compiler would, but without reading PyTorch's headers first.
        rejects = self.home / "c++"
        rejects.write_text('#!/bin/sh\ncase "$*" in *" -c "*|*-header*) echo "main.cpp:2:2: error: made up"; exit 1;; '
                           'esac\nexec c++ "$@"\n')
        rejects.chmod(0o755)
        results = []
        for compiler in (rejects, "/no/such/g++"):
            with Runner(XDG_CACHE_HOME=str(self.home), KERNELSCOPE_LOCKS=str(self.home), CXX=str(compiler)) as runner:
                results.append(runner.run(**on_cpu(RELU, guarded)))
        self.assertEqual([(each["outcome"], each["problem"]) for each in results],
                         [("qualified", None), ("inconclusive", "no_compiler")], results)
        self.assertEqual(results[0]["build_error"], "line 6: main.cpp:2:2: error: made up")

    def test_an_error_is_told_from_a_twin_line_by_its_neighbours(self):
        python = 'a = """\nint f() {\n  return x;\n}\n"""\nb = f"""\nint g() {{\n  return x;\n}}\n"""'
        self.assertEqual(diagnostics.locate("#include <x>\nint g() {\n  return x;\n}", 3, python), 8)
        self.assertEqual(diagnostics.locate("int f() {\n  return x;\n}", 2, python), 3)
        self.assertIsNone(diagnostics.locate("#include <x>", 1, python))

    def test_the_cache_drops_its_oldest_entries_but_none_in_use(self):
        with mock.patch.dict(os.environ, XDG_CACHE_HOME=str(self.home)):
            for name, used in (("oldest", 1000), ("old", 2000), ("new", None)):
                with cache.entry("builds", name) as folder:
                    (folder / "library.so").write_bytes(bytes(100))
                os.utime(folder, used and (used, used))
            cache.trim(250)
            self.assertEqual(sorted(os.listdir(cache.section("builds"))), ["new", "old"])
            cache.trim(0)
            self.assertEqual(os.listdir(cache.section("builds")), ["new"])

    def test_what_cannot_be_cut_safely_is_refused(self):
        for source in ("__managed__ int n;", "#ifdef __CUDACC__\n#endif", "__device__ int a, b;", "void f() {",
                       "#define KERNEL __global__ void"):
            with self.subTest(source), self.assertRaises(cuda_split.CannotSplit):
                cuda_split.split(source)

    def test_only_macros_that_hide_device_code_are_expanded(self):
        source = expanded(WITH_MACROS)
        for kept in ("i < WIDTH", "#if __CUDA_ARCH__ >= 100", "v + v", "__fadd_rn(v, v)", 'KERNEL = "HELPER"'):
            self.assertIn(kept, source)
        self.assertRegex(source, r"__device__ +__forceinline__ float twice")
        self.assertIn("__global__ void twice_kernel", source)

    def test_the_header_for_nvcc_leaves_out_the_operators(self):
        folders, precompiled, for_nvcc = value_in_harness("""
            from torch.utils.cpp_extension import include_paths
            from harness.building.fast_build import LIGHT_HEADER, PER_OPERATOR
            value = include_paths(), LIGHT_HEADER, PER_OPERATOR + LIGHT_HEADER""")

        def headers(source):
            return subprocess.run(["c++", "-std=c++20", "-M", "-xc++", *(f"-I{each}" for each in folders), "-"],
                                  input=source, capture_output=True, text=True, check=True).stdout

        self.assertIn("ATen/ops/softmax.h", headers(precompiled))
        self.assertNotIn("ATen/ops/softmax.h", headers(for_nvcc))

    def link(self, source):
        halves = cuda_split.split(expanded(source))
        self.assertNotIn("torch", halves.device)
        stand_in = "#include <bits/stdc++.h>\nnamespace torch { struct Tensor { float* data; }; }\nint main() {}\n"
        host = cuda_split.without(cuda_split.TORCH_INCLUDE, halves.host)
        (self.home / "host.cpp").write_text(stand_in + cuda_split.HOST_PRELUDE + host)
        (self.home / "device.cu").write_text(halves.device)
        return subprocess.run(["nvcc", "host.cpp", "device.cu"], cwd=self.home, capture_output=True, text=True)

    @needs_nvcc
    def test_the_halves_compile_apart_and_link(self):
        for source in (CUDA, WITH_MACROS):
            built = self.link(source)
            self.assertEqual(built.returncode, 0, built.stdout + built.stderr)

    @needs_nvcc
    def test_a_macro_that_a_condition_skips_fails_the_split_build(self):
        built = self.link("#if 1\n#define STEP __device__ int step = 1;\n#else\n#define STEP __device__ int step = 2;\n"
                          "#endif\nSTEP")
        self.assertNotEqual(built.returncode, 0)
        self.assertIn("a condition skips STEP", built.stderr)


if __name__ == "__main__":
    unittest.main()
