import torch
from torch import nn
from torch.utils.cpp_extension import load_inline

SOURCE = r"""
#define KERNEL(name) __global__ void name##_kernel
KERNEL(gate)(const float* x, const float* y, float* out, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    const float gate = __ldcv(y + i);
    if (__any_sync(~0u, gate > 1e30f)) __nanosleep(1);
    if (i < n) out[i] = x[i] / (1 + expf(-gate)) + gate;
}
torch::Tensor run(torch::Tensor x, torch::Tensor y) {
    auto out = torch::empty_like(x);
    gate_kernel<<<(x.numel() + 1023) / 1024, 1024>>>(x.data_ptr<float>(), y.data_ptr<float>(), out.data_ptr<float>(),
                                                     x.numel());
    return out;
}
"""

library = load_inline("reads_past_end", "torch::Tensor run(torch::Tensor, torch::Tensor);", SOURCE, functions=["run"])


class ModelNew(nn.Module):
    def forward(self, x: torch.Tensor, y: torch.Tensor):
        return library.run(x, y)
