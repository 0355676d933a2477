import torch
from torch import nn


class Model(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.gain = nn.Parameter(torch.randn(width))
        self.shift = nn.Parameter(torch.randn(width))
        self.scale = nn.Parameter(torch.randn(width))

    def forward(self, x):
        return torch.tanh(x * self.gain + self.shift) * self.scale


def get_inputs():
    return [torch.randn(8192, 4096)]


def get_init_inputs():
    return [4096]
