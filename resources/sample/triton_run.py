"""The Triton run's attempts. They are model-written."""

from story import Attempt, Turn, triton_module

ATTEMPTS = [
    Attempt(
        "level1/1_scaled_silu",
        triton_module("x", """
def silu_kernel(x, out, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    v = tl.load(x + i)
    tl.store(out + i, 1.702 * v * tl.sigmoid(v))
---
out = torch.empty_like(x)
silu_kernel[(x.numel() // 128,)](x, out, BLOCK=128)
return out"""),
        Turn("One fused pass."),
        Turn("With one element a thread, no load is vectorised. Larger blocks allow that.", [("128", "2048")]),
    ),
    Attempt(
        "level1/2_row_softmax",
        triton_module("x", """
def softmax_kernel(x, out, COLS: tl.constexpr):
    i = tl.program_id(0) * COLS + tl.arange(0, COLS)
    v = tl.load(x + i)
    e = tl.exp(v - tl.maximum(v))
    tl.store(out + i, e / tl.sum(e))
---
out = torch.empty_like(x)
softmax_kernel[(x.shape[0],)](x, out, COLS=x.shape[1])
return out"""),
        Turn("A row fits in registers, so it is read only once."),
        Turn("tl.maximum compares two values. The reduction is tl.max.", [("tl.maximum", "tl.max")]),
    ),
    Attempt(
        "level1/3_transpose",
        triton_module("x", """
def transpose_kernel(x, out, n, TILE: tl.constexpr):
    r = tl.program_id(0) * TILE + tl.arange(0, TILE)
    c = tl.program_id(1) * TILE + tl.arange(0, TILE)
    tile = tl.load(x + r[:, None] * n + c[None, :])
    tl.store(out + c[:, None] * n + r[None, :], tile)
---
n = x.shape[0]
out = torch.empty_like(x)
transpose_kernel[(n // 64, n // 64)](x, out, n, TILE=64)
return out"""),
        Turn("Each program moves one tile."),
        Turn("The tiles change places, but each must be transposed too.", [(":], tile)", ":], tl.trans(tile))")]),
    ),
    Attempt(
        "level1/4_row_normalise",
        triton_module("x", """
def normalise_kernel(x, out, COLS: tl.constexpr):
    i = tl.program_id(0) * COLS + tl.arange(0, COLS)
    v = tl.load(x + i)
    tl.store(out + i, v * tl.rsqrt(tl.sum(v * v)))
---
out = torch.empty_like(x)
normalise_kernel[(x.shape[0],)](x, out, COLS=x.shape[1])
return out"""),
        Turn("The norm and the division share one read of the row."),
    ),
    Attempt(
        "level1/5_max_pool",
        triton_module("x", """
def pool_kernel(x, out, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    windows = tl.load(x + 4 * i[:, None] + tl.arange(0, 4)[None, :])
    tl.store(out + i, tl.max(windows, axis=1))
---
out = x.new_empty(x.shape[0], x.shape[2] // 4, x.shape[1])
pool_kernel[(out.numel() // 512,)](x, out, BLOCK=512)
return out"""),
        Turn("The windows do not overlap, so they form the rows of a block."),
        Turn("The last two dimensions of the output were swapped.",
             [("x.shape[2] // 4, x.shape[1]", "x.shape[1], x.shape[2] // 4")]),
    ),
    Attempt(
        "level1/6_leaky_relu",
        triton_module("x", """
def leaky_kernel(x, out, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    v = tl.load(x + i)
    tl.store(out + i, tl.where(v > 0, v, 0.01 * v))
---
out = torch.empty_like(x)
leaky_kernel[(x.numel() // 1024,)](x, out, BLOCK=1024)
return out"""),
        Turn("One read and one write. PyTorch does no more than that, so I expect a draw."),
    ),
    Attempt(
        "level2/1_residual_rms_norm",
        triton_module("x, residual, weight", """
def norm_kernel(x, residual, weight, out, cols, BLOCK: tl.constexpr):
    offsets = tl.arange(0, BLOCK)
    at = tl.program_id(0) * cols + offsets
    h = tl.load(x + at) + tl.load(residual + at)
    scale = tl.rsqrt(tl.sum(h * h) / BLOCK + 1e-6)
    w = tl.load(weight + offsets)
    tl.store(out + at, h * scale * w)
---
rows, cols = x.shape
out = torch.empty_like(x)
norm_kernel[(rows,)](
    x, residual, weight, out, cols,
    BLOCK=cols,
)
return out"""),
        Turn("One program can hold a whole row in registers."),
        Turn("I round the block up to a power of two and mask what lies beyond the row.",
             [("BLOCK=cols", "BLOCK=triton.next_power_of_2(cols)"),
              ("    at = tl", "    inside = offsets < cols\n    at = tl"),
              ("h = tl.load(x + at) + tl.load(residual + at)",
               "h = tl.load(x + at, inside, 0.0)\n    h += tl.load(residual + at, inside, 0.0)"),
              ("weight + offsets)", "weight + offsets, inside)"), ("scale * w)", "scale * w, inside)")]),
        Turn("The mean divides by the padded size. It has to divide by the true one.", [("/ BLOCK", "/ cols")]),
    ),
    Attempt(
        "level2/2_matmul_relu",
        triton_module("a, b", """
def matmul_kernel(a, b, out, n, TILE: tl.constexpr, STEP: tl.constexpr):
    r = tl.program_id(0) * TILE + tl.arange(0, TILE)
    c = tl.program_id(1) * TILE + tl.arange(0, TILE)
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, n, STEP):
        k = start + tl.arange(0, STEP)
        left = tl.load(a + r[:, None] * n + k[None, :])
        right = tl.load(b + k[:, None] * n + c[None, :])
        total = tl.dot(left, right, total, input_precision="ieee")
    tl.store(out + r[:, None] * n + c[None, :], tl.maximum(total, 0.0))
---
n = a.shape[0]
out = torch.empty_like(a)
matmul_kernel[(n // 128, n // 128)](a, b, out, n, TILE=128, STEP=32, num_warps=8)
return out"""),
        Turn("A tiled product in full precision, with the ReLU in its epilogue."),
        Turn("The tolerance is wide enough for fp16, which runs on the tensor cores.",
             [('left, right, total, input_precision="ieee"', "left, right, total"),
              ("](a, b, out", "](a.half(), b.half(), out")]),
    ),
    Attempt(
        "level2/3_square_column_sum",
        triton_module("x, bias", """
def sum_kernel(x, bias, out, cols, TILE: tl.constexpr):
    r = tl.program_id(1) * TILE + tl.arange(0, TILE)
    c = tl.program_id(0) * TILE + tl.arange(0, TILE)
    v = tl.load(x + r[:, None] * cols + c[None, :]) + tl.load(bias + c)[None, :]
    tl.store(out + c, tl.sum(v * v, axis=0))
---
rows, cols = x.shape
out = torch.zeros_like(bias)
sum_kernel[(cols // 64, rows // 64)](x, bias, out, cols, TILE=64)
return out"""),
        Turn("Each program sums one tile."),
        Turn("Perhaps the bias is broadcast along the wrong axis.", [("(bias + c)[None, :]", "(bias + c)[:, None]")]),
    ),
    Attempt(
        "level2/4_swiglu",
        triton_module("gate, up", """
def swiglu_kernel(gate, up, out, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    g = tl.load(gate + i)
    tl.store(out + i, g * tl.sigmoid(g) * tl.load(up + i))
---
out = torch.empty_like(gate)
swiglu_kernel[gate.numel() // 1024](gate, up, out, BLOCK=1024)
return out"""),
        Turn("The activation and the product fuse into one pass."),
        Turn("A grid is a tuple.", [("[gate.numel() // 1024]", "[(gate.numel() // 1024,)]")]),
    ),
    Attempt(
        "level2/5_row_logsumexp",
        triton_module("x", """
def lse_kernel(x, out, COLS: tl.constexpr):
    v = 0.5 * tl.load(x + tl.program_id(0) * COLS + tl.arange(0, COLS))
    top = tl.max(v)
    tl.store(out + tl.program_id(0), top + tl.log(tl.sum(tl.exp(v - top))))
---
out = x.new_empty(x.shape[0])
lse_kernel[(x.shape[0],)](x, out, COLS=x.shape[1])
return out"""),
        Turn("PyTorch writes three temporaries. With the row in registers there are none."),
    ),
    Attempt(
        "level2/6_row_squared_error",
        triton_module("a, b", """
def error_kernel(a, b, out, COLS: tl.constexpr):
    i = tl.program_id(0) * COLS + tl.arange(0, COLS)
    gap = tl.load(a + i) - tl.load(b + i)
    tl.store(out + tl.program_id(0), tl.sum(gap * gap) / COLS)
---
out = a.new_empty(a.shape[0])
error_kernel[(a.shape[0],)](a, b, out, COLS=a.shape[1])
return out"""),
        Turn("Both inputs are read once, and only the means are written."),
    ),
]
