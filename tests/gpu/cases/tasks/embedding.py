import torch
from torch import nn


class Model(nn.Module):
    def __init__(self, rows, width):
        super().__init__()
        self.table = nn.Embedding(rows, width)

    def forward(self, tokens, factor):
        return self.table(tokens) * factor


def get_inputs():
    return [torch.randint(0, 50000, (32768,)), 1.5]


def get_init_inputs():
    return [50000, 1024]
