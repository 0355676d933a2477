"""Builds what a kernel passes to load_inline, several times faster than PyTorch does."""
