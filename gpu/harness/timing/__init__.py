"""Times the reference against the kernel, and records the GPU's ceilings and the conditions of a time."""
