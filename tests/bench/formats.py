"""Measures mapped reading, how each way of reading scales, and the export of a training set."""

import json
import math
import os
import shutil
import statistics
import sys
import threading
from contextlib import suppress
from pathlib import Path

from make_formats import write_kernel_zero, write_shapes, write_short_rows, write_turn_files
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


def median_of(build: Path, folder: Path, arguments: list[str], rounds: int) -> Measured:
    runs = [measure([build / "bin/kernelscope", *arguments], folder) for _ in range(rounds + 1)][1:]
    return Measured(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs), runs[0].answer)


def propose_and_open(build: Path, folder: Path, log: str, turns: int, rounds: int) -> tuple[Measured, Measured]:
    proposal = median_of(build, folder, ["mapping", log], rounds)
    (folder / "proposed.json").write_text(json.dumps(proposal.answer))
    opened = median_of(build, folder, ["summary", log, "--json", "--mapping", "proposed.json"], rounds)
    if opened.answer["turns"] != turns:
        sys.exit(f"{log} opens with {opened.answer['turns']} turns")
    print(f"{opened.seconds:>8.3g} s {opened.megabytes:>6.0f} MB  {log}, proposed in {proposal.seconds:.2g} s")
    return proposal, opened


def bench_small_records(build: Path, folder: Path, rounds: int) -> list[bool]:
    folder.mkdir()
    write_turn_files(folder, "nested/task_{task}/round_{round}/result.json", 10_000, 10)
    write_turn_files(folder, "flat/task_{task}_round_{round}.json", 10_000, 10)
    write_short_rows(folder, 1_000_000)
    os.sync()
    folders = [propose_and_open(build, folder, log, 100_000, rounds) for log in ("nested", "flat")]
    table, lines, samples = (propose_and_open(build, folder, log, 1_000_000, rounds)
                             for log in ("short.csv", "short.jsonl", "samples.csv"))
    table_megabytes, samples_megabytes = ((folder / log).stat().st_size / 1e6 for log in ("short.csv", "samples.csv"))
    shutil.rmtree(folder)
    return [
        report("folder of 100,000 files", max(opened.seconds for _, opened in folders), "s", 5),
        report("proposal, small records", max(proposal.seconds for proposal, _ in [*folders, table, lines]), "s", 1),
        report("short CSV rows against JSONL", table[1].seconds / lines[1].seconds, "x", 3),
        report("short CSV turns, memory over file", table[1].megabytes / table_megabytes, "x", 2),
        report("short CSV episodes, memory over file", samples[1].megabytes / samples_megabytes, "x", 2),
    ]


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
    results = {"proposal": median_of(build, folder, ["mapping", "turns.csv"], rounds)}
    table_megabytes = (folder / "turns.csv").stat().st_size / 1e6
    shutil.rmtree(folder)
    for name, own in runs.items():
        if any(own[0].answer[key] != runs["built-in reader"][0].answer[key] for key in ("funnel", "speedup", "turns")):
            sys.exit(f"{name} disagrees with the built-in reader")
        result = Measured(statistics.median(run.seconds for run in own[1:]), max(run.megabytes for run in own), None)
        print(f"{result.seconds:>8.3g} s {result.megabytes:>6.0f} MB  {name}")
        results[name] = result
    results["mapped CSV"].answer = {"file_megabytes": table_megabytes}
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
    table = large["mapped CSV"]
    return [
        report("mapped CSV against JSONL", table.seconds / large["mapped, a line for each turn"].seconds, "x", 3),
        report("mapped CSV, memory over file", table.megabytes / table.answer["file_megabytes"], "x", 2),
        report("proposal, long records", large["proposal"].seconds, "s", 1),
        report("mapped JSONL against built-in", mapped / large["built-in reader"].seconds, "x", 3),
        report("reading, time at ten times", max(large[name].seconds / small[name].seconds for name in READINGS),
               "x", MOST_GROWTH),
        report("reading, memory at ten times", max(large[name].megabytes / small[name].megabytes for name in READINGS),
               "x", MOST_GROWTH),
    ] + bench_small_records(build, folder / "small", rounds) + bench_training_set(build, folder / "dataset")
