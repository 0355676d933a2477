"""The part of a re-run that needs PyTorch. docs/rerun.md describes what it checks and how it times."""
