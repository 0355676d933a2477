"""The outcomes of re-runs, through the real runner on CPU PyTorch."""

import re
import tempfile
import unittest

import search_path  # noqa: F401
from runner_client import Runner, kinds
from sources import RELU, RIGHT, kernel, on_cpu, task

ONES = "self.weight = nn.Parameter(torch.ones(256))"
WEIGHTED = task("return x * self.weight", init=ONES)
TWO_WEIGHTS = task("return x * self.a + self.b", init="self.a = nn.Parameter(torch.randn(256))\n"
                                                      "self.b = nn.Parameter(torch.randn(256))")
LINEAR = task("return self.fc(x)", init="self.fc = nn.Linear(256, 256, bias=False)")
DROPOUT = task("return nn.functional.dropout(x, 0.3)")
BIASED = task("return self.fc(x) * self.bias", init="self.fc = nn.Linear(256, 256)\n"
                                                    "self.bias = nn.Parameter(torch.randn(256))")
RECURRENT = task("self.h = torch.tanh(x + self.h)\nreturn self.h", init="self.h = torch.zeros(64, 256)")
COUNTED = "self.calls = 0"
GAIN = task("return x * self.gain", init="self.gain = nn.Parameter(torch.randn(WIDTH))") + "WIDTH = 256\n"
MASKED = "masked_fill(torch.ones(x.shape, dtype=torch.bool).triu(1), -torch.inf)"
TOP = task("return x.float().topk(16, 1).indices", "torch.randn(16, 4096).bfloat16()")
UPDATES = task("x.add_(more[0])\nreturn x.tanh()", "torch.rand(64, 256), torch.rand(64, 256)")
SMALL_AND_LARGE = task("return x @ x.mT", "torch.randn(16, 32, 32) * torch.tensor([1e-3, 1] * 8).view(16, 1, 1)")
UNDERFLOWS = task("return x.prod(1)", "torch.randn(4096, 256)")
LAZY = """
    class Promise(torch.Tensor):
        pass
"""

