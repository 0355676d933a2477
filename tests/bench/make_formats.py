"""Writes a synthetic kernel_env log again in other shapes, and KernelZero logs. Every number is made up."""

import csv
import gzip
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from make_run import VOCABULARY, sample_histories

STAGES = {
    "timed": "correct", "format": "rejected", "compile": "compile_error", "runtime": "runtime_error",
    "correctness": "wrong_output",
}
TURN_FIELDS = {
    "stage": "stage", "correct": "correct", "speedup": "speedup", "kernel_time": "t_new_ms", "reward": "reward",
    "reference_time": "t_ref_ms", "tokens": "completion_tokens", "feedback": "feedback",
}
COMMON = {"task": "task_id", "stages": STAGES, "time_unit": "ms"}
MAPPINGS = {
    "nested.json": COMMON | {key: f"turns.*.{name}" for key, name in TURN_FIELDS.items()} | {
        "turns": "turns.*", "reply": "completions.*"},
    "flat.json": COMMON | TURN_FIELDS | {"group_by": "episode_id", "order_by": "turn", "reply": "reply"},
}
WORDS_OF_REASONING = 2_900


def turn_records(log: Path) -> Iterator[dict[str, Any]]:
    with log.open() as lines:
        for episode in map(json.loads, lines):
            for number, (turn, reply) in enumerate(zip(episode["turns"], episode["completions"])):
                yield {key: episode[key] for key in ("task_id", "episode_id")} | turn | {"turn": number, "reply": reply}


def write_shapes(log: Path) -> None:
    """Beside the log: itself compressed, as an array, with a line for each turn, and as a table; and their mappings."""
    folder = log.parent
    for name, mapping in MAPPINGS.items():
        (folder / name).write_text(json.dumps(mapping))
    with log.open("rb") as lines, gzip.open(folder / "run.gz", "wb", 1) as packed, (folder / "array").open("wb") as out:
        for index, line in enumerate(lines):
            packed.write(line)
            out.write((b"," if index else b"[\n") + line)
        out.write(b"]\n")
    with (folder / "turns.jsonl").open("w") as flat, (folder / "turns.csv").open("w", newline="") as table:
        rows = csv.writer(table)
        for index, record in enumerate(turn_records(log)):
            print(json.dumps(record), file=flat)
            rows.writerows([record.values()] if index else [record.keys(), record.values()])


def write_turn_files(folder: Path, pattern: str, tasks: int, rounds: int) -> None:
    rng = random.Random(1)
    for task in range(tasks):
        for number in range(rounds):
            file = folder / pattern.format(task=task, round=number)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps({"passed": rng.random() < 0.6, "speedup": 2 ** rng.gauss(0, 1)}))


def write_short_rows(folder: Path, count: int) -> None:
    """The same turns, eight to an episode, as short.csv and short.jsonl; and an episode each, as samples.csv."""
    rng = random.Random(1)
    with ((folder / "short.csv").open("w") as table, (folder / "short.jsonl").open("w") as lines,
          (folder / "samples.csv").open("w") as samples):
        print("task,sample,correct,speedup", file=samples)
        print("task,episode,turn,correct,speedup", file=table)
        for index in range(count):
            row = {"task": f"task_{index // 4000}", "episode": index // 8, "turn": index % 8,
                   "correct": rng.random() < 0.6, "speedup": round(2 ** rng.gauss(0, 1), 3)}
            print(*row.values(), sep=",", file=table)
            print(json.dumps(row), file=lines)
            print(row["task"], index % 4000, row["correct"], row["speedup"], sep=",", file=samples)


def write_giants(folder: Path) -> list[Path]:
    """An episode whose kernels have a line of 10 MB, and one of 200 MB."""
    rng = random.Random(1)
    line, other = (f"w = {rng.choices(range(10_000, 100_000), k=1_430_000)}" for _ in range(2))
    episodes = {
        "long-line.jsonl": {"codes": [line, line[:5_000_000] + "7" + line[5_000_000:], other]},
        "long-episode.jsonl": {"codes": list("abc"), "reasoning": ["", "one tile\n" * 10**7, "more word " * 10**7]},
    }
    turns = [{"stage": "timed", "speedup": 1.5}] * 3
    for name, texts in episodes.items():
        (folder / name).write_text(json.dumps({"task_id": "giant", "reference": "pass", "turns": turns} | texts))
    return [folder / name for name in episodes]


def write_kernel_zero(log: Path, sft: Path, count: int) -> None:
    rng = random.Random(1)
    codes = [code for history in sample_histories() for code in history]
    with log.open("w") as lines, sft.open("w") as rows:
        for index in range(count):
            reasoning = " ".join(rng.choices(VOCABULARY, k=WORDS_OF_REASONING)).strip()
            answer = f"```python\n{rng.choice(codes)}\n```"
            module = f"# module {index}\n{rng.choice(codes)}"
            result = {"formated": True, "compiled": True, "passed": True, "msg": {"speedup": 2 ** rng.gauss(0, 1)}}
            print(json.dumps({"index": index, "module": module, "ops": ["torch.add"], "result": result,
                              "response": {"reasoning": reasoning, "answer": answer}}), file=lines)
            row = {"index": index, "instruction": module, "output": f"<think>{reasoning}</think>\n{answer}"}
            print("," if index else "[", json.dumps(row), file=rows)
        print("]", file=rows)
