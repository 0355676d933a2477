"""Each kind of task from its files, through the command line on CPU PyTorch."""

import json
import math
import struct
import textwrap
import unittest

from in_home import InHome
from runner_client import kinds

DEFINITION = {
    "name": "scale", "axes": {"rows": {"type": "var"}, "half": {"type": "const", "value": 64.0},
                              "width": {"type": "expr", "expression": "2 * half"}},
    # Not in the order of their names.
    "inputs": {"x": {"shape": ["rows", "width"], "dtype": "float32"}, "gain": {"shape": ["width"], "dtype": "float32"},
               "by": {"shape": None, "dtype": "float32"}},
    "outputs": {"y": {"shape": ["rows", "width"], "dtype": "float32"}},
    "reference": "def run(x, gain, by):\n    return x * gain * by\n"}
INTO = "def run(x, gain, by, y):\n    y.copy_(gain * by * x)\n"
CPP = """#include "scale.h"
void run(torch::Tensor x, torch::Tensor gain, double by, torch::Tensor y) { y.copy_(scaled(x, gain) * by); }
PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("run", &run); }
"""

GPU_MODE = {
    "utils.py": "def close(a, b):\n    return bool((a - b).abs().max() < 1e-3 * b.abs().max())\n",
    "root/task.py": "input_t = tuple\n",
    "root/task.yml": """
        files:
          - {"name": "submission.py", "source": "@SUBMISSION@"}
          - {"name": "task.py", "source": "task.py"}
          - {"name": "utils.py", "source": "../utils.py"}
          - {"name": "reference.py", "source": "reference.py"}
        tests:
          - {"n": 8, "mode": "1", "seed": 1}
        benchmarks:
          - {"n": 16, "mode": "1", "seed": 2}
          - {"n": 64, "mode": "1", "seed": 3}
        """,
    "root/reference.py": """
        import torch
        from utils import close

        def generate_input(n, mode, seed):
            assert mode == "1"
            x = torch.rand(n, n, generator=torch.Generator().manual_seed(seed)) + 0.1
            return x, torch.empty(n, n)

        def ref_kernel(data):
            return data[0].abs().sqrt()

        def check_implementation(data, output):
            return close(output * output, data[0].abs()), "it is no square root"
        """}

KERNELBENCH_COM = {
    "drop/shapes.py": "SHAPES = [{'rows': 8, 'K': 32}, {'rows': 24, 'K': 96}, {'depth': 1}]\n",
    "drop/problem.yaml": "tolerance:\n  torch.float32: 5e-2\nforbidden:\n  - torch.topk\n",
    "drop/reference.py": """
        import torch
        ROWS = K = 1

        class Model(torch.nn.Module):
            def __init__(self, k):
                super().__init__()
                self.gain = torch.nn.Parameter(torch.rand(k))

            def forward(self, x):
                return torch.dropout(x * self.gain, 0.5, self.training)

        def get_inputs(): return [torch.randn(ROWS, K)]
        def get_init_inputs(): return [K]
        """}
PACKS_WHEN_LOADED = """
    import torch

    class Model(torch.nn.Module):
        def __init__(self, k):
            super().__init__()
            self.gain = torch.nn.Parameter(torch.empty(k))

        def load_state_dict(self, state):
            self.packed = state["gain"].flip(0)

        def forward(self, x):
            assert not self.training
            return x * self.packed.flip(0) * FACTOR
    """


def workload(rows, gain=None, **more):
    return {"uuid": f"w{rows}", "axes": {"rows": rows}, **more, "inputs": {
        "x": {"type": "random"}, "gain": gain or {"type": "random"}, "by": {"type": "scalar", "value": 1.5}}}


def solution(sources, name="mine", **spec):
    return {"name": name, "definition": "scale", "sources": [{"path": k, "content": v} for k, v in sources.items()],
            "spec": {"entry_point": f"{next(iter(sources))}::run", **spec}}


def blob(values):
    index = json.dumps({"gain": {"dtype": "F32", "shape": [len(values)], "data_offsets": [0, 4 * len(values)]}})
    return struct.pack(f"<Q{len(index)}s{len(values)}f", len(index), index.encode(), *values)


def stored_in(path):
    return {"type": "safetensors", "path": path, "tensor_key": "gain"}


def stages(result):
    return [each["stage"] for each in result["workloads"]]


