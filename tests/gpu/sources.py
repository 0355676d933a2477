"""Small tasks and kernels that run on the CPU."""

import textwrap


def source(name, forward, init="pass", top=""):
    return (f"import os, sys, threading, time, torch\nfrom torch import nn\n{textwrap.dedent(top)}\n"
            f"class {name}(nn.Module):\n    def __init__(self):\n        super().__init__()\n"
            f"{textwrap.indent(init, ' ' * 8)}\n    def forward(self, x, *more):\n"
            f"{textwrap.indent(forward, ' ' * 8)}\n")


def task(forward, inputs="torch.rand(64, 256)", init="pass"):
    return source("Model", forward, init) + f"def get_inputs(): return [{inputs}]\ndef get_init_inputs(): return []\n"


def kernel(forward, init="pass", top=""):
    return source("ModelNew", forward, init, top)


def on_cpu(reference, kernel, **fields):
    return {"reference": reference, "kernel": kernel, "device": "cpu", "batch": True, **fields}


RELU = task("return torch.relu(x) * 2")
RIGHT = "return x.clamp(min=0) * 2"
