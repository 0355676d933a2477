"""Why a kernel is fast or slow: its launches, its assembly and the GPU's counters."""
