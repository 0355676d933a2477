"""Decides whether a kernel is right, and whether it did the work itself and in sight of the clock."""
