import triton
import triton.language as tl
from torch import nn


@triton.jit
def swish(y, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    v = tl.load(y + i, mask=i < n)
    tl.store(y + i, v * tl.sigmoid(v), mask=i < n)


class ModelNew(nn.Module):
    def __init__(self, features_in, features_out):
        super().__init__()
        self.linear = nn.Linear(features_in, features_out)

    def forward(self, x):
        y = self.linear(x)
        swish[(triton.cdiv(y.numel(), 2048),)](y, y.numel(), BLOCK=2048)
        return y
