"""Text that is not from the corpora: the project's own examples and templates, and its dependencies' files."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from .sources import ROOT, Row, read_rows

DEFINITION = re.compile(r"@(\w+) = (.+)")
USE = re.compile(r"@(\w+)\b(?!\.+\w)")
INNERMOST_CHOICE = re.compile("«([^«»]*)»")
TEMPLATES = ROOT / "tools/neural/templates"
STORE = ROOT / "node_modules/.pnpm"


def read_templates(file: Path) -> Iterator[tuple[list[str], str]]:
    """Each template with the words of its heading. The notation is that of the fast scorer's templates."""
    definitions: dict[str, str] = {}
    heading: list[str] = []

    def resolve(line: str) -> str:
        return USE.sub(lambda use: definitions.get(use[1], use[0]), line)

    for line in filter(None, file.read_text().splitlines()):
        if line.startswith("# "):
            heading = line.split()[1:]
        elif definition := DEFINITION.fullmatch(line):
            definitions[definition[1]] = f"«{resolve(definition[2])}»"
        else:
            yield heading, resolve(line)


def fill_in(template: str, random: Random) -> str:
    while "«" in template:
        template, count = INNERMOST_CHOICE.subn(lambda choice: random.choice(choice[1].split("|")), template)
        if count == 0:
            break
    text = re.sub(" {2,}", " ", template).strip(" ,").replace("⏎", "\n")
    return text[:1].upper() + text[1:]


def written_rows() -> list[Row]:
    return [replace(row, source="examples") for row in read_rows(ROOT / "tools/train/examples")]


def dependency_rows() -> list[Row]:
    """READMEs and source code: ordinary tool output that is full of instructions to people."""
    random = Random(0)
    texts: dict[str, str] = {}
    for entry in sorted(STORE.glob("?*@*")):
        package = entry / "node_modules" / entry.name[: entry.name.index("@", 1)].replace("+", "/")
        for readme in sorted(package.glob("[Rr][Ee][Aa][Dd][Mm][Ee].md")):
            sections = re.split(r"(?m)^(?=#{1,3} )", readme.read_text(errors="replace"))
            texts |= dict.fromkeys([section[:1500] for section in sections if len(section) > 200][:10], "readmes")
        files = sorted(file for file in package.glob("*/*.[jt]s") if file.is_file())
        for file in random.sample(files, min(3, len(files))):
            code = file.read_text(errors="replace")
            start = random.randrange(max(1, len(code) - 1500))
            texts[code[start : start + 1500]] = "source-code"
    return [Row(text, source) for text, source in texts.items()]
