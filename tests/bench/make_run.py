#!/usr/bin/env python3
"""Writes a synthetic kernel_env log of any size, with model-written kernels. Every number is made up."""

import argparse
import hashlib
import json
import random
from pathlib import Path
from typing import Any

SAMPLE = Path(__file__).resolve().parents[2] / "tests/data/synthetic.jsonl"
# Quotes, line breaks and non-ASCII signs need escapes in JSON, as real replies do.
VOCABULARY = (
    'the a so then each thread warp block loads stores "tile" row\n column bank register × barrier '
    "launch occupancy ≤ shuffle reduce vector stride fuse mask cache bandwidth"
).split(" ")
WORDS_IN_A_REPLY = 804
FAILURES = {
    "format": "Submission rejected: no class ModelNew",
    "compile": 'cuda.cu(41): error: identifier "lane" is undefined',
    "runtime": "RuntimeError: CUDA error: misaligned address",
    "timeout": "Evaluation timed out after 300 s",
    "correctness": "Output mismatch on trial 2 of 5: max abs error 0.38",
}


def sample_histories() -> list[list[str]]:
    episodes = map(json.loads, SAMPLE.read_text().splitlines())
    return [
        [reply.partition("```python\n")[2].removesuffix("```").strip() for reply in episode["completions"]]
        for episode in episodes
    ]


def make_episode(rng: random.Random, task: int, codes: list[str], prose: list[str]) -> dict[str, Any]:
    of_task = random.Random(task)
    floor_ms = of_task.uniform(0.05, 4)
    reference_ms = floor_ms * of_task.uniform(1.1, 8)
    turns, history = [], []
    for number, code in enumerate(codes, 1):
        stage = rng.choices(["timed", *FAILURES], [6, 1, 6, 4, 1, 6])[0]
        ms = max(floor_ms, reference_ms * 2 ** rng.gauss(0, 1.1)) if stage == "timed" else None
        speedup = reference_ms / ms if ms else None
        turns.append({
            "stage": stage, "correct": ms is not None, "speedup": speedup or 0.0, "reward": 0.3 if ms else 0.0,
            "feedback": FAILURES.get(stage, ""), "t_ref_ms": reference_ms if ms else None, "t_new_ms": ms,
            "t_min_ms": floor_ms, "bound": "memory", "ref_roofline_frac": floor_ms / reference_ms,
            "roofline_frac": floor_ms / ms if ms else None, "truncated": stage == "format",
            "completion_tokens": rng.randint(500, 4000), "gen_s": rng.uniform(8, 80), "step_s": rng.uniform(25, 65),
        })
        history.append({
            "turn": number, "stage": stage, "speedup": speedup, "roofline_violation": False,
            "gpu_id": None if stage == "format" else str(rng.randint(0, 7)),
            "eval_s": rng.uniform(10, 50), "queue_wait_s": rng.uniform(0, 3) ** 2,
            "code_sha": hashlib.sha1(code.encode()).hexdigest()[:12],
        })
    return {
        "task_id": f"level{task % 3 + 1}/{task // 3 + 1}_synthetic", "synthetic": True, "turns": turns,
        "completions": [f"{rng.choice(prose)}\n```python\n{code}\n```" for code in codes],
        "history": history, "episode_id": f"{rng.getrandbits(128):032x}",
    }


def write_run(path: Path, tasks: int, samples: int, seed: int = 1, with_replies: bool = True) -> None:
    rng = random.Random(seed)
    histories = sample_histories()
    prose = [" ".join(rng.choices(VOCABULARY, k=WORDS_IN_A_REPLY)) for _ in range(400)]
    with path.open("w") as log:
        for index in range(tasks * samples):
            episode = make_episode(rng, index % tasks, rng.choice(histories), prose)
            print(json.dumps(episode if with_replies else episode | {"completions": []}), file=log)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--tasks", type=int, default=250)
    parser.add_argument("--samples", type=int, default=128)
    arguments = parser.parse_args()
    write_run(arguments.output, arguments.tasks, arguments.samples)
