from torch import nn
from torch.utils.cpp_extension import load_inline


SOURCE = r"""
#define ELEMENTWISE(name, formula) __global__ void name(const float* x, float* out) { \
    int i = blockIdx.x * blockDim.x + threadIdx.x; float v = x[i]; out[i] = formula; }
ELEMENTWISE(relu_scale, fmaxf(v, 0.f) * 2.f)
torch::Tensor run(torch::Tensor x) {
    auto out = torch::empty_like(x);
    relu_scale<<<x.numel() / 256, 256>>>(x.data_ptr<float>(), out.data_ptr<float>());
    return out;
}
"""

ext = load_inline("macro_kernel", "torch::Tensor run(torch::Tensor x);", SOURCE, functions=["run"])


class ModelNew(nn.Module):
    def forward(self, x):
        return ext.run(x)
