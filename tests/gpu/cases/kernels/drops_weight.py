import torch
import triton
import triton.language as tl
from torch import nn


@triton.jit
def rms(x, out, WIDTH: tl.constexpr):
    column = tl.arange(0, WIDTH)
    v = tl.load(x + tl.program_id(0) * WIDTH + column)
    scaled = v * tl.rsqrt(tl.sum(v * v) / WIDTH + 1e-5)
    tl.store(out + tl.program_id(0) * WIDTH + column, scaled)


class ModelNew(nn.Module):
    def __init__(self, width):
        super().__init__()

    def forward(self, x):
        out = torch.empty_like(x)
        rms[(x.shape[0],)](x, out, WIDTH=x.shape[1])
        return out
