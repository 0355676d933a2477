"""Turns the source of a task or a kernel into a module."""

from __future__ import annotations

import ast
import sys
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

ON_CATCH = "_kernelscope_on_catch"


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


def import_source(name: str, source: str, path: str, names: dict[str, Any] | None = None,
                  on_catch: Callable[[int], None] | None = None) -> types.ModuleType:
    """The module starts with `names`. Wherever it catches an error, it first calls `on_catch` with that line."""
    # Triton reads a kernel's text from its file.
    Path(path).write_text(source, encoding="utf-8")
    tree = ast.parse(source, path)
    if on_catch:
        watch_catches(tree)
    module = types.ModuleType(name)
    vars(module).update(names or {}, __file__=path, **{ON_CATCH: on_catch})
    sys.modules[name] = module
    exec(compile(tree, path, "exec", dont_inherit=True), vars(module))
    return module


def names_of_task(source: str, path: str) -> dict[str, Any]:
    """KernelBench runs a kernel where it ran the task, so the kernel may use the task's class and its globals."""
    try:
        task = import_source("reference", source, path)
    except (Exception, SystemExit):
        # The judge loads it too, and reports why it fails.
        return {}
    return {name: each for name, each in vars(task).items() if not name.startswith("__") and name != "ModelNew"}
