import torch
from torch import nn


class Model(nn.Module):
    def forward(self, a, b):
        return (a.float() @ b.float()).bfloat16()


def get_inputs():
    return [torch.randn(1024, 1024).to(torch.float8_e4m3fn), torch.randn(1024, 1024).to(torch.float8_e4m3fn).t()]


def get_init_inputs():
    return []
