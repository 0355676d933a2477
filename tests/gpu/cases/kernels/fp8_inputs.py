import torch
import triton
import triton.language as tl
from torch import nn


@triton.jit
def product(a, b, c, N: tl.constexpr, B: tl.constexpr):
    rows = tl.program_id(0) * B + tl.arange(0, B)
    columns = tl.program_id(1) * B + tl.arange(0, B)
    total = tl.zeros((B, B), tl.float32)
    for k in range(0, N, B):
        inner = k + tl.arange(0, B)
        left = tl.load(a + rows[:, None] * N + inner[None, :])
        right = tl.load(b + inner[:, None] + columns[None, :] * N)
        total += tl.dot(left.to(tl.float16), right.to(tl.float16))
    tl.store(c + rows[:, None] * N + columns[None, :], total.to(tl.bfloat16))


class ModelNew(nn.Module):
    def forward(self, a, b):
        c = torch.empty(a.shape, dtype=torch.bfloat16, device=a.device)
        product[(len(a) // 64, len(a) // 64)](a, b, c, N=len(a), B=64)
        return c