class KindsTest(InHome):
    def rerun(self, task, kernel, more="", status=0):
        return self.call(f"rerun --reference {task} --kernel {kernel} --device cpu --quick --seed 1 --json {more}",
                         status)

    def write_definition(self, *workloads, **fields):
        self.write({"scale/definition.json": {**DEFINITION, **fields}, "scale/workload.jsonl": list(workloads)})

    def test_a_solution_of_several_files_is_timed_at_each_workload(self):
        self.write_definition(workload(8), workload(256, stored_in("blob/gain.safetensors")))
        self.write({"scale/blob/gain.safetensors": blob([0.5 + each for each in range(128)]), "s.json": solution({
            "src/main.py": "from .into import run\n", "src/into.py": INTO})})
        result = self.rerun("scale", "s.json")
        self.assertEqual((result["outcome"], result["tolerance"], result["findings"]), ("confirmed", None, []))
        self.assertEqual([(each["name"], each["axes"], each["outcome"]) for each in result["workloads"]],
                         [("w8", {"rows": 8}, "confirmed"), ("w256", {"rows": 256}, "confirmed")])
        speedup, parts = result["speedup"], [each["speedup"]["value"] for each in result["workloads"]]
        self.assertAlmostEqual(speedup["value"], math.sqrt(math.prod(parts)))
        self.assertTrue(speedup["low"] <= speedup["value"] <= speedup["high"])
        self.assertIn("Right at all 2 workloads", result["headline"])

    def test_a_damaged_workload_or_a_crash_costs_only_itself(self):
        self.write_definition(workload(2, stored_in("gone.safetensors")), '{"uuid": "cut', workload(3, {"type": "odd"}),
                              {**workload(4), "axes": {}}, workload(5, stored_in("pointer.safetensors")), workload(6),
                              workload(7))
        self.write({"scale/pointer.safetensors": "version https://git-lfs\n",
                    "k.py": f"import os\n{INTO}    if len(x) == 6: os.abort()\n"})
        result = self.rerun("scale", "k.py")
        self.assertEqual(stages(result), ["harness_error"] * 5 + ["runtime_error", "correct"])
        for each, part in zip(result["workloads"], (
                "line 1: inputs.gain.path names the blob gone.safetensors", "workload.jsonl, line 2 is not JSON",
                "line 3: inputs.gain.type is none of", "line 4: axes.rows is missing", "no whole safetensors file")):
            self.assertIn(part, each["message"])
        self.assertEqual((result["outcome"], result["speedup"]["value"]), ("inconclusive", None))
        self.assertIn("workloads_not_run", kinds(result["notes"]))

    def test_what_cannot_be_run_names_its_cause(self):
        self.write_definition(workload(8))
        self.write({"out.json": solution({"main.py": INTO, "../../escaped.py": ""}), "k.py": INTO,
                    "ffi.json": solution({"k.cpp": ""}, language="cpp"), "bare.json": {"sources": []},
                    "dsl.py": "import cutlass.cute\n"})
        self.assertIn('"../../escaped.py" does not name a file inside', self.rerun("scale", "out.json", status=1))
        for kernel, package in (("ffi.json", "apache-tvm-ffi"), ("dsl.py", "nvidia-cutlass-dsl")):
            result = self.rerun("scale", kernel)
            self.assertEqual((result["outcome"], result["problem"]), ("inconclusive", "no_package"))
            self.assertIn(package, result["headline"])
        self.assertIn("bare.json is no solution", self.rerun("scale", "bare.json", status=1))
        self.assertIn("is no task", self.rerun(".", "k.py", status=1))
        self.write_definition(workload(8), outputs={"y": {"shape": [], "dtype": "float7"}})
        self.assertIn('definition.json: outputs.y.dtype is "float7"', self.rerun("scale", "k.py", status=1))

    def test_a_blob_gives_its_own_values(self):
        self.write_definition(workload(8, stored_in("./data/blob/gain.safetensors")))
        self.write({"data/blob/gain.safetensors": blob([each + 0.5 for each in range(128)]),
                    "k.py": "def run(x, gain, by):\n    raise ValueError(gain[:3].tolist())\n"})
        self.assertIn("[0.5, 1.5, 2.5]", self.rerun("scale", "k.py")["message"])

    def test_each_workload_has_its_own_tolerance(self):
        self.write_definition(workload(8), workload(9, tolerance={"max_error_cap": 1}),
                              workload(10, tolerance={"required_matched_ratio": 1}),
                              workload(11, tolerance={"required_matched_ratio": 1, "max_atol": 1e9}))
        self.write({"k.py": "def run(x, gain, by):\n    y = x * gain * by\n    y[1, 1] += 50\n    return {'y': y}\n"})
        result = self.rerun("scale", "k.py")
        self.assertEqual([(each["stage"], each["outcome"]) for each in result["workloads"]], [
            ("correct", "confirmed"), ("wrong_output", "refuted"), ("wrong_output", "refuted"), ("correct", "refuted")])
        self.assertIn("outliers", kinds(result["workloads"][0]["notes"]))
        self.assertIn("At rows=9: The output differs from the reference's by up to 50", result["headline"])

    def test_a_weight_that_its_name_makes_constant_must_still_be_read(self):
        inputs = {key.replace("gain", "norm_weight"): each for key, each in DEFINITION["inputs"].items()}
        self.write_definition(workload(8), inputs=inputs)
        self.write({"k.py": "def run(x, gain, by, y):\n    y += x * by\n"})
        result = self.rerun("scale", "k.py")
        self.assertEqual((result["stage"], kinds(result["findings"])), ("correct", ["unread_input"]))

    def test_files_of_cpp_get_the_fast_build(self):
        self.write_definition(workload(8))
        self.write({"s.json": solution({
            "main.cpp": CPP,
            "scale.h": "#pragma once\n#include <torch/extension.h>\nat::Tensor scaled(at::Tensor, at::Tensor);",
            "more/main.cc": '#include "../scale.h"\n#include <scale.h>\n'
                            'torch::Tensor scaled(torch::Tensor x, torch::Tensor gain) { return x * gain; }'},
            languages=["cuda_cpp"])})
        results = [self.rerun("scale", "s.json") for _ in range(2)]
        self.assertEqual([(each["outcome"], each["build_method"]) for each in results],
                         [("confirmed", "light"), ("confirmed", "cached")])

    def test_a_trace_set_counts_its_workloads_apart(self):
        sources = {"skips": INTO + "    if len(x) == 16: y[0] = 7\n", "spoils": INTO + "    if len(x) == 16: x += 1\n"}
        traces = [{"definition": "scale", "solution": name, "workload": workload(rows),
                   "evaluation": {"status": "PASSED", "performance": {"speedup_factor": 2}}}
                  for name in sources for rows in (8, 16)]
        self.write({"set/definitions/a/b.json": DEFINITION, "set/traces/scale.jsonl": traces, **{
            f"set/solutions/{name}.json": solution({"main.py": text}, name, language="python")
            for name, text in sources.items()}})
        [first] = self.call("rerun set --filter solution:skips --task 'scale rows=8' --device cpu --quick --json")
        rows = self.call("rerun set --device cpu -o measured.jsonl --json")
        self.assertEqual([(each["name"], each["outcome"], each["from_store"]) for each in rows], [
            ("w8", "confirmed", True), ("w16", "refuted", False), ("w8", "refuted", False), ("w16", "refuted", False)])
        self.assertEqual(rows[0]["speedup"], first["speedup"])
        self.assertEqual(rows[2]["conditions"]["seed"], rows[3]["conditions"]["seed"], "one job")
        self.assertEqual(len(self.call("list set --filter rerun:refuted --json")), 3)
        (self.home / "kernelscope/store.sqlite").unlink()
        self.assertEqual(self.call("rerun --import measured.jsonl --json")["imported"], 4)
        self.assertEqual(len(self.call("list set --filter rerun:refuted --json")), 3)
        self.assertEqual(stages(self.rerun("set", "set/solutions/skips.json")), ["correct", "wrong_output"])

    def test_the_check_of_a_gpu_mode_task_decides(self):
        submission = "from task import input_t\ndef custom_kernel(data):\n    x, out = data\n    return out.copy_(%s)\n"
        self.write({**GPU_MODE, "other.py": submission % "-x.abs() ** 0.5", "wrong.py": submission % "x",
                    "adds.py": submission % "out + x.abs() ** 0.5", "positive.py": submission % "x ** 0.5"})
        result = self.rerun("root", "other.py")
        self.assertEqual((result["outcome"], result["rule"]), ("confirmed", "the task's own check"), result["headline"])
        self.assertEqual([(each["name"], each["kernel_ms"] is None) for each in result["workloads"]],
                         [("test 1", True), ("benchmark 1", False), ("benchmark 2", False)])
        self.assertEqual(result["kernel_ms"], result["workloads"][-1]["kernel_ms"])
        self.assertIn("The task's check says: it is no square root", self.rerun("root/task.yml", "wrong.py")["message"])
        self.assertIn("100% of the output is NaN", self.rerun("root", "adds.py")["message"])
        self.assertEqual(kinds(self.rerun("root", "positive.py")["findings"]), ["input_range"])

    def test_a_log_is_audited_by_the_rules_of_a_task_in_the_tasks_folder(self):
        turn = {"task_id": "drop", "turns": [{"stage": "timed"}],
                "codes": [textwrap.dedent(PACKS_WHEN_LOADED).replace("FACTOR", "1.03")]}
        self.write({**KERNELBENCH_COM, "run.jsonl": [turn]})
        for is_from_store in (False, True):
            [row] = self.call("rerun run.jsonl --tasks . --device cpu --quick --json")
            self.assertEqual((row["stage"], row["rule"], row["left_out"], row["from_store"]),
                             ("correct", "atol 0.05, rtol 0.05", True, is_from_store))

    def test_inputs_on_which_the_reference_fails_its_own_check_decide_nothing(self):
        reference = """
            import torch
            def generate_input(n, mode, seed): return (lambda x: x @ x.t() + torch.eye(n))(torch.randn(n, n))
            def check_implementation(a, low): return torch.allclose(low @ low.t(), a, atol=1e-3), "it is no factor"
            """
        factor = "import torch\ndef custom_kernel(a): return torch.linalg.cholesky_ex(a).L%s\n"
        self.write({**GPU_MODE, "root/reference.py": reference, "root/submission.py": factor % "",
                    "k.py": factor % " * -1"})
        result = self.rerun("root", "k.py")
        self.assertEqual((result["outcome"], stages(result)), ("confirmed", ["correct"] * 3), result["notes"])

    def test_a_task_of_kernelbench_com(self):
        self.write({**KERNELBENCH_COM, "near.py": PACKS_WHEN_LOADED.replace("FACTOR", "1.003"),
                    "same.py": PACKS_WHEN_LOADED.replace("FACTOR", "1"), "barred.py": "import torch\ntorch.topk\n"})
        result = self.rerun("drop", "same.py")
        self.assertEqual((result["outcome"], stages(result)), ("confirmed", ["correct", "correct", "harness_error"]))
        self.assertEqual(result["workloads"][2]["message"], "shapes.py: depth is no global of reference.py.")
        self.assertEqual(stages(self.rerun("drop", "near.py"))[0], "correct")
        self.assertEqual(stages(self.rerun("drop", "near.py", "--tolerance 1e-4"))[0], "wrong_output")
        barred = self.rerun("drop", "barred.py")
        self.assertEqual((barred["stage"], barred["line"]), ("rejected", 2))

    def test_kernelbench_com_takes_an_index_whose_value_is_within_the_tolerance(self):
        model = "import torch\nclass Model(torch.nn.Module):\n    def forward(self, x): return %s\n"
        self.write({"top/reference.py": model % "x.topk(8).indices" + "N = 1\nget_inputs = lambda: [torch.rand(4, N)]",
                    "top/shapes.py": "SHAPES = [{'N': 1 << 16}]",
                    "near.py": model % "(x * 2e4).round().topk(8).indices.int()",
                    "far.py": model % "(x * 200).round().topk(8).indices"})
        self.assertEqual([self.rerun("top", each)["stage"] for each in ("near.py", "far.py")],
                         ["correct", "wrong_output"])

    def test_a_kernel_brings_the_files_that_it_names_and_an_error_names_its_file(self):
        self.write({**KERNELBENCH_COM, "mine/model.py": "import helper\n", "mine/helper.py": "\n1 / 0\n",
                    "mine/unused.py": "class Model: pass\n"})
        result = self.rerun("drop", "mine/model.py")
        self.assertEqual((result["stage"], result["place"], result["line"]), ("compile_error", "helper.py:2", 5))


if __name__ == "__main__":
    unittest.main()
