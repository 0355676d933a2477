import torch
from torch import nn


class Model(nn.Module):
    def __init__(self, channels_in, channels_out):
        super().__init__()
        self.conv = nn.Conv2d(channels_in, channels_out, 3)
        self.norm = nn.BatchNorm2d(channels_out)

    def forward(self, x):
        return torch.relu(self.norm(self.conv(x))) * 0.5


def get_inputs():
    return [torch.rand(32, 32, 64, 64)]


def get_init_inputs():
    return [32, 64]
