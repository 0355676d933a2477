"""Measures mapped reading, how each way of reading scales, and the export of a training set."""

import math
import os
import shutil
import statistics
import sys
import threading
from contextlib import suppress
from pathlib import Path

from make_formats import write_kernel_zero, write_shapes
from make_run import write_run
from measuring import Measured, measure, report

READINGS = {
    "built-in reader": ["run.jsonl"],
    "mapped, nested turns": ["run.jsonl", "--mapping", "nested.json"],
    "mapped, a line for each turn": ["turns.jsonl", "--mapping", "flat.json"],
    "mapped CSV": ["turns.csv", "--mapping", "flat.json"],
    "gzip": ["run.gz"],
    "JSON array": ["array"],
}
RECORDS = 43_000
# For ten times the input: about ten times, with room for the machine's noise.
MOST_GROWTH = 13


def read_every_way(build: Path, folder: Path, tasks: int, samples: int, rounds: int) -> dict[str, Measured]:
    folder.mkdir()
    write_run(folder / "run.jsonl", tasks, samples)
    write_shapes(folder / "run.jsonl")
    os.sync()
    print(f"{(folder / 'run.jsonl').stat().st_size / 1e6:.0f} MB:")
    runs: dict[str, list[Measured]] = {name: [] for name in READINGS}
    for _ in range(rounds + 1):
        for name, arguments in READINGS.items():
            runs[name].append(measure([build / "bin/kernelscope", "summary", "--json", *arguments], folder))
    shutil.rmtree(folder)
    results = {}
    for name, own in runs.items():
        if any(own[0].answer[key] != runs["built-in reader"][0].answer[key] for key in ("funnel", "speedup", "turns")):
            sys.exit(f"{name} disagrees with the built-in reader")
        result = Measured(statistics.median(run.seconds for run in own[1:]), max(run.megabytes for run in own), None)
        print(f"{result.seconds:>8.3g} s {result.megabytes:>6.0f} MB  {name}")
        results[name] = result
    return results


def export_with_memory(build: Path, folder: Path, options: list[str]) -> Measured:
    """Its memory is the sum of the highest peaks of Kernelscope and of DuckDB, which need not coincide."""
    peaks: dict[str, float] = {}
    done = threading.Event()
    family = {str(os.getpid())}

    def watch() -> None:
        while not done.wait(0.02):
            for file in Path("/proc").glob("[0-9]*/status"):
                with suppress(OSError, KeyError):  # It has just ended.
                    status = {key: value.split() for key, _, value in
                              (line.partition(":") for line in file.read_text().splitlines())}
                    if status["PPid"][0] in family:
                        family.add(file.parent.name)
                        name = status["Name"][0]
                        peaks[name] = max(peaks.get(name, 0), int(status["VmHWM"][0]) * 1024 / 1e6)

    threading.Thread(target=watch, daemon=True).start()
    stage = ["--stage", "s=source.jsonl", "--sft", "s=sft.json"]
    result = measure([build / "bin/kernelscope", "dataset", *stage, "-o", "set", "--json", *options], folder)
    done.set()
    reopened = measure([build / "bin/kernelscope", "summary", "set", "--json"], folder)
    shutil.rmtree(folder / "set")
    if not math.isclose(reopened.answer["speedup"]["mean"], result.answer["speedup"]["mean"]):
        sys.exit("the set opens with other numbers")
    result.megabytes = peaks["kernelscope"] + peaks["duckdb"]
    print(f"{result.seconds:>8.3g} s {result.megabytes:>6.0f} MB  {result.answer['record_count']} records in "
          f"{len(result.answer['shards'])} shards, which open in {reopened.seconds:.3g} s")
    return result


def bench_training_set(build: Path, folder: Path) -> list[bool]:
    if not shutil.which("duckdb"):
        return [report("training set, peak memory", math.nan, "MB", 1_000)]
    folder.mkdir()
    results = []
    for count in RECORDS // 10, RECORDS:
        write_kernel_zero(folder / "source.jsonl", folder / "sft.json", count)
        os.sync()
        print(f"a KernelZero log of {(folder / 'source.jsonl').stat().st_size / 1e6:.0f} MB, and its SFT file:")
        results.append(export_with_memory(build, folder, ["--expect", str(count)]))
    results.append(export_with_memory(build, folder, ["--shards", "1"]))
    shutil.rmtree(folder)
    return [
        report("training set, peak memory", max(result.megabytes for result in results), "MB", 1_000),
        report("training set, time at ten times", results[1].seconds / results[0].seconds, "x", MOST_GROWTH),
    ]


def bench_formats(build: Path, folder: Path, samples: int, rounds: int) -> list[bool]:
    small, large = (read_every_way(build, folder / "formats", tasks, samples, rounds) for tasks in (25, 250))
    mapped = max(large[name].seconds for name in ("mapped, nested turns", "mapped, a line for each turn"))
    return [
        report("mapped JSONL against built-in", mapped / large["built-in reader"].seconds, "x", 3),
        report("reading, time at ten times", max(large[name].seconds / small[name].seconds for name in READINGS),
               "x", MOST_GROWTH),
        report("reading, memory at ten times", max(large[name].megabytes / small[name].megabytes for name in READINGS),
               "x", MOST_GROWTH),
    ] + bench_training_set(build, folder / "dataset")
