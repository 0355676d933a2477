"""Writes a synthetic Liger-Kernel history, with 3,000 rows in each snapshot and rows as long as real ones."""

import csv
import itertools
import json
import random
import sys
from datetime import datetime, timedelta
from pathlib import Path

COLUMNS = ["kernel_name", "kernel_provider", "kernel_operation_mode", "metric_name", "metric_unit", "x_name", "x_label",
           "x_value", "y_value_50", "y_value_20", "y_value_80", "extra_benchmark_config_str", "gpu_name", "timestamp",
           "liger_version"]
KERNELS = [f"{family}_{number}" for family in ("rms_norm", "swiglu", "fused_linear_jsd", "dpo_loss", "embedding")
           for number in range(15)]
METRICS = [("forward", "speed", "ms"), ("backward", "speed", "ms"), ("full", "speed", "ms"), ("full", "memory", "MB")]
SIZES = [1024, 2048, 4096, 8192, 16384]
CONFIG = json.dumps({"B": 8, "T": 2048, "hidden_size": 4096, "intermediate_size": 11008, "dtype": "torch.bfloat16"})


def write_history(folder: Path, snapshots: int) -> int:
    """Every third kernel regresses at some snapshot, and every seventh snapshot has another GPU. Returns the bytes."""
    chance = random.Random(1)
    onsets = {kernel: chance.randrange(1, snapshots) for kernel in KERNELS[::3]}
    names = [f"{chance.getrandbits(28):07x}" + (f"-v0.{index}.0" if index % 10 == 0 else "")
             for index in range(snapshots)]
    for index, name in enumerate(names):
        gpu = "NVIDIA H200" if index % 7 == 3 else "NVIDIA H100 80GB HBM3"
        (folder / name).mkdir(parents=True)
        with (folder / name / "benchmark.csv").open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(COLUMNS)
            sweeps = itertools.product(KERNELS, METRICS, ["liger", "huggingface"])
            for second, (kernel, (mode, metric, unit), provider) in enumerate(sweeps):
                time = datetime(2025, 1, 1) + timedelta(days=index, seconds=second)
                factor = 2 if provider != "liger" else 1.3 if index >= onsets.get(kernel, snapshots) else 1
                for size in SIZES:
                    value = size / 1024 * factor * chance.uniform(0.98, 1.02)
                    writer.writerow([kernel, provider, mode, metric, unit, "H", "hidden size", size, value,
                                     value * 0.99, value * 1.01, CONFIG, gpu, time, f"0.{index // 10}.0"])
    (folder / "commits.txt").write_text("\n".join(names))
    (folder / "golden_commits.json").write_text(json.dumps({"default_commit": names[0][:7]}))
    return sum(path.stat().st_size for path in folder.glob("*/benchmark.csv"))


if __name__ == "__main__":
    write_history(Path(sys.argv[1]), snapshots=int(sys.argv[2]))
