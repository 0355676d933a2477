import torch
import triton
import triton.language as tl
from torch import nn


@triton.jit
def scale_then_apply(x, scales, out, rows, width, BLOCK: tl.constexpr):
    row = tl.program_id(0) % rows
    c = tl.arange(0, BLOCK)
    v = tl.load(x + row * width + c, mask=c < width, other=0.0)
    if tl.program_id(0) < rows:
        tl.store(scales + row, tl.rsqrt(tl.sum(v * v) / width + 1e-6))
    else:
        tl.store(out + row * width + c, v * tl.load(scales + row, volatile=True), mask=c < width)


class ModelNew(nn.Module):
    def forward(self, x):
        x = x.contiguous()
        rows, width = x.shape
        out = torch.empty_like(x)
        scale_then_apply[(2 * rows,)](x, x.new_empty(rows), out, rows, width, BLOCK=triton.next_power_of_2(width))
        return out
