"""Turns a file of a task or a kernel into a module."""

from __future__ import annotations

import ast
import sys
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

ON_CATCH = "_kernelscope_on_catch"
OnCatch = Callable[[int], None]


def watch_catches(tree: ast.AST) -> None:
    """Lines keep their numbers, and code that raises nothing runs as it was written."""
    for node in ast.walk(tree):
        if isinstance(node, ast.With) and "suppress(" in ast.unparse(node.items[0]):
            rethrow = ast.copy_location(ast.ExceptHandler(None, None, [ast.Raise()]), node)
            node.body = [ast.Try(node.body, [rethrow], [], [])]
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler):
            node.body.insert(0, ast.Expr(ast.Call(ast.Name(ON_CATCH, ast.Load()), [ast.Constant(node.lineno)], [])))
    ast.fix_missing_locations(tree)


def import_file(folder: Path, name: str, names: dict[str, Any] | None = None,
                on_catch: OnCatch | None = None) -> types.ModuleType:
    """The module starts with `names`. Wherever it catches an error, it first calls `on_catch` with that line."""
    path = folder / name
    tree = ast.parse(path.read_text(encoding="utf-8"), str(path))
    if on_catch:
        watch_catches(tree)
    # Some evaluators import a solution's files as a package, and others from the path.
    package = sys.modules.setdefault(f"_kernelscope_{folder.name}", types.ModuleType(f"_kernelscope_{folder.name}"))
    package.__path__ = [str(folder)]
    parts = Path(name).with_suffix("").parts
    module = types.ModuleType(".".join(parts))
    vars(module).update(names or {}, __file__=str(path), __package__=".".join([package.__name__, *parts[:-1]]),
                        **{ON_CATCH: on_catch})
    # A file named triton.py must not take the place of Triton.
    sys.modules.setdefault(module.__name__, module)
    exec(compile(tree, str(path), "exec", dont_inherit=True), vars(module))
    return module
