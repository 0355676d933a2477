import torch
import triton
import triton.language as tl
from torch import nn


@triton.jit
def row_max(x, values, indices, rest, WIDTH: tl.constexpr):
    row = tl.program_id(0)
    v = tl.load(x + row * WIDTH + tl.arange(0, WIDTH))
    top, where = tl.max(v, 0, return_indices=True)
    tl.store(values + row, top)
    tl.store(indices + row, where)
    tl.store(rest + row * WIDTH + tl.arange(0, WIDTH), v - top)


class ModelNew(nn.Module):
    def forward(self, x):
        values, indices, rest = x.new_empty(len(x)), x.new_empty(len(x), dtype=torch.int64), torch.empty_like(x)
        row_max[(len(x),)](x, values, indices, rest, WIDTH=x.shape[1])
        return values, indices, rest
