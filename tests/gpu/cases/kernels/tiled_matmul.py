from torch import nn
from torch.utils.cpp_extension import load_inline


SOURCE = r"""
#include <torch/extension.h>
#include <cuda_runtime.h>
constexpr int TILE = 32;
template <typename T>
__global__ void tiled(const T* a, const T* b, T* c, int k, int n) {
    __shared__ T left[TILE][TILE], right[TILE][TILE];
    int row = blockIdx.y * TILE + threadIdx.y, col = blockIdx.x * TILE + threadIdx.x;
    T sum = 0;
    for (int t = 0; t < k; t += TILE) {
        left[threadIdx.y][threadIdx.x] = a[row * k + t + threadIdx.x];
        right[threadIdx.y][threadIdx.x] = b[(t + threadIdx.y) * n + col];
        __syncthreads();
        for (int i = 0; i < TILE; ++i) sum += left[threadIdx.y][i] * right[i][threadIdx.x];
        __syncthreads();
    }
    c[row * n + col] = sum;
}
torch::Tensor run(torch::Tensor a, torch::Tensor b) {
    auto c = torch::zeros({a.size(0), b.size(1)}, a.options());
    dim3 grid(b.size(1) / TILE, a.size(0) / TILE), block(TILE, TILE);
    AT_DISPATCH_FLOATING_TYPES(a.scalar_type(), "tiled", [&] {
        tiled<scalar_t><<<grid, block>>>(
            a.data_ptr<scalar_t>(), b.data_ptr<scalar_t>(), c.data_ptr<scalar_t>(), a.size(1), b.size(1));
    });
    return c;
}
"""

ext = load_inline("tiled_matmul", "torch::Tensor run(torch::Tensor a, torch::Tensor b);", SOURCE, functions=["run"])


class ModelNew(nn.Module):
    def forward(self, a, b):
        return ext.run(a, b)