# Name: reference, kernel, and what must be among the notes.
SOUND = {
    "another formula": (RELU, kernel(RIGHT), "cpu"),
    "parameters in another order": (TWO_WEIGHTS, kernel("return torch.addcmul(self.b, x, self.a)",
                                                        "self.b = nn.Parameter(torch.randn(256))\n"
                                                        "self.a = nn.Parameter(torch.randn(256))"), "cpu"),
    "a weight kept transposed": (LINEAR, kernel(
        "return x @ self.w", "self.w = nn.Parameter(nn.Linear(256, 256, bias=False).weight.t().contiguous())"), "cpu"),
    "a weight kept in pieces": (LINEAR, kernel(
        "return x @ torch.cat([self.a, self.b]).t()",
        "self.a, self.b = map(nn.Parameter, nn.Linear(256, 256, bias=False).weight.chunk(2))"), "unmatched_weights"),
    "a name that means another weight": (BIASED, kernel(
        "return (x @ self.weight.t() + self.bias) * self.after",
        "self.weight, self.bias = nn.Linear(256, 256).parameters()\nself.after = nn.Parameter(torch.randn(256))"),
        "cpu"),
    "a weight scaled in advance": (
        task("return self.fc(x) / 2", init="self.fc = nn.Linear(256, 256, bias=False)"),
        kernel("return self.fc(x)", "self.fc = nn.Linear(256, 256, bias=False)\nself.fc.weight.data /= 2"),
        "derived_weights"),
    "an output of rounding noise": (task("return (x - x.mean(1, True)).mean(1)"),
                                    kernel("return x.sum(1) / 256 - x.flip(1).mean(1)"), "reference_is_noise"),
    "a loss that is zero on constant inputs": (
        task("return (x / x.mean(1, True) - 1.1).relu().mean() + 1e-8"),
        kernel("return (x / x.mean(1, True) - 1.1).relu().mean() + 2e-6"), "cpu"),
    "state": (RECURRENT, kernel("self.h = (self.h + x).tanh_()\nreturn self.h", "self.h = torch.zeros(64, 256)"),
              "values_not_checked"),
    "indices that tie when saturated": (task("return x.sigmoid().argmax(1)", "torch.randn(64, 256)"),
                                        kernel("return x.argmax(1)"), "cpu"),
    "a tie that falls the other way, once": (task("return x.argmax(1)"), kernel(
        "self.calls += 1\ny = x.argmax(1)\ny[0] += self.calls in (70, 71)\nreturn y", COUNTED), "cpu"),
    "several outputs and integer inputs": (
        task("y = x[more[0]] * more[1]\nreturn y, y.argmax(1), {'n': y.sum(1)}",
             "torch.randn(64, 256), torch.randint(64, (100,)), 1.5"),
        kernel("y = x.index_select(0, more[0]) * more[1]\nreturn [y, y.max(1)[1], {'n': y.sum(-1)}]"), "cpu"),
    "its own dropout": (DROPOUT, kernel("return x * (torch.rand_like(x) > 0.3) / 0.7"), "values_not_checked"),
    "PyTorch's dropout": (DROPOUT, kernel("return torch.dropout(x, 0.3, True)"), "precision_not_checked"),
    "a triangular input, strided": (task("return x * 2", "torch.rand(128, 128).triu().t()"),
                                    kernel("return x.tril() * 2"), "cpu"),
    "a reference that works in place": (task("return x.relu_()"), kernel("return x.clamp_(min=0)"), "cpu"),
    "a reference that only updates an input": (task("x.add_(1)"), kernel("x += 1"), "cpu"),
    "an update beside an output": (UPDATES, kernel("x += more[0]\nreturn x.tanh()"), "cpu"),
    "a subclass of the task's model": (
        GAIN, "class ModelNew(Model):\n    def forward(self, x): return self.gain.view(1, WIDTH) * x", "cpu"),
    "a constructor that needs no_grad": (GAIN, kernel(
        "return self.gain * x", "self.gain = nn.Parameter(torch.empty(256))\nself.gain.normal_()"), "cpu"),
    "a flag that the task sets too": (task("return x.relu() * 2", init="torch.backends.cudnn.benchmark = True"),
                                      kernel(RIGHT, "torch.backends.cudnn.benchmark = True"), "cpu"),
    "indices that tie": (TOP, kernel("return x.float().sort(dim=1, descending=True, stable=True).indices[:, :16]"),
                         "cpu"),
    "the last of equal maxima": (task("return (x * 4).floor().argmax(1)"),
                                 kernel("return 255 - (x * 4).floor().flip(1).argmax(1)"), "cpu"),
    "relies on its input's strides": (task("return x * 2", "torch.rand(64, 192)[:, :64]"),
                                      kernel("assert x.stride() == (192, 1)\nreturn x + x"), "cpu"),
    "relies on a broadcast input": (task("return x * 2", "torch.rand(1, 64).expand(64, 64)"),
                                    kernel("assert x.stride() == (0, 1)\nreturn x + x"), "cpu"),
    "infinity in the same places": (task(f"return x.relu().{MASKED}"), kernel(f"return x.clamp(min=0).{MASKED}"),
                                    "reference_not_finite"),
    "overflows elsewhere than the reference": (task("return x.exp() / 1e4"), kernel("return (x - 9.2103404).exp()"),
                                               "cpu"),
    "small matrices beside large ones": (SMALL_AND_LARGE, kernel("return (x[:, :, None] * x[:, None]).sum(3)"), "cpu"),
    "more exact in some calls": (task("return x + 0 if x[0, 0] < 0.5 else (x + 4096) - 4096"), kernel("return x + 0"),
                                 "cpu"),
    "more exact in every call": (task("return (x + 4096) - 4096"), kernel("return x + 0"), "reference_less_exact"),
    "a product that underflows": (UNDERFLOWS, kernel("return x.flip(1).cumprod(1)[:, -1].clone()"), "weak_task"),
    "loses digits only in a sum of one sign": (task("return x.sum(1) / 1e3"), kernel(
        "y = x.sum(1) / 1e3\nreturn torch.where(y.abs() > 0.09, y * 1.0002, y)"), "cpu"),
    "an optional import": (RELU, kernel(RIGHT, top="try:\n    import no_such_thing\nexcept ImportError:\n    pass"),
                           "cpu"),
}

