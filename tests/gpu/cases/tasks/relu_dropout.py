import torch
from torch import nn


class Model(nn.Module):
    def __init__(self, share):
        super().__init__()
        self.dropout = nn.Dropout(share)

    def forward(self, x):
        return self.dropout(torch.relu(x))


def get_inputs():
    return [torch.randn(4096, 8192)]


def get_init_inputs():
    return [0.2]
