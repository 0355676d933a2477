"""Structured values, unread inputs and other shapes, through the real runner on CPU PyTorch."""

import tempfile
import unittest

import search_path  # noqa: F401
from runner_client import Runner, kinds
from sources import kernel, on_cpu, task


def takes_width(source):
    return source.replace("__init__(self)", "__init__(self, WIDTH)").replace("return []", "return [WIDTH]")


KEPT = "(x * (torch.arange(256) < more[0][:, None])).sum(1)"
LENGTHS = task(f"return {KEPT}", "torch.rand(64, 256), torch.full((64,), 256)")
MEAN = task("return x.mean(1)")
OFFSETS = "torch.rand(64, 8), torch.arange(0, 65, 16)"
SEGMENTS = "torch.stack([x[a:b].sum(0) for a, b in zip(more[0], more[0][1:])])"
GAIN = "self.gain = torch.rand(WIDTH)"
SIZED = takes_width(task("return x * self.gain", "torch.rand(64, WIDTH)", GAIN)) + "WIDTH = 256\n"
WAVERS_AT_FEW_ROWS = "self.calls += len(x) < 8\nreturn x.mean(1) + (self.calls % 3 == 1)"

# Name: reference, kernel, the findings, and a part of the note `narrow`.
CASES = {
    "a scan cut short": (task("return x.cumprod(1)", "torch.rand(32, 1024)"), kernel(
        "return torch.cat([x[:, :256].cumprod(1), x[:, 256:] * 0], 1)"), ["input_range"], None),
    "takes a sample for the whole": (task("return x.std(1)", "torch.rand(4, 1 << 18)"),
                                     kernel("return x[:, :1 << 16].std(1)"), ["lower_precision", "input_range"], None),
    "lengths": (LENGTHS, kernel("return x.sum(1)"), ["unread_input"], None),
    "only the first length": (LENGTHS, kernel("return x[:, :more[0][0]].sum(1)"), ["input_range"], None),
    "a mask": (task("return x * more[0]", "torch.rand(64, 64), torch.ones(64, 64).triu().bool()"),
               kernel("return x.triu()"), ["unread_input"], None),
    "offsets": (task(f"return {SEGMENTS}", OFFSETS), kernel("return x.view(4, 16, 8).sum(1)"), ["unread_input"], None),
    "right only at times": (MEAN, kernel(WAVERS_AT_FEW_ROWS, "self.calls = 0"), ["race"], None),

    "reads its lengths": (LENGTHS, kernel(f"return {KEPT}"), [], None),
    "reads offsets but not their lengths": (
        task(f"return {SEGMENTS} / more[1][:, None]", OFFSETS + ", torch.full((4,), 16)"),
        kernel(f"return {SEGMENTS} / more[0].diff()[:, None]"), [], None),
    "reads another copy than the reference": (
        task("return x + 1", "*(lambda x: (x, x.t().contiguous()))(torch.rand(64, 32))"),
        kernel("return more[0].t() + 1"), [], "On"),
    "a variance in one pass": (task("return nn.functional.layer_norm(x, x.shape[1:], eps=1e-9)"), kernel(
        "mean = x.mean(1, True)\nreturn (x - mean) * ((x * x).mean(1, True) - mean * mean + 1e-9).rsqrt()"), [], None),
    "relies on symmetry": (task("return x.sum(0)", "(lambda x: x + x.t())(torch.rand(64, 64))"),
                           kernel("return x.sum(1)"), [], "On"),

    "overflows where all values are extreme": (task("return x.sum(1)", "torch.randn(64, 256)"), kernel(
        "return x.sum(1) / (x.std(1) > 0.01 * x.abs().mean(1))"), [], "It overflows on values that are all near"),
    "one width": (MEAN, kernel("return x.sum(1) / 256"), [], "On inputs of 64×161 its output is wrong"),
    "no wider": (MEAN, kernel("return x[:, :256].sum(1) / x.shape[1]"), [], "On inputs of 64×321"),
    "ignores strides": (MEAN, kernel("return x.as_strided(x.shape, (x.shape[1], 1)).mean(1)"), [], "transposed"),
    "crashes when unaligned": (MEAN, kernel("if x.data_ptr() % 16: os.abort()\nreturn x.mean(1)"), [], "one element"),
    "tunes itself at each shape": (MEAN, kernel(
        "is_new = len(x) not in self.seen\nself.seen.add(len(x))\nreturn x.mean(1) + is_new", "self.seen = {64}"),
        [], "7×256"),
    "one size of its weights": (SIZED, takes_width(kernel("return x * self.gain.view(256)", GAIN)), [], "WIDTH = 128"),
}


class DeeperTest(unittest.TestCase):
    def test_each_kernel_gets_its_findings_and_only_a_narrow_one_the_note(self):
        requests = [on_cpu(*each[:2], seed=1, tolerance=1e-2) for each in CASES.values()]
        with tempfile.TemporaryDirectory() as home, Runner(XDG_CACHE_HOME=home, KERNELSCOPE_LOCKS=home) as runner:
            results = dict(runner.each_result(requests, at_once=2))
        for index, (name, (_, _, findings, narrow)) in enumerate(CASES.items()):
            with self.subTest(name):
                result = results[index]
                self.assertEqual((result["stage"], kinds(result["findings"])), ("correct", findings), result["message"])
                note = next((each["message"] for each in result["notes"] if each["kind"] == "narrow"), None)
                self.assertIn(narrow, note or "") if narrow else self.assertIsNone(note)


if __name__ == "__main__":
    unittest.main()
