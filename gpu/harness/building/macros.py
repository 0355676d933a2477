"""Expands the macros that hide device code, and no others, so that the source can be cut by its text."""

from __future__ import annotations

import re
from collections.abc import Callable

from .cuda_split import DIRECTIVE, LITERAL, ON_DEVICE, Edit, applied, without, without_comments

PREPROCESS = ("-E", "-P", "-w", "-undef", "-nostdinc", "-xc++")
DEFINITION = re.compile(r"\s*#\s*(define|undef)\s+(\w+)(.*)", re.S)
PLACEHOLDER = re.compile(r"\bkernelscope_directive_(\d+)\b")


def names_of_device_macros(directives: list[str]) -> set[str]:
    """Also those that use one."""
    bodies = [(found[2], found[3]) for found in map(DEFINITION.match, directives) if found]
    names = {name for name, body in bodies if ON_DEVICE.search(body)}
    while more := {name for name, body in bodies if names & set(re.findall(r"\w+", body))} - names:
        names |= more
    return names


def with_device_macros_expanded(source: str, preprocess: Callable[[str], str]) -> str:
    """`preprocess` sees only those macros. Whether a condition holds is left to the compiler, which knows the headers:
    if it skips a definition that was used here, the result fails to compile."""
    source = without_comments(source)
    directives = list(DIRECTIVE.finditer(without(LITERAL, source)))
    names = names_of_device_macros([each[0] for each in directives])
    if not names:
        return source
    edits, hidden, guards = [], [], ""
    for number, directive in enumerate(directives):
        text, shown = source[directive.start():directive.end()], ""
        definition = DEFINITION.match(directive[0])
        if definition and definition[2] in names:
            shown, text = text, f"#{definition[1]} {definition[2]}\n#define KERNELSCOPE_REACHED_{number}"
            guards += f"\n#ifndef KERNELSCOPE_REACHED_{number}\n#error a condition skips {definition[2]}\n#endif"
        hidden.append(text)
        edits.append(Edit(directive.start(), directive.end(), f"kernelscope_directive_{number}\n{shown}"))
    expanded = preprocess(applied(source, edits))
    return PLACEHOLDER.sub(lambda found: f"\n{hidden[int(found[1])]}\n", expanded) + guards + "\n"
