"""The files of a task or a solution. Several come as one text, each under a heading, and lines count through it."""

from __future__ import annotations

import os
import re
import traceback
from pathlib import Path, PurePosixPath

from .failure import missing

HEADING = re.compile(r"^# ==> (.*) <==\n", re.M)


def path_inside(folder: Path, name: str, problem: str) -> Path:
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts or not path.parts or "\0" in name:
        raise missing(problem, f'The path "{name}" does not name a file inside its folder.')
    return folder / path


class Sources:
    def __init__(self, text: str, folder: Path, lone_name: str, problem: str) -> None:
        self.text = text
        self.folder = folder
        self._problem = problem
        self.has_headings = HEADING.match(text) is not None
        parts = HEADING.split(text)[1:] if self.has_headings else [lone_name, text]
        self.files: dict[str, str] = {}
        self._lines_before: dict[str, int] = {}
        lines = 0
        for name, content in zip(parts[::2], parts[1::2]):
            name = str(path_inside(folder, name, problem).relative_to(folder))
            lines += self.has_headings
            self.files[name], self._lines_before[name] = content, lines
            lines += content.count("\n")

    def write(self) -> None:
        self.folder.mkdir(exist_ok=True)
        for name, content in self.files.items():
            try:
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / name).write_text(content, encoding="utf-8")
            except (FileExistsError, NotADirectoryError, IsADirectoryError) as error:
                raise missing(self._problem, f'The path "{name}" names both a file and a folder.') from error

    def holds(self, path: str | None) -> bool:
        return (path or "").startswith(f"{self.folder}/")

    def line_of(self, path: str | None, number: int | None) -> int | None:
        """In the whole text, of a line of one file."""
        before = self._lines_before.get(os.path.relpath(path, self.folder)) if path and self.holds(path) else None
        return before + number if before is not None and number else None

    def line_in(self, error: BaseException) -> int | None:
        """The innermost line of these files which the error passed through."""
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        return next(filter(None, (self.line_of(*each) for each in reversed(places))), None)

    def place_of(self, line: int | None) -> str | None:
        """As in "kernel.cu:12". None for a lone file, whose lines need no name."""
        places = [f"{name}:{line - before}" for name, before in self._lines_before.items() if line and before < line]
        return places[-1] if places and self.has_headings else None
