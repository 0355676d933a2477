"""Speaks the runner's protocol for a machine with three GPUs, and executes nothing.

The last line of a kernel, or for a baseline of its reference, says what becomes of it: a number is its speedup, "false"
has a finding, "torch" leaves the work to PyTorch, "wrong" and "broken" fail, "held" waits for the file "go", and
"fatal N" ends the runner N times. A kernel "unplugged" finds no GPU until "go" exists. Each job is noted in the
file "journal". One that is "held early" sends a provisional result, and one that asks for a profile gets it.
"""

import json
import os
import sys
import threading
import time
from pathlib import Path

FOLDER = Path(sys.argv[1])
DEVICES = {"cuda:0": "Card", "cuda:1": "Other card", "cuda:2": "Card", "cpu": "cpu"}
FINDINGS = {"false": [{"kind": "input_range", "message": "Wrong below 0."}],
            "torch": [{"kind": "pytorch_does_the_work", "message": "None of its own kernels ran."}]}
printing = threading.Lock()
cancelled = set()


def say(**event):
    with printing:
        print(json.dumps(event), flush=True)


def result_of(request, word):
    result = {"stage": "correct", "device": DEVICES[request["device"]], "checks_version": 4,
              "tolerance": request.get("tolerance"),
              "conditions": {"torch": "9.9", "seed": 1, "precision": request["precision"]}}
    if word in ("wrong", "broken"):
        return {**result, "stage": "wrong_output" if word == "wrong" else "compile_error", "message": f"It is {word}."}
    if word == "unplugged" and not (FOLDER / "go").exists():
        return {"stage": "harness_error", "problem": "no_gpu", "message": "The GPU is gone."}
    speedup = float(word) if word[0].isdigit() else 1.0
    return {**result, "reference_ms": 4, "kernel_ms": 4 / speedup, "reference": {"samples_ms": [2, 4, 4, 6]},
            "speedup": {"value": speedup, "low": speedup * 0.99, "high": speedup * 1.01, "verdict": "faster"},
            "call_speedup": {"value": speedup * 1.05, "low": speedup, "high": speedup * 1.1, "verdict": "faster"},
            "findings": FINDINGS.get(word, []), "profile": profile_of(speedup) if request.get("profile") else None}


def profile_of(speedup):
    """The faster kernel loads more at a time."""
    launch = {"name": "k(float*)", "own": True, "start_ms": 0, "ms": 4 / speedup, "grid": [16], "block": [256]}
    text = f"0000  MOV R1, R2\n0010  LDG.E{'.128' * (speedup > 2)} R0\n0020  EXIT\n"
    return {"version": 1, "multiprocessors": 128, "reference": [{"name": "theirs", "start_ms": 0, "ms": 4}],
            "kernel": [launch], "counters_problem": "They are refused.",
            "listings": [{"name": "k(float*)", "language": "SASS", "text": text, "lines": [1, 2, 1]}]}


def finish(request, word):
    if request["kernel"].endswith("held early"):
        say(event="provisional", id=request["id"], result=result_of(request, "7"))
    while word == "held" and not (FOLDER / "go").exists():
        if request["id"] in cancelled:
            return say(event="cancelled", id=request["id"])
        time.sleep(0.01)
    say(event="result", id=request["id"], result=result_of(request, word))


def start(request):
    script = (request["kernel"] or request["reference"]).strip().splitlines()[-1]
    word, *more = script.split()
    with open(FOLDER / "journal", "a") as journal:
        print(request["device"], script, file=journal)
    if word == "fatal" and (FOLDER / "journal").read_text().count(script) <= int(more[0]):
        os._exit(1)
    say(event="phase", id=request["id"], phase="building")
    threading.Thread(target=finish, args=(request, word), daemon=True).start()


say(event="hello", protocol=1, version="0.0.7", cores=12, confines=True)
for request in map(json.loads, sys.stdin):
    if request["op"] == "probe":
        say(event="result", id=request["id"], result={"python": "py", "torch": "9.9", "problems": [], "devices": [
            {"id": each, "name": name, "driver": "1.2"} for each, name in DEVICES.items()]})
    elif request["op"] == "cancel":
        cancelled.add(request["id"])
    else:
        start(request)
