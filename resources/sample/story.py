"""The parts from which the sample's episodes are written."""

from dataclasses import dataclass, field
from textwrap import indent

Edit = tuple[str, str]


@dataclass(frozen=True)
class Turn:
    """One submission: what the reply says, and how it edits the code before it."""

    remark: str
    edits: list[Edit] = field(default_factory=list)
    cut_off_at: str = ""


class Attempt:
    def __init__(self, task: str, first_draft: str, *turns: Turn) -> None:
        self.task = task
        self.turns = turns
        self.codes = []
        code = first_draft
        for turn in turns:
            for old, new in turn.edits:
                if old not in code:
                    raise ValueError(f"the code has no {old!r} for: {turn.remark}")
                code = code.replace(old, new)
            self.codes.append(code[:code.index(turn.cut_off_at)].strip() if turn.cut_off_at else code)


def reference(arguments: str, body: str, inputs: str) -> str:
    return f"""import torch
from torch import nn


class Model(nn.Module):
    def forward(self, {arguments}):
{indent(body, " " * 8)}


def get_inputs():
    return [{inputs}]


def get_init_inputs():
    return []
"""


def cuda_module(name: str, arguments: str, cuda: str) -> str:
    """Wraps a kernel and the body of its launcher, split by a line of dashes, in a ModelNew."""
    kernel, launcher = cuda.strip().split("\n---\n")
    parameters = ", ".join(f"torch::Tensor {each}" for each in arguments.split(", "))
    return f'''import torch
from torch import nn
from torch.utils.cpp_extension import load_inline

source = """
#include <torch/extension.h>

{kernel}

torch::Tensor {name}({parameters}) {{
{launcher}
}}
"""

module = load_inline(
    name="{name}",
    cpp_sources="torch::Tensor {name}({parameters});",
    cuda_sources=source,
    functions=["{name}"],
    extra_cuda_cflags=["-O3"],
)


class ModelNew(nn.Module):
    def forward(self, {arguments}):
        return module.{name}({arguments})'''


def triton_module(arguments: str, triton: str) -> str:
    """Wraps a kernel and the body of forward, split by a line of dashes, in a ModelNew."""
    kernel, forward = triton.strip().split("\n---\n")
    return f"""import torch
import triton
import triton.language as tl
from torch import nn


@triton.jit
{kernel}


class ModelNew(nn.Module):
    def forward(self, {arguments}):
{indent(forward, " " * 8)}"""
