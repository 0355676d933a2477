"""Which calls count, for a model whose time includes the host's."""

import unittest

import search_path  # noqa: F401
from runner_client import value_in_harness


def samples(reference_ms, kernel_ms):
    return value_in_harness(f"""
        from types import SimpleNamespace as Fields
        from harness.timing.timing import SIDES, fastest_of_groups, times_of
        pairs = [Fields(reference=Fields(stream_ms=a), kernel=Fields(stream_ms=b))
                 for a, b in zip({reference_ms}, {kernel_ms})]
        value = [times_of(fastest_of_groups(pairs, side), side) for side in SIDES]""")


class TimingTest(unittest.TestCase):
    def test_load_for_most_of_the_time_moves_neither_side(self):
        self.assertEqual(samples([3] * 800 + [2] * 100, [1] * 100 + [5] * 800), [[2] * 30, [1] * 30])

    def test_one_lucky_call_is_one_sample(self):
        _, kernel = samples([2] * 900, [0.5] + [1] * 899)
        self.assertEqual(sorted(kernel), [0.5] + [1] * 29)

    def test_few_calls_all_count(self):
        self.assertEqual(samples([2, 3, 4], [7, 6, 5]), [[2, 3, 4], [7, 6, 5]])


if __name__ == "__main__":
    unittest.main()
