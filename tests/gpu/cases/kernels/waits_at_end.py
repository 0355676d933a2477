import torch
import triton
import triton.language as tl
from torch import nn


@triton.jit
def bias_gelu(x, bias, out, n, width, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    v = tl.load(x + i, mask=i < n) + tl.load(bias + i % width, mask=i < n)
    tl.store(out + i, 0.5 * v * (1.0 + tl.erf(v * 0.70710678)), mask=i < n)


class ModelNew(nn.Module):
    def forward(self, x, bias):
        out = torch.empty_like(x)
        bias_gelu[(triton.cdiv(x.numel(), 2048),)](x, bias, out, x.numel(), bias.numel(), BLOCK=2048)
        torch.cuda.synchronize()
        return out
