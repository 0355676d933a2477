"""A root with glibc 2.28, a shell, Python and PyTorch, and nothing of this machine. ./dev installs it."""

import platform
import unittest
from pathlib import Path

PACKAGES = Path(__file__).resolve().parents[1] / "build/old-root"
needs_old_root = unittest.skipUnless(PACKAGES.exists(), "The old root needs micromamba or conda.")


def in_old_root(*writable):
    """What goes before a command. Its folders are those of conda-forge's packages, but for the C library."""
    system = PACKAGES / f"{platform.machine()}-conda-linux-gnu/sysroot"
    return ["bwrap", "--die-with-parent", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp",
            "--ro-bind", "/sys", "/sys", "--ro-bind", "/etc/passwd", "/etc/passwd",
            "--ro-bind", str(PACKAGES), str(PACKAGES), "--ro-bind", f"{system}/lib64", "/lib64",
            "--symlink", "lib64", "/lib", "--symlink", f"{PACKAGES}/bin", "/bin", "--setenv", "PATH", f"{PACKAGES}/bin",
            *(word for each in writable for word in ("--bind", str(each), str(each)))]
