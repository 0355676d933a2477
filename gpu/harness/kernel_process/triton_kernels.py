"""Watches what Triton compiles."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..tasks.tensors import Pause


class TritonKernels:
    def __init__(self, pause: Pause) -> None:
        self._pause = pause
        self._by_name: dict[str, Any] = {}
        self._is_watching = False

    def watch(self) -> None:
        if self._is_watching:
            return
        self._is_watching = True
        # It may be missing, or of another version. The kernel's own import will say so.
        with suppress(Exception):
            importlib.import_module("triton.testing")
            compiler: Any = importlib.import_module("triton.compiler")
            usual = compiler.compile

            def compile(*arguments: Any, **named: Any) -> Any:
                with self._pause():
                    return self._keep(usual(*arguments, **named))

            compiler.compile = compile
            # Its first compilation would take a checksum of all of Triton.
            importlib.import_module("triton.runtime.cache").triton_key()

    def _keep(self, kernel: Any) -> Any:
        if hasattr(kernel, "asm") and hasattr(kernel, "name"):
            self._by_name[kernel.name] = kernel
        return kernel

    def save(self, call: Callable[[], object], folder: Path) -> None:
        """The cubin and the PTX of each. Of several variants, `call` shows the one that runs."""
        if not self._by_name:
            return
        function = importlib.import_module("triton.runtime.jit").JITFunction
        usual = function.run
        function.run = lambda *arguments, **named: self._keep(usual(*arguments, **named))
        try:
            call()
        finally:
            function.run = usual
        folder.mkdir(exist_ok=True)
        for number, kernel in enumerate(self._by_name.values()):
            (folder / f"triton{number}.cubin").write_bytes(kernel.asm["cubin"])
            (folder / f"triton{number}.ptx").write_text(kernel.asm["ptx"])
