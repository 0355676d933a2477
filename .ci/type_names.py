"""Fails if two files define a type of one name. The linker would silently give both the members of one."""

import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# clang-format starts a line with these only at namespace scope.
LINE = re.compile(r"^(?:namespace (?P<opened>[\w:]*) ?\{|(?P<closed>\} // namespace)"
                  r"|(?:class|struct|enum class|enum) (?P<type>\w+)(?: final)? (?:\{|: ))", re.MULTILINE)


def shared_types(source: str) -> list[str]:
    """The qualified names of those outside unnamed namespaces."""
    scopes: list[str] = []
    names = []
    for match in LINE.finditer(source):
        if match["opened"] is not None:
            scopes.append(match["opened"])
        elif match["closed"]:
            scopes.pop()
        elif all(scopes):
            names.append("::".join([*scopes, match["type"]]))
    return names


def main() -> int:
    files = defaultdict(list)
    for folder in "app", "gpu", "models", "tests", "views":
        for path in sorted([*(ROOT / folder).rglob("*.h"), *(ROOT / folder).rglob("*.cpp")]):
            for name in shared_types(path.read_text()):
                files[name].append(str(path.relative_to(ROOT)))
    clashes = {name: paths for name, paths in files.items() if len(paths) > 1}
    for name, paths in clashes.items():
        print(f"{name} is defined in {' and '.join(paths)}")
    print(f"type names: {len(clashes)} of {len(files)} clash")
    return 1 if clashes or not files else 0


if __name__ == "__main__":
    sys.exit(main())
