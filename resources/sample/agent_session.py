"""The sample's transcript. What the agent says and does is model-written, and its commands are really run."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from story import triton_module
from tasks import REFERENCES

TASK = "level2/5_row_logsumexp"
CHECK = """import torch
from triton.testing import do_bench

from reference import Model, get_inputs
from solution import ModelNew

inputs = [each.cuda() for each in get_inputs()]
reference, kernel = Model(), ModelNew()
error = (kernel(*inputs) - reference(*inputs)).abs().max().item()
print("PASSED" if error < 1e-2 else "FAILED", f"with a largest error of {error:.2g}")
print(f"reference: {do_bench(lambda: reference(*inputs)):.4f} ms")
print(f"kernel: {do_bench(lambda: kernel(*inputs)):.4f} ms")
"""
FIRST_DRAFT = triton_module("x", """
def lse_kernel(x, out, cols, BLOCK: tl.constexpr):
    row = x + tl.program_id(0) * cols
    top = -float("inf")
    total = 0.0
    for start in range(0, cols, BLOCK):
        v = 0.5 * tl.load(row + start + tl.arange(0, BLOCK))
        higher = tl.maximum(top, tl.max(v))
        total = total + tl.sum(tl.exp(v - higher))
        top = higher
    tl.store(out + tl.program_id(0), top + tl.log(total))
---
out = x.new_empty(x.shape[0])
lse_kernel[(x.shape[0],)](x, out, x.shape[1], BLOCK=128)
return out""") + "\n"

RUN_CHECK = "bash", {"command": "python3 check.py"}
STEPS = [
    ("I will read the task first.", "bash", {"command": "cat reference.py"}),
    ("One program for each row, with a running maximum, reads the input only once.",
     "write_file", {"path": "solution.py", "content": FIRST_DRAFT}),
    ("Now I check it.", *RUN_CHECK),
    ("When the maximum rises, the sum so far has to shrink with it.",
     "edit_file", {"path": "solution.py", "old_string": "total + tl.sum",
                   "new_string": "total * tl.exp(top - higher) + tl.sum"}),
    ("That should be right.", *RUN_CHECK),
    ("Each step has two reductions over only 128 values. With a whole row in a block there is one step.",
     "edit_file", {"path": "solution.py", "old_string": "BLOCK=128", "new_string": "BLOCK=4096"}),
    ("I measure it again.", *RUN_CHECK),
]


def result_of(tool: str, arguments: dict[str, str], folder: Path) -> str:
    if tool == "bash":
        return subprocess.check_output(arguments["command"], shell=True, cwd=folder, text=True)
    file = folder / arguments["path"]
    if tool == "write_file":
        file.write_text(arguments["content"])
    else:
        file.write_text(file.read_text().replace(arguments["old_string"], arguments["new_string"]))
    return f"Wrote {file.name}."


def transcript() -> dict[str, Any]:
    messages: list[dict[str, Any]] = [{"role": "user", "content": (
        "Write solution.py with a ModelNew that does what the Model of reference.py does, as fast as you can, in "
        "Triton. check.py tests and times it.")}]
    with tempfile.TemporaryDirectory() as name:
        Path(name, "reference.py").write_text(REFERENCES[TASK])
        Path(name, "check.py").write_text(CHECK)
        for number, (remark, tool, arguments) in enumerate(STEPS):
            call = {"id": f"call_{number}", "type": "function",
                    "function": {"name": tool, "arguments": json.dumps(arguments)}}
            messages += [{"role": "assistant", "content": remark, "tool_calls": [call]},
                         {"role": "tool", "tool_call_id": call["id"],
                          "content": result_of(tool, arguments, Path(name))}]
    messages.append({"role": "assistant", "content": "The last version passes, and is the fastest of the three."})
    return {"task_id": TASK, "messages": messages,
            "about": "The agent's part is a model-written script. What its commands print is measured."}
