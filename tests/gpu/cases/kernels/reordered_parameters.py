import torch
import triton
import triton.language as tl
from torch import nn


@triton.jit
def affine(x, gain, shift, scale, out, WIDTH: tl.constexpr):
    column = tl.arange(0, WIDTH)
    i = tl.program_id(0) * WIDTH + column
    v = tl.load(x + i) * tl.load(gain + column) + tl.load(shift + column)
    tl.store(out + i, tl.extra.cuda.libdevice.tanh(v) * tl.load(scale + column))


class ModelNew(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.scale = nn.Parameter(torch.randn(width))
        self.shift = nn.Parameter(torch.randn(width))
        self.gain = nn.Parameter(torch.randn(width))

    def forward(self, x):
        out = torch.empty_like(x)
        affine[(x.shape[0],)](x, self.gain, self.shift, self.scale, out, WIDTH=x.shape[1])
        return out
