import torch
import triton
import triton.language as tl
from torch import nn


@triton.jit
def relu(x, out, BLOCK: tl.constexpr):
    i = tl.program_id(0).to(tl.int64) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + i, tl.maximum(tl.load(x + i), 0.0))


class ModelNew(nn.Module):
    def forward(self, x):
        out = torch.empty_like(x)
        relu[(x.numel() // 1024,)](x, out, BLOCK=1024)
        return out
