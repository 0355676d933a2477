"""Checks the catalogues against the source. With --update, it first adds new strings to them and drops unused ones."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
# Subcommands speak only English, so their strings need only its plural forms.
OF_WINDOW = ["app/*", "app/window/*", "gpu/worker/*", "models/**/*", "views/**/*"]
OF_SUBCOMMANDS = ["app/main.cpp", "app/commands/**/*"]
MARK = "<!-- Model-translated. No native speaker has reviewed it. -->"
PLACEHOLDER = re.compile(r"%L?(?:\d|n)")
KEY_MARK = re.compile(r"&\w")
LITERAL = re.compile(r'\btr\(\s*"([^"\\]{4,})')


class Message(NamedTuple):
    context: str
    source: str
    comment: str


def sources(patterns: list[str]) -> set[Path]:
    return {path for pattern in patterns for path in ROOT.glob(pattern) if path.suffix in (".cpp", ".h")}


def update(catalogue: Path, files: set[Path], options: list[str]) -> None:
    qt = subprocess.run(["qmake6", "-query", "QT_HOST_BINS"], check=True, capture_output=True, text=True)
    subprocess.run([f"{qt.stdout.strip()}/lupdate", "-I", ROOT, "-locations", "none", "-no-obsolete", *options,
                    "-disable-heuristic", "similartext", *sorted(files), "-ts", catalogue],
                   check=True, capture_output=True)
    # lupdate drops comments.
    if not options:
        catalogue.write_text(catalogue.read_text().replace("<!DOCTYPE TS>\n", f"<!DOCTYPE TS>\n{MARK}\n"))


def translations(catalogue: Path) -> dict[Message, list[str]]:
    """The forms of each message. One that is marked unfinished has none."""
    found = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            key = Message(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", ""))
            finished = [each for each in message.iter("translation") if each.get("type") is None]
            found[key] = [form.text or "" for each in finished for form in list(each) or [each]]
    return found


def faults_of(message: Message, forms: list[str]) -> Iterator[str]:
    if not message.context.startswith("ks::"):
        yield "lupdate lost its namespace, so write the call as ks::Text::tr or ks::BilingualText::tr"
    if not forms or not all(forms):
        yield "unfinished"
    for form in filter(None, forms):
        if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(message.source)):
            yield "its placeholders differ"
        if len(KEY_MARK.findall(form)) != len(KEY_MARK.findall(message.source)):
            yield "its key mark differs"


def check(catalogue: Path, files: set[Path], options: list[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(shutil.copy(catalogue, folder))
        update(fresh, files, options)
        wanted = translations(fresh)
    listed = translations(catalogue)
    faults = [f"{message}: no longer used" for message in listed if message not in wanted]
    faults += [f"{message}: {fault}" for message in wanted for fault in faults_of(message, listed.get(message, []))]
    if not options:
        # lupdate's parser is a guess at C++, and passes over what confuses it.
        starts = "\0" + "\0".join(message.source for message in wanted)
        faults += [f"{file}: lupdate misses {start!r}" for file in sorted(files)
                   for start in LITERAL.findall(file.read_text()) if "\0" + start not in starts]
    return [f"{catalogue.name}: {fault}" for fault in faults]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true")
    updates = parser.parse_args().update
    faults = []
    for catalogue in sorted(ROOT.glob("translations/*.ts")):
        if catalogue.stem.endswith("_en"):
            files, options = sources(OF_WINDOW + OF_SUBCOMMANDS), ["-pluralonly"]
        else:
            files, options = sources(OF_WINDOW) - sources(OF_SUBCOMMANDS), []
        if updates:
            update(catalogue, files, options)
        faults += check(catalogue, files, options)
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
