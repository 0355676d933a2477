import torch
from torch import nn


class Model(nn.Module):
    def forward(self, x):
        return x * torch.sigmoid(x)


def get_inputs():
    return [torch.randn(8192, 8192, dtype=torch.float16)]


def get_init_inputs():
    return []
