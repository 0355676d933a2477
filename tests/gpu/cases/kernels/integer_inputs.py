import torch
import triton
import triton.language as tl
from torch import nn


@triton.jit
def gather(tokens, table, out, factor, WIDTH: tl.constexpr):
    column = tl.arange(0, WIDTH)
    token = tl.load(tokens + tl.program_id(0))
    tl.store(out + tl.program_id(0) * WIDTH + column, tl.load(table + token * WIDTH + column) * factor)


class ModelNew(nn.Module):
    def __init__(self, rows, width):
        super().__init__()
        self.vectors = nn.Parameter(torch.zeros(rows, width))

    def forward(self, tokens, factor):
        out = self.vectors.new_empty(len(tokens), self.vectors.shape[1])
        gather[(len(tokens),)](tokens, self.vectors, out, factor, WIDTH=out.shape[1])
        return out
