"""A task and a kernel as PyTorch models: their source, tensors and weights, and the one way to call them."""
