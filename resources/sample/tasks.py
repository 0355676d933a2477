"""The references of the sample's twelve tasks. They are model-written."""

from story import reference

MATRIX = "torch.randn(8192, 4096)"

REFERENCES = {
    "level1/1_scaled_silu": reference("x", "return 1.702 * x * torch.sigmoid(x)", MATRIX),
    "level1/2_row_softmax": reference("x", "return torch.softmax(x, dim=1)", f"{MATRIX} * 8"),
    "level1/3_transpose": reference("x", "return x.t().contiguous()", "torch.randn(4096, 4096)"),
    "level1/4_row_normalise": reference("x", "return x / x.norm(dim=1, keepdim=True)", MATRIX),
    "level1/5_max_pool": reference("x", "return nn.functional.max_pool1d(x, 4)", "torch.randn(64, 128, 4096)"),
    "level1/6_leaky_relu": reference("x", "return nn.functional.leaky_relu(x, 0.01)", "torch.rand(8192, 4096)"),
    "level2/1_residual_rms_norm": reference(
        "x, residual, weight",
        "h = x + residual\nreturn h * torch.rsqrt(h.pow(2).mean(-1, keepdim=True) + 1e-6) * weight",
        "torch.randn(4096, 5120), torch.randn(4096, 5120), torch.randn(5120)"),
    "level2/2_matmul_relu": reference("a, b", "return torch.relu(a @ b)",
                                      "torch.rand(2048, 2048), torch.rand(2048, 2048)"),
    "level2/3_square_column_sum": reference("x, bias", "return (x + bias).square().sum(dim=0)",
                                            f"{MATRIX}, torch.randn(4096)"),
    "level2/4_swiglu": reference("gate, up", "return nn.functional.silu(gate) * up", f"{MATRIX}, {MATRIX}"),
    "level2/5_row_logsumexp": reference("x", "return torch.logsumexp(0.5 * x, dim=1)", MATRIX),
    "level2/6_row_squared_error": reference("a, b", "return (a - b).square().mean(dim=1)", f"{MATRIX}, {MATRIX}"),
}
