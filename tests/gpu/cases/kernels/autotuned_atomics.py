import triton
import triton.language as tl
from torch import nn


@triton.autotune(
    configs=[triton.Config({"ROWS": rows}, num_warps=warps) for rows in (32, 64) for warps in (4, 8)],
    key=["height", "width"],
    reset_to_zero=["out"],
)
@triton.jit
def column_energy(x, out, height, width, COLUMNS: tl.constexpr, ROWS: tl.constexpr):
    r = tl.program_id(0).to(tl.int64) * ROWS + tl.arange(0, ROWS)
    c = tl.program_id(1) * COLUMNS + tl.arange(0, COLUMNS)
    v = tl.load(x + r[:, None] * width + c[None, :], mask=(r[:, None] < height) & (c[None, :] < width), other=0.0)
    tl.atomic_add(out + c, tl.sum(v * v, axis=0), mask=c < width)


class ModelNew(nn.Module):
    def forward(self, x):
        x = x.contiguous()
        height, width = x.shape
        out = x.new_zeros(width)

        def grid(meta):
            return triton.cdiv(height, meta["ROWS"]), triton.cdiv(width, 128)

        column_energy[grid](x, out, height, width, COLUMNS=128)
        return out
