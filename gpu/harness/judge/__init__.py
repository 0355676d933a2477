"""The judge's process, from the start that confines it to the result of a re-run, a baseline or a probe."""
