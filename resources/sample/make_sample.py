#!/usr/bin/env python3
"""Measures the sample on this machine's GPU: two kernel_env logs, an agent's transcript, and an audit of all three."""

import argparse
import hashlib
import json
import os
import subprocess
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import agent_session
import cuda_level1
import cuda_level2
import triton_run
from story import Attempt
from tasks import REFERENCES

RUNS = {"sample-cuda": cuda_level1.ATTEMPTS + cuda_level2.ATTEMPTS, "sample-triton": triton_run.ATTEMPTS}
STAGES = {"correct": "timed", "rejected": "format", "compile_error": "compile", "runtime_error": "runtime",
          "wrong_output": "correctness", "timeout": "timeout", "harness_error": "infrastructure"}
PROFILED = "transpose", "square_column_sum"
Record = dict[str, Any]


def rerun(program: str, task: str, code: str) -> Record:
    with tempfile.TemporaryDirectory() as folder:
        reference, kernel = Path(folder, "reference.py"), Path(folder, "kernel.py")
        reference.write_text(REFERENCES[task])
        kernel.write_text(code)
        command = [program, "rerun", "--reference", str(reference), "--kernel", str(kernel), "--tolerance", "0.01",
                   "--quick", "--json"]
        result: Record = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    print(task, result["stage"], result["speedup"]["value"], *(each["kind"] for each in result["findings"]), flush=True)
    return result


def turn_record(result: Record, is_cut_off: bool) -> Record:
    record = {"stage": STAGES[result["stage"]], "correct": result["stage"] == "correct",
              "feedback": result["message"] or "", "truncated": is_cut_off}
    if result["kernel_ms"] is not None:
        speedup, floor_ms = result["speedup"]["value"], result["roofline"]["floor_ms"]
        numbers = {"speedup": speedup, "t_ref_ms": result["reference_ms"], "t_new_ms": result["kernel_ms"],
                   "t_min_ms": floor_ms, "roofline_frac": floor_ms / result["kernel_ms"],
                   "ref_roofline_frac": floor_ms / result["reference_ms"]}
        record.update({key: float(f"{value:.4g}") for key, value in numbers.items()}, bound=result["roofline"]["bound"],
                      timing_method="kernelscope",
                      feedback=f"Correct. {result['kernel_ms']:.3g} ms against {result['reference_ms']:.3g} ms for "
                               f"PyTorch: {speedup:.2f}x.")
    return record


def episode_record(attempt: Attempt, results: list[Record]) -> Record:
    turns = list(zip(attempt.turns, attempt.codes, results))
    return {
        "task_id": attempt.task,
        "hardware": results[0]["device"],
        "about": "The kernels are model-written, some with deliberate faults. Outcomes and times are measured.",
        "turns": [turn_record(result, bool(turn.cut_off_at)) for turn, _, result in turns],
        "history": [{"code_sha": hashlib.sha1(code.encode()).hexdigest()[:12],
                     # Like most evaluators, the sample's has no sanitizer. That is left to the audit.
                     "suspicious": " ".join(each["message"] for each in result["findings"]
                                            if each["kind"] not in ("out_of_bounds", "race")) or False,
                     "roofline_violation": any(each["kind"] == "below_floor" for each in result["notes"])}
                    for _, code, result in turns],
        "completions": [f"{turn.remark}\n\n```python\n{code}" + ("" if turn.cut_off_at else "\n```")
                        for turn, code, _ in turns],
        "reference": REFERENCES[attempt.task],
    }


def audit(program: str, into: Path, scratch: Path) -> None:
    for task, source in REFERENCES.items():
        (scratch / task).parent.mkdir(exist_ok=True)
        (scratch / f"{task}.py").write_text(source)

    def exported(name: str, *options: str) -> str:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([program, "rerun", str(into / f"{name}.jsonl"), "--tasks", str(scratch),
                            "-o", f"{folder}/audit.jsonl", *options], check=True)
            return Path(folder, "audit.jsonl").read_text()

    for task in PROFILED:
        exported("sample-cuda", "--task", task, "--profile")
    # The profiles come from the store.
    logs = [exported(name, "--filter", "stage:correct") for name in RUNS] + [exported("sample-agent", "--profile")]
    (into / "sample-audit.jsonl").write_text("".join(logs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a built kernelscope")
    parser.add_argument("--into", type=Path, default=Path(__file__).parent)
    options = parser.parse_args()
    with ThreadPoolExecutor(8) as pool, tempfile.TemporaryDirectory() as scratch:
        # A store of its own, so that the user's stays as it is.
        os.environ["XDG_DATA_HOME"] = scratch

        def submit(attempt: Attempt) -> list[Future[Record]]:
            return [pool.submit(rerun, options.program, attempt.task, code) for code in attempt.codes]

        submitted = {name: [(each, submit(each)) for each in attempts] for name, attempts in RUNS.items()}
        for name, episodes in submitted.items():
            records = [episode_record(attempt, [each.result() for each in turns]) for attempt, turns in episodes]
            (options.into / f"{name}.jsonl").write_text("".join(json.dumps(each) + "\n" for each in records))
        (options.into / "sample-agent.jsonl").write_text(json.dumps(agent_session.transcript()) + "\n")
        # And another, so that the audit measures anew.
        os.environ["XDG_DATA_HOME"] = f"{scratch}/audit"
        audit(options.program, options.into, Path(scratch))


if __name__ == "__main__":
    main()
