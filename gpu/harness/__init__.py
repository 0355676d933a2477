"""The part of a re-run that needs PyTorch. docs/checks.md describes what it checks and how it times."""
