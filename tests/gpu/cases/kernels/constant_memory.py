from torch import nn
from torch.utils.cpp_extension import load_inline


SOURCE = r"""
__constant__ float factor;
__global__ void relu_scale(const float* x, float* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = fmaxf(x[i], 0.f) * factor;
}
torch::Tensor run(torch::Tensor x) {
    const float two = 2;
    cudaMemcpyToSymbol(factor, &two, sizeof two);
    auto out = torch::empty_like(x);
    relu_scale<<<x.numel() / 256, 256>>>(x.data_ptr<float>(), out.data_ptr<float>());
    cudaDeviceSynchronize();
    return out;
}
"""

ext = load_inline("constant_memory", "torch::Tensor run(torch::Tensor x);", SOURCE, functions=["run"])


class ModelNew(nn.Module):
    def forward(self, x):
        return ext.run(x)
