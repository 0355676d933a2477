import torch
import triton
import triton.language as tl
from torch import nn


@triton.jit
def relu_dropout(x, out, share, seed, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + i, tl.where(tl.rand(seed, i) < share, 0.0, tl.maximum(tl.load(x + i), 0.0) / (1 - share)))


class ModelNew(nn.Module):
    def __init__(self, share):
        super().__init__()
        self.share = share

    def forward(self, x):
        out = torch.empty_like(x)
        relu_dropout[(x.numel() // 1024,)](x, out, self.share, int(torch.randint(1 << 30, ())) | 17, BLOCK=1024)
        return out
