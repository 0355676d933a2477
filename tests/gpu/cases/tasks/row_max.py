import torch
from torch import nn


class Model(nn.Module):
    def forward(self, x):
        values, indices = x.max(dim=1)
        return values, indices, x - values[:, None]


def get_inputs():
    return [torch.randn(8192, 4096)]


def get_init_inputs():
    return []
