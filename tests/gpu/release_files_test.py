"""Every file that a release has stored opens whole. Those in data/release-0.1 are as that release wrote them."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from runner_client import RUNNER

FILES = Path(__file__).resolve().parents[1] / "data/release-0.1"


class ReleaseFilesTest(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        (self.home / "kernelscope").mkdir()

    def call(self, *words):
        own = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "KERNELSCOPE_LOCKS"), str(self.home))
        return json.loads(subprocess.check_output([Path(RUNNER).with_name("kernelscope"), *words, "--json"], cwd=FILES,
                                                  env={**os.environ, **own}))

    def install(self, name):
        return Path(shutil.copy(FILES / name, self.home / "kernelscope"))

    def samples(self, query):
        return [each["sample"] for each in self.call("list", "run.jsonl", "--filter", query)]

    def assert_the_results_are_found(self):
        self.assertEqual((self.samples("rerun:passed"), self.samples("rerun:failed")), ([0], [3]))
        self.assertEqual((self.samples("rerun:refuted"), self.samples("rerun:qualified")), ([1], [2]))
        audit = self.call("summary", "run.jsonl")["audit"]
        self.assertEqual((audit["rerun"], audit["left_out"]), (4, 2))

    def test_the_store_is_read_as_it_is_and_upgraded_by_a_write(self):
        store = self.install("store.sqlite")
        self.assert_the_results_are_found()
        self.assertEqual(self.call("verdicts"), json.loads((FILES / "verdicts.json").read_text()))
        self.assertEqual(store.read_bytes(), (FILES / "store.sqlite").read_bytes())

        self.call("mark", "run.jsonl", "--task", "19", "--sample", "3", "--as", "unsure")
        self.assert_the_results_are_found()
        self.assertEqual([each["verdict"] for each in self.call("verdicts")["verdicts"]], ["genuine", "unsure"])
        self.assertEqual(self.call("rerun", "--import", "audit.jsonl"), {"imported": 0, "offered": 4})

    def test_an_exported_audit(self):
        self.assertEqual([each["stage"] for each in self.call("list", "audit.jsonl")],
                         ["correct", "wrong_output", "wrong_output", "runtime_error"])
        self.assertEqual(self.call("rerun", "--import", "audit.jsonl"), {"imported": 4, "offered": 4})
        self.assert_the_results_are_found()

    def test_exported_verdicts(self):
        self.assertEqual(self.call("verdicts", "--import", "verdicts.json"),
                         {"imported": 1, "offered": 1, "stay_removed": 0, "disputed": []})
        self.assertEqual(self.samples("verdict:genuine"), [0])

    def test_targets(self):
        stored = json.loads(self.install("targets.json").read_text())["targets"]
        for old, new in zip(stored, self.call("targets")["targets"], strict=True):
            self.assertEqual({key: new[key] for key in old}, old)

    def test_a_mapping(self):
        log = self.home / "own.csv"
        log.write_text("problem,correct,speedup\nrelu,true,2.5\n")
        self.assertEqual(self.call("list", log, "--mapping", "mapping.json")[0]["best_speedup"], 2.5)

    def test_a_baseline(self):
        log = self.home / "eval_results.json"
        log.write_text(json.dumps({"19": {"compiled": True, "correctness": True, "runtime": 0.5, "metadata": {}}}))
        [row] = self.call("list", log, "--baseline", "baseline.json", "--level", "1")
        self.assertEqual(row["reference_ms"],
                         json.loads((FILES / "baseline.json").read_text())["level1"]["19_ReLU.py"]["mean"])


if __name__ == "__main__":
    unittest.main()
