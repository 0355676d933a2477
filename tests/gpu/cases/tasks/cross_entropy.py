import torch
from torch import nn


class Model(nn.Module):
    def forward(self, chances, labels):
        return nn.functional.binary_cross_entropy(chances, labels, reduction="none")


def get_inputs():
    return [torch.rand(4096, 4096) * 0.98 + 0.01, torch.randint(0, 2, (4096, 4096)).float()]


def get_init_inputs():
    return []
