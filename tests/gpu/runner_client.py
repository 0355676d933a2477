"""Talks to a real kernelscope-runner, which the environment variable KERNELSCOPE_RUNNER names."""

import json
import os
import subprocess
import textwrap
import time
from pathlib import Path

RUNNER = os.environ.get("KERNELSCOPE_RUNNER", str(Path(__file__).resolve().parents[2] / "build/bin/kernelscope-runner"))
CASES = Path(__file__).with_name("cases")
SKIPPED = 77


class Runner:
    def __init__(self, program=RUNNER, **environment):
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        env={**os.environ, **environment})
        self.events = []
        self.hello = self.next_event()
        self._last_id = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def write(self, line):
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()

    def submit(self, op="run", **fields):
        self._last_id += 1
        self.write(json.dumps({"op": op, "id": self._last_id, **fields}).encode())
        return self._last_id

    def next_event(self):
        self.events.append({**json.loads(self.process.stdout.readline()), "at_s": time.monotonic()})
        return self.events[-1]

    def wait_for(self, test):
        while not test(self.next_event()):
            pass
        return self.events[-1]

    def output_of(self, job):
        return "".join(each["text"] for each in self.events if each["event"] == "output" and each["id"] == job)

    def seconds_by_phase(self, job):
        marks = [each for each in self.events if each["event"] in ("phase", "result") and each["id"] == job]
        seconds = {}
        for mark, following in zip(marks, marks[1:]):
            seconds[mark["phase"]] = round(seconds.get(mark["phase"], 0) + following["at_s"] - mark["at_s"], 2)
        return seconds

    def each_result(self, requests, at_once=1):
        """Yields the index of each request with its result, as they finish. A result gains its output and phases."""
        waiting, running = list(enumerate(requests)), {}
        while waiting or running:
            while waiting and len(running) < at_once:
                index, request = waiting.pop(0)
                running[self.submit(**request)] = index
            event = self.wait_for(lambda each: each["event"] == "result")
            yield running.pop(event["id"]), {**event["result"], "output": self.output_of(event["id"]),
                                             "phases": self.seconds_by_phase(event["id"])}

    def run(self, **request):
        return next(self.each_result([request]))[1]


def value_in_harness(code):
    """What `code` leaves in `value`, run by the Python that has PyTorch, which need not be this one."""
    with Runner() as runner:
        python = runner.run(op="probe")["python"]
    program = f"{textwrap.dedent(code)}\nimport json\nprint(json.dumps(value))"
    output = subprocess.check_output([python, "-B", "-c", program], cwd=Path(__file__).resolve().parents[2] / "gpu")
    return json.loads(output.splitlines()[-1])


def kinds(remarks):
    return [each["kind"] for each in remarks]


def case_request(kernel, task):
    return {"reference": (CASES / "tasks" / f"{task}.py").read_text(),
            "kernel": (CASES / "kernels" / f"{kernel}.py").read_text()}


def gpu_or_exit(runner):
    machine = runner.run(op="probe")
    problems = machine["problems"] if "problems" in machine else [machine]
    if problems:
        print("Skipped, since it needs a GPU:", problems[0]["message"])
        raise SystemExit(SKIPPED)
    return machine
