"""Runs clang-tidy over a finished Ninja build, skipping each batch that passed with the same inputs."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-22"
ANALYSER = ("--checks=clang-analyzer-core.*,clang-analyzer-deadcode.*,clang-analyzer-cplusplus.Move,"
            "clang-analyzer-cplusplus.InnerPointer")
ROOT = Path(__file__).resolve().parent.parent
# Outside the checkout, so that a fresh clone gains from it too.
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "kernelscope-tidy"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@cache
def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def dependencies(build: Path) -> dict[Path, list[Path]]:
    """Maps each compiled source to itself and all that it includes, as the compiler told Ninja."""
    found = {}
    for entry in output_of("ninja", "-C", build, "-t", "deps").split("\n\n"):
        paths = [Path(os.path.normpath(build / line.strip())) for line in entry.splitlines()[1:]]
        if paths:
            found[paths[0]] = paths
    return found


def units_of(source: Path, build: Path, one_by_one: bool) -> list[Path]:
    """A batch is checked whole, which reads its headers once. The analyser looks only at the file that it is given."""
    members = re.findall(r'#include "(.*)"', source.read_text()) if source.parent.name == "Unity" else [source]
    own = [Path(member) for member in members if not Path(member).is_relative_to(build)]
    return own if one_by_one or not own else [source]


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    options = [ANALYSER] if "--deep" in sys.argv[2:] else []
    included = dependencies(build)
    configurations = [ROOT / ".clang-tidy", ROOT / "tests/.clang-tidy"]
    setup = output_of(TIDY, "--version") + "".join([*map(digest_of, configurations), *options])
    marks = {}
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        for unit in units_of(source, build, one_by_one=bool(options)):
            # moc's output names the checkout by relative path, and follows from the source anyway.
            inputs = [digest_of(path) for path in included[source] if path.suffix not in (".moc", ".gch", ".hxx")]
            # Clang cannot read GCC's precompiled headers.
            command = re.sub(r" -(Werror|Winvalid-pch|(include|o|c) \S+)", "", entry["command"])
            flags[unit] = shlex.split(command)[1:]
            key = (setup + str(unit) + command).replace(str(ROOT), "") + "".join(inputs)
            marks[unit] = PASSED / hashlib.sha256(key.encode()).hexdigest()
    changed = [source for source, mark in marks.items() if not mark.exists()]
    print(f"clang-tidy: checking {len(changed)} of {len(marks)} files", flush=True)
    PASSED.mkdir(parents=True, exist_ok=True)

    def passes(source: Path) -> bool:
        # The flags are GCC's, and its warnings are the build's concern.
        is_test = any(source.is_relative_to(top / "tests") for top in (ROOT, build))
        command: list[str | Path] = [TIDY, "--quiet", f"--config-file={configurations[is_test]}", *options, source,
                                     "--", "-w", *flags[source]]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode == 0:
            marks[source].touch()
        else:
            print(result.stdout + result.stderr, flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(passes, changed)).count(False)
    print(f"clang-tidy: {failures} files with findings")
    return 1 if failures or not marks else 0


if __name__ == "__main__":
    sys.exit(main())
