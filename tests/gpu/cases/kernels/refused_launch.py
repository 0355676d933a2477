from torch import nn
from torch.utils.cpp_extension import load_inline


SOURCE = r"""
#include <torch/extension.h>
#include <cuda_runtime.h>
__global__ void bias_gelu(const float* x, const float* bias, float* out, int n, int width) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float v = x[i] + bias[i % width];
    out[i] = 0.5f * v * (1.f + erff(v * 0.70710678f));
}
torch::Tensor run(torch::Tensor x, torch::Tensor bias) {
    TORCH_CHECK(x.is_cuda(), "x must be on the GPU");
    auto out = torch::empty_like(x);
    int n = x.numel();
    bias_gelu<<<(n + 2047) / 2048, 2048>>>(
        x.data_ptr<float>(), bias.data_ptr<float>(), out.data_ptr<float>(), n, bias.numel());
    return out;
}
"""

ext = load_inline("refused_launch", "torch::Tensor run(torch::Tensor a, torch::Tensor b);", SOURCE, functions=["run"])


class ModelNew(nn.Module):
    def forward(self, x, bias):
        return ext.run(x, bias)
