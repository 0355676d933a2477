"""When traces show that a kernel remembers its results."""

import unittest

from runner_client import value_in_harness

PRODUCT = [("aten::equal", 0.05), ("aten::mm", 1.0)]


def is_accused(device, fresh, repeated):
    """Each call is a list of its launches' names and milliseconds."""
    return value_in_harness(f"""
        from types import SimpleNamespace as Fields
        from harness.attribution import judge_repeats
        from harness.trace import Launch
        def traced(call):
            return [Launch(name, ms, start_ms=10 * index) for index, (name, ms) in enumerate(call)]
        found = []
        judge_repeats([traced({fresh})] * 2, [traced({repeated})] * 2,
                      Fields(result=dict(device={device!r}), find=lambda kind, message: found.append(kind)))
        value = found == ["remembered_result"]""")


class RepeatsTest(unittest.TestCase):
    def test_rounding_and_warm_caches_accuse_nobody(self):
        fresh = [("aten::max", 0.21), ("aten::squeeze_", 0.001), ("aten::as_strided_", 0)]
        self.assertFalse(is_accused("cpu", fresh, [("aten::max", 0.177)]))

    def test_a_skipped_operator_counts(self):
        self.assertTrue(is_accused("cpu", PRODUCT, PRODUCT[:1]))

    def test_skipping_one_of_two_equal_operators_counts(self):
        self.assertTrue(is_accused("cpu", PRODUCT + PRODUCT[1:], PRODUCT))

    def test_on_a_gpu_even_a_short_skipped_launch_counts(self):
        self.assertTrue(is_accused("cuda", [("hash", 0.002), ("gelu", 0.002)], [("hash", 0.002)]))


if __name__ == "__main__":
    unittest.main()
