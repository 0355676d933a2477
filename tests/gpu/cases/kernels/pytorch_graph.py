import torch
from torch import nn


class ModelNew(nn.Module):
    def __init__(self):
        super().__init__()
        self.graph = None

    def forward(self, x, bias):
        if self.graph is None:
            self.x, self.bias = x.clone(), bias.clone()
            self.compute()
            self.graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(self.graph):
                self.out = self.compute()
        self.x.copy_(x)
        self.bias.copy_(bias)
        self.graph.replay()
        return self.out.clone()

    def compute(self):
        return torch.nn.functional.gelu(self.x + self.bias)
