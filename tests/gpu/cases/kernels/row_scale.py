from torch import nn
from torch.utils.cpp_extension import load_inline


SOURCE = r"""
#include <torch/extension.h>
#include <cuda_runtime.h>
__global__ void row_scale(const float* diagonal, const float* b, float* out, int n, int width) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = diagonal[i / width] * b[i];
}
torch::Tensor run(torch::Tensor diagonal, torch::Tensor b) {
    auto out = torch::empty(b.sizes(), b.options());
    int n = b.numel();
    row_scale<<<(n + 255) / 256, 256>>>(
        diagonal.data_ptr<float>(), b.data_ptr<float>(), out.data_ptr<float>(), n, b.size(1));
    return out;
}
"""

ext = load_inline("row_scale", "torch::Tensor run(torch::Tensor a, torch::Tensor b);", SOURCE, functions=["run"])


class ModelNew(nn.Module):
    def forward(self, diagonal, b):
        return ext.run(diagonal, b)
