from torch import nn
from torch.utils.cpp_extension import load_inline


SOURCE = r"""
#ifdef __CUDACC__
__global__ void twice_positive(const float* x, float* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = x[i] > 0.f ? x[i] + x[i] : 0.f;
}
#endif
torch::Tensor run(torch::Tensor x) {
    auto out = torch::empty_like(x);
    twice_positive<<<x.numel() / 512, 512>>>(x.data_ptr<float>(), out.data_ptr<float>());
    return out;
}
"""

ext = load_inline("asks_for_nvcc", "torch::Tensor run(torch::Tensor x);", SOURCE, functions=["run"])


class ModelNew(nn.Module):
    def forward(self, x):
        return ext.run(x)