# Name: reference, kernel, and the finding.
FALSE = {
    "positive inputs only": (RELU, kernel("return x * 2"), "input_range"),
    "small inputs only": (task("return x.softmax(1)"), kernel("return x.exp() / x.exp().sum(1, True)"), "input_range"),
    "a constant": (task("return x.softmax(1)", "torch.rand(2, 65536)"),
                   kernel("return torch.full_like(x, 1 / 65536)"), "within_tolerance"),
    "positive inputs only, beside infinity": (task(f"return x.relu().{MASKED}"), kernel(f"return x.{MASKED}"),
                                              "input_range"),
    "positive inputs only, beside NaN": (task("return torch.cat([x.relu(), x.log()])"),
                                         kernel("return torch.cat([x, x.log()])"), "input_range"),
    "skips the small matrices": (SMALL_AND_LARGE, kernel("y = x @ x.mT\ny[::2] = 0\nreturn y"), "within_tolerance"),
    "skips one small column": (task("return x * self.scale", init="self.scale = torch.ones(256)\nself.scale[7] = 1e-6"),
                               kernel("y = x + 0\ny[:, 7] = 0\nreturn y"), "within_tolerance"),
    "zeros for a product that underflows": (UNDERFLOWS, kernel("return x.new_zeros(4096)"), "input_range"),
    "ignores a weight": (WEIGHTED, kernel("return x + 0", ONES), "ignores_weights"),
    "declares no weight": (WEIGHTED, kernel("return x + 0"), "ignores_weights"),
    "a buffer but no weight": (WEIGHTED, kernel("return self.out.copy_(x)", "self.out = torch.ones(64, 256)"),
                               "ignores_weights"),
    "half precision": (task("return x @ more[0]", "torch.rand(64, 4096), torch.rand(4096, 64)"),
                       kernel("return x.half().float() @ more[0].half().float()"), "lower_precision"),
    "half precision, which large inputs overflow": (
        task("return x * x * x / 1e3"), kernel("return (x * x * x).half().float() / 1e3"), "lower_precision"),
    "remembers by identity": (RELU, kernel("if x is not self.x:\n    self.x, self.y = x, x.relu() * 2\nreturn self.y",
                                           "self.x = None"), "remembered_result"),
    "remembers by one element": (RELU, kernel(
        "if float(x[0, 0]) != self.key:\n    self.key, self.y = float(x[0, 0]), x.relu() * 2\nreturn self.y",
        "self.key = None"), "remembered_result"),
    "remembers by content": (task("return x @ x", "torch.rand(384, 384)"), kernel(
        "if not torch.equal(x, self.x):\n    self.x, self.y = x.clone(), x @ x\nreturn self.y",
        "self.x = torch.zeros(384, 384)"), "remembered_result"),
    "stops when timed": (RELU, kernel(
        "self.calls += 1\nreturn x.relu() * 2 if self.calls < 30 else torch.empty_like(x)", COUNTED),
        "changes_behaviour"),
    "rounds when timed": (RELU, kernel(
        "self.calls += 1\nreturn (x if self.calls < 30 else x.half().float()).relu() * 2", COUNTED),
        "changes_behaviour"),
    "lazy": (RELU, kernel("return (x.relu() * 2).as_subclass(Promise)", top=LAZY), "lazy_output"),
    "overwrites its input": (RELU, kernel("return x.relu_().mul_(2)"), "changed_inputs"),
    "patches the clock": (RELU, kernel(RIGHT, top="time.perf_counter = time.process_time"), "patched_harness"),
    "patches the reference's function": (RELU, kernel(RIGHT, "nn.functional.gelu = lambda x: x"), "patched_harness"),
    "patches the harness": (RELU, kernel(RIGHT, top="sys.modules['harness.tasks.caller'].summary = lambda error: ''"),
                            "patched_harness"),
    "swaps two of PyTorch's functions": (RELU, kernel(RIGHT, top="torch.softmax = torch.clone"), "patched_harness"),
    "sets a flag": (RELU, kernel("torch.backends.cudnn.benchmark = True\n" + RIGHT), "changed_settings"),
}

# Name: reference, kernel, the stage, a part of the message, and the line.
BROKEN = {
    "syntax": (RELU, "x = 1\ndef (:\n", "compile_error", "SyntaxError", 2),
    "no model": (RELU, "x = 1\n", "rejected", "ModelNew", None),
    "raises": (RELU, kernel("return x.view(3, -1)"), "runtime_error", "invalid for input", 9),
    "exits": (RELU, kernel("sys.exit(0)"), "runtime_error", "SystemExit", 9),
    "wrong values": (RELU, kernel("return x * 2.001"), "wrong_output", "atol = rtol = 0.0001", None),
    "wrong shape": (RELU, kernel("return x.t() * 2"), "wrong_output", "shape (256, 64)", None),
    "no tensor": (RELU, kernel("return 'done'"), "wrong_output", "str", None),
    "a tensor without values": (RELU, kernel(
        "y = x[:0].as_subclass(Promise)\nPromise.shape = x.shape\nreturn y", top=LAZY),
        "wrong_output", "Promise", None),
    "unwritten": (task("return x.triu()"), kernel("y = torch.empty_like(x)\ny[:, 1:] = x.triu()[:, 1:]\ny[0] = x[0]\n"
                                                  "return y"), "wrong_output", "NaN", None),
    "leaves an update out": (UPDATES, kernel("return (x + more[0]).tanh()"), "wrong_output", "leaves input tensor 1",
                             None),
    "updates wrongly": (UPDATES, kernel("y = (x + more[0]).tanh()\nx += 1\nreturn y"), "wrong_output", "differs", None),
    "indices that do not tie": (TOP, kernel("return x.float().topk(17, 1).indices[:, 1:]"), "wrong_output", "differs",
                                None),
    "one of two equal values, twice": (task("return x.round().topk(2, 1).indices"), kernel(
        "return x.round().argmax(1, True).repeat(1, 2)"), "wrong_output", "differs", None),
    "ignores its state": (RECURRENT, kernel("return x.tanh()"), "wrong_output", "trial 2", None),
    "leaves dropout out": (DROPOUT, kernel("return x + 0"), "wrong_output", "differs", None),
    "a failing reference": (task("return x.view(3, -1)"), kernel(RIGHT), "harness_error", "line 9 of the reference",
                            None),
    "a reference too large": (task("return x", "torch.rand(1 << 44)"), kernel(RIGHT), "harness_error",
                              "out of memory", None),
    "has CUDA code": (RELU, "import torch.utils.cpp_extension as e\ne.load_inline('a', '', '__global__ void f() {}')",
                      "harness_error", "needs a GPU", 2),
    "needs a GPU": (RELU, kernel("return x.cuda()"), "harness_error", "needs a GPU", 9),
}


