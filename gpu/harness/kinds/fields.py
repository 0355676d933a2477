"""Reads a task's JSON so that every fault names its file and field."""

from __future__ import annotations

import json
from typing import Any

from ..failure import Failure, missing

NUMBER = (int, float)
REQUIRED: Any = object()
TITLES: dict[Any, str] = {str: "a string", int: "a whole number", NUMBER: "a number", bool: "true or false",
                          list: "a list", dict: "an object"}


class Fields:
    def __init__(self, values: Any, file: str, path: str = "", problem: str = "bad_reference") -> None:
        if not isinstance(values, dict):
            raise missing(problem, f"{file}: {path.rstrip('.') or 'it'} is not an object.")
        self.values: dict[str, Any] = values
        self._file = file
        self._path = path
        self._problem = problem

    @staticmethod
    def parse(text: str, file: str, problem: str = "bad_reference") -> Fields:
        try:
            return Fields(json.loads(text), file, "", problem)
        except (ValueError, RecursionError) as error:
            raise missing(problem, f"{file} is not JSON: {error}.") from error

    def fault(self, key: str, what: str) -> Failure:
        return missing(self._problem, f"{self._file}: {self._path}{key} {what}.")

    def get(self, key: str, kind: Any, default: Any = REQUIRED) -> Any:
        value = self.values.get(key)
        if value is None and default is not REQUIRED:
            return default
        if kind is int and isinstance(value, float) and value.is_integer():
            return int(value)
        if not isinstance(value, kind):
            raise self.fault(key, "is missing" if value is None else f"is not {TITLES[kind]}")
        return value

    def member(self, key: str, default: Any = REQUIRED) -> Fields:
        return Fields(self.get(key, dict, default), self._file, f"{self._path}{key}.", self._problem)

    def members(self, key: str) -> dict[str, Fields]:
        parent = self.member(key)
        return {name: parent.member(name) for name in parent.values}
