"""Times an audit of a log from a cold cache, beside KernelBench's evaluator on the same kernels."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter

TARGET = 3
# As KernelBench's scripts do it: all builds at once, then each evaluation in a new process, with their usual trials.
BUILD = "kernelbench.build_compile_cache(turn['codes'][0], build_dir=folder)"
EVALUATE = ("kernelbench.eval_kernel_against_ref(turn['reference'], turn['codes'][0], num_correct_trials=5, "
            "num_perf_trials=100, measure_performance=True, build_dir=folder).correctness")
STEP = ("import json, sys, time, torch\nfrom kernelbench import eval as kernelbench\nfolder = sys.argv[1]\n"
        "turn, started = json.load(open(folder + '/turn.json')), time.monotonic()\n"
        "print('\\n' + json.dumps([{}, time.monotonic() - started]))")


def time_ours(program, log):
    with tempfile.TemporaryDirectory() as home:
        started = time.monotonic()
        output = subprocess.check_output([program, "rerun", log, "--json"],
                                         env={**os.environ, "XDG_CACHE_HOME": home, "XDG_DATA_HOME": home})
        seconds = time.monotonic() - started
    print(f"Kernelscope: {seconds:.0f} s", dict(Counter(each["outcome"] for each in json.loads(output))), flush=True)
    return seconds


def time_kernelbench(checkout, turns):
    capability = subprocess.check_output(["nvidia-smi", "--id=0", "--query-gpu=compute_cap", "--format=csv,noheader"])
    environment = {**os.environ, "PYTHONPATH": f"{checkout}/src", "TORCH_CUDA_ARCH_LIST": capability.decode().strip()}

    def start(step, folder):
        return subprocess.Popen([sys.executable, "-c", STEP.format(step), folder], env=environment,
                                stdout=subprocess.PIPE)

    with tempfile.TemporaryDirectory() as home:
        folders = [tempfile.mkdtemp(dir=home) for _ in turns]
        for folder, turn in zip(folders, turns):
            with open(f"{folder}/turn.json", "w") as file:
                json.dump(turn, file)
        started = time.monotonic()
        for build in [start(BUILD, each) for each in folders]:
            build.communicate()
        building_s = time.monotonic() - started
        answers = [json.loads(([b"[false, 0]"] + start(EVALUATE, each).communicate()[0].splitlines())[-1])
                   for each in folders]
        seconds = time.monotonic() - started
    print(f"KernelBench: {seconds:.0f} s, of which {building_s:.0f} s building and "
          f"{sum(each for _, each in answers):.0f} s evaluating; {sum(each for each, _ in answers)} correct")
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", help="a kernel_env log, with references and one turn in each episode")
    parser.add_argument("kernelbench", help="a checkout of KernelBench")
    parser.add_argument("--program", default="build/bin/kernelscope")
    options = parser.parse_args()
    with open(options.log) as file:
        turns = list(map(json.loads, file))
    ours = time_ours(options.program, options.log)
    ratio = time_kernelbench(options.kernelbench, turns) / ours
    print(f"{ratio:.1f}× as fast")
    return 0 if ratio >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