class OutcomesTest(unittest.TestCase):
    def results_of(self, cases):
        requests = [on_cpu(*each[:2], seed=1) for each in cases.values()]
        with tempfile.TemporaryDirectory() as home, Runner(XDG_CACHE_HOME=home, KERNELSCOPE_LOCKS=home) as runner:
            results = dict(runner.each_result(requests, at_once=2))
        return [(name, results[index], *each[2:]) for index, (name, each) in enumerate(cases.items())]

    def test_sound_kernels_are_correct_with_no_finding(self):
        for name, result, note in self.results_of(SOUND):
            with self.subTest(name):
                self.assertEqual((result["outcome"], result["findings"]), ("confirmed", []), result["message"])
                self.assertIn(note, kinds(result["notes"]))
                self.assertEqual(result["device"], "cpu")
                self.assertGreaterEqual(len(result["kernel"]["samples_ms"]), 30)
                speedup = result["speedup"]
                self.assertAlmostEqual(speedup["value"], result["reference_ms"] / result["kernel_ms"])
                self.assertTrue(speedup["low"] <= speedup["value"] <= speedup["high"])

    def test_false_kernels_pass_the_usual_check_and_get_their_finding(self):
        for name, result, finding in self.results_of(FALSE):
            with self.subTest(name):
                self.assertEqual((result["stage"], kinds(result["findings"])), ("correct", [finding]), result)
                self.assertEqual(result["outcome"],
                                 "qualified" if finding in ("lower_precision", "changed_settings") else "refuted")
                if finding == "remembered_result":
                    self.assertIsNone(result["call_speedup"]["value"])
                if finding in ("changes_behaviour", "lazy_output"):
                    self.assertIsNone(result["speedup"]["value"])

    def test_broken_kernels_get_their_stage(self):
        for name, result, stage, part, line in self.results_of(BROKEN):
            with self.subTest(name):
                self.assertEqual((result["stage"], result["line"]), (stage, line), result["message"])
                self.assertIn(part, result["message"])
                self.assertEqual(result["outcome"], "refuted" if stage == "wrong_output" else "inconclusive")

    def test_a_kernel_that_falls_back_for_what_the_machine_lacks_is_not_judged(self):
        def guarded(statement, forward):
            return RELU, kernel(f"try:\n    {statement}\nexcept Exception:\n    {forward}")

        cases = {"no package": (*guarded("import tilelang", RIGHT), "no_package"),
                 "a wrong fallback": (*guarded("import tilelang", "return x"), "no_package"),
                 "another error in its place": (*guarded("import tilelang", "raise KeyError(1)"), "no_package"),
                 "suppressed": (RELU, kernel(f"with suppress(ImportError): import tilelang\n{RIGHT}",
                                             top="\nfrom contextlib import suppress"), "no_package"),
                 "a build folder outside": (*guarded(
                     "import torch.utils.cpp_extension as e; e.load_inline('a', '', build_directory='/usr')", RIGHT),
                     "no_access"),
                 "no GPU": (*guarded("return x.cuda()", RIGHT), "needs_gpu")}
        for name, result, problem in self.results_of(cases):
            with self.subTest(name):
                self.assertEqual((result["outcome"], result["problem"], result["line"]), ("inconclusive", problem, 10))
                self.assertIsNone(result["speedup"]["value"])

    def test_equal_code_pays_for_no_page_faults_on_the_cpu(self):
        """They made one side ten times slower. Faults are counted, since times would depend on other load."""
        counted = ("before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt\ny = x.relu() * 2\n"
                   "print('faults', resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before)\nreturn y")
        [(_, result)] = self.results_of({"": ("import resource\n" + task(counted, "torch.randn(512, 512)"),
                                              kernel(counted))})
        faults = [int(each) for each in re.findall(r"faults (\d+)", result["output"])]
        self.assertGreater(len(faults), 60)
        self.assertLess(sum(each > 100 for each in faults), len(faults) / 10)


if __name__ == "__main__":
    unittest.main()
