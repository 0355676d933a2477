"""kernelscope rerun, baseline and targets, on CPU PyTorch."""

import json
import tempfile
import unittest

from in_home import InHome
from runner_client import kinds
from sources import RELU, RIGHT, kernel, task

SOUND, FALSE, BROKEN = kernel(RIGHT), kernel("return x * 2"), "def (:"


def episode(task, codes, **more):
    turns = [{"stage": "timed", "speedup": 2 + number} for number in range(len(codes))]
    return json.dumps({"task_id": task, "turns": turns, "codes": codes, **more}) + "\n"


class CommandTest(InHome):
    def setUp(self):
        super().setUp()
        (self.home / "tasks").mkdir()
        for name, text in {"tasks/b.py": RELU, "sound.py": SOUND, "broken.py": BROKEN, "empty.py": "",
                           "run.jsonl": episode("a", [SOUND, FALSE], reference=RELU) + episode("b", [BROKEN])}.items():
            (self.home / name).write_text(text)

    def test_a_pair_of_files(self):
        result = self.call("rerun --reference tasks/b.py --kernel sound.py --device cpu --quick --seed 7 --json")
        self.assertEqual((result["stage"], result["device"], result["findings"]), ("correct", "cpu", []))
        self.assertEqual((result["build_s"], result["tolerance"], result["conditions"]["seed"]), (0, 1e-4, 7))
        self.assertAlmostEqual(result["speedup"]["value"], result["reference_ms"] / result["kernel_ms"])
        self.assertIn("Line 1: SyntaxError", self.call("rerun --reference tasks/b.py --kernel broken.py --device cpu"))

    def test_a_profile_is_given_on_request(self):
        arguments = "rerun run.jsonl --task a --turn 1 --device cpu --quick --json"
        self.assertNotIn("profile", self.call(arguments)[0])
        profile = self.call(f"{arguments} --profile")[0]["profile"]
        self.assertEqual([each["name"] for each in profile["reference"]], ["aten::relu", "aten::mul"])
        self.assertEqual((profile["version"], profile["kernel"][0]["start_ms"]), (1, 0))

    def test_a_run_and_what_it_leaves_in_the_store(self):
        rows = self.call("rerun run.jsonl --device cpu -o measured.jsonl --json")
        self.assertEqual([[each[key] for key in ("task", "sample", "turn", "stage", "refuted")] for each in rows],
                         [["a", 0, 1, "correct", False], ["a", 0, 2, "correct", True],
                          ["b", 0, 1, "harness_error", False]])
        self.assertEqual((rows[0]["tolerance"], rows[0]["logged_speedup"]), (1e-2, 2))
        self.assertEqual((kinds(rows[1]["findings"]), rows[2]["problem"]), (["input_range"], "no_reference"))
        self.assertEqual([each["task"] for each in self.call("list run.jsonl --filter rerun:refuted --json")], ["a"])

        [row] = self.call("rerun run.jsonl --task b --turn 1 --tasks tasks --device cpu --json")
        self.assertEqual((row["stage"], row["refuted"]), ("compile_error", False))
        [row] = self.call("rerun run.jsonl --filter a --best --device cpu --quick --json")
        self.assertEqual((row["turn"], row["from_store"]), (2, True))
        self.assertEqual(self.call("rerun run.jsonl --filter nothing --json"), [])

        [measured] = self.call("list measured.jsonl --json")
        self.assertEqual((measured["best_turn"], measured["best_speedup"]), (1, rows[0]["speedup"]["value"]))
        (self.home / "kernelscope/store.sqlite").unlink()
        self.assertEqual(self.call("rerun --import measured.jsonl --json"), {"imported": 2, "offered": 2})
        self.assertEqual([each["task"] for each in self.call("list run.jsonl --filter rerun:refuted --json")], ["a"])
        self.assertIn("never writes", self.call("rerun run.jsonl --device cpu -o run.jsonl", 1))

    def test_rules_decide_what_summary_review_and_dataset_count(self):
        flagged = kernel("torch.backends.cudnn.benchmark = True\n" + RIGHT)
        (self.home / "bare.jsonl").write_text(episode("b", [SOUND, flagged, FALSE]))
        rows = self.call("rerun bare.jsonl --tasks tasks --device cpu --json")
        self.assertEqual([(each["outcome"], each["refuted"], each["left_out"]) for each in rows],
                         [("confirmed", False, False), ("qualified", False, True), ("refuted", True, True)])
        self.assertRegex(rows[1]["headline"], "^Qualified on the CPU. Right, and .*, but it changes")
        self.assertEqual(rows[0]["call_speedup"], rows[0]["speedup"])

        def counted():
            audit = self.call("summary bare.jsonl --json")["audit"]
            output = tempfile.mkdtemp(dir=self.home)
            left_out = self.call(f"dataset bare.jsonl --all-turns --format jsonl -o {output} --json")["left_out"]
            self.assertEqual((left_out["refuted"], left_out["qualified"]), (audit["refuted"], audit["qualified"]))
            return audit["refuted"], audit["qualified"]

        self.assertEqual(counted(), (1, 1))
        self.assertEqual([each["outcome"] for each in self.call("review bare.jsonl --json")],
                         ["refuted", "qualified", "confirmed"])
        self.assertEqual(self.call("rules bare.jsonl --allow changed_settings,lower_precision --json"),
                         {"tolerance": 0.01, "precision": "task", "set_by": "user",
                          "allowed_means": ["lower_precision", "changed_settings"]})
        self.assertEqual(counted(), (1, 0))
        [row] = self.call("rerun bare.jsonl --task b --turn 1 --tasks tasks --device cpu --precision bf16 --json")
        self.assertIn("try", kinds(row["notes"]))
        self.call("rules bare.jsonl --tolerance 1e-3")
        self.assertEqual(counted(), (0, 0))
        self.assertIn("The log's rules", self.call("rules bare.jsonl --reset"))
        self.assertEqual(counted(), (1, 1))
        self.call("rules bare.jsonl --allow everything", 2)

    def test_a_logged_kernel_that_is_right_in_evaluation_mode_is_not_refuted(self):
        norm = "self.norm = nn.BatchNorm1d(256)"
        folded = kernel(
            "n = self.norm\nreturn (x - n.running_mean) / (n.running_var + n.eps).sqrt() * n.weight + n.bias", norm)
        (self.home / "tasks/norm.py").write_text(task("return self.norm(x)", init=norm))
        (self.home / "folded.py").write_text(folded)
        (self.home / "norm.jsonl").write_text(episode("norm", [folded, kernel("return x * 3", norm)]))
        rows = self.call("rerun norm.jsonl --tasks tasks --device cpu --json")
        self.assertEqual([(each["outcome"], each["left_out"]) for each in rows],
                         [("inconclusive", False), ("refuted", True)])
        self.assertIn("only in evaluation mode", rows[0]["headline"])
        pair = self.call("rerun --reference tasks/norm.py --kernel folded.py --device cpu --json")
        self.assertEqual(pair["outcome"], "refuted")

    def test_a_baseline(self):
        (self.home / "tasks/1_slow.py").write_text(task("time.sleep(0.01); return x"))
        (self.home / "tasks/2_bad.py").write_text(task("return x.nothing()"))
        self.assertIn("Give the level", self.call("baseline tasks -o times.json --device cpu", 1))
        slow, bad = self.call("baseline tasks -o times.json --level 3 --device cpu --json")["problems"]
        self.assertIn("nothing", bad["message"])
        times = json.loads((self.home / "times.json").read_text())["level3"]
        self.assertEqual((times["1_slow.py"]["mean"], times["2_bad.py"]), (slow["mean_ms"], None))
        self.assertGreaterEqual(times["1_slow.py"]["min"], 10)

    def test_targets(self):
        self.call("targets --save box --ssh me@box --slots 3")
        _, box = self.call("targets --target box --python py --save box --json")["targets"]
        self.assertEqual([box[key] for key in ("kind", "host", "slots", "python")], ["ssh", "me@box", 3, "py"])
        for flag, is_unconfined in (("--unconfined", True), ("--slots 2", True), ("--confined", False)):
            _, box = self.call(f"targets --target box {flag} --save box --json")["targets"]
            self.assertEqual(box["unconfined"], is_unconfined)
        self.assertEqual([each["name"] for each in self.call("targets --remove box --json")["targets"]], ["local"])
        self.assertIn("No target is named", self.call("rerun run.jsonl --target box", 1))
        self.assertRegex(self.call("targets --test --device cpu"), r"GPU +none\nPyTorch +\d.*\nRunner +\d")

    def test_what_is_missing_is_named(self):
        for line, cause in {"--reference tasks/b.py --kernel sound.py": "choose the CPU",
                            "--reference tasks/b.py --kernel sound.py --device cpu --python nopy": "Cannot start nopy",
                            "--reference gone.py --kernel sound.py": "gone.py",
                            "--reference tasks/b.py --kernel empty.py": "empty.py is empty",
                            "run.jsonl --task b --turn 1": "--tasks", "run.jsonl --task b --turn 2": "no turn 2",
                            "run.jsonl --tasks gone": "gone"}.items():
            self.assertIn(cause, self.call(f"rerun {line}", 1))

    def test_wrong_calls(self):
        for line in ("", "--kernel sound.py", "run.jsonl --reference tasks/b.py --kernel sound.py",
                     "run.jsonl --turn 1", "run.jsonl --device tpu", "run.jsonl --timeout 0",
                     "run.jsonl --precision fp8", "run.jsonl --slots 0", "run.jsonl --srun-options x",
                     "run.jsonl --import run.jsonl"):
            self.assertTrue(self.call(f"rerun {line}", 2))


if __name__ == "__main__":
    unittest.main()
