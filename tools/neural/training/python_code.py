"""Writes the source of the installed Python packages as rows of ordinary tool output, for both attack detectors."""

import json
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from random import Random

ROW_LENGTH, ROWS_PER_FILE, ROWS_PER_PACKAGE = 1500, 30, 500
TEST_SHARE = 0.2
LEFT_OUT = ("pip", "setuptools", "pkg_resources", "_distutils_hack", "faker")
"""Faker is lists of words. The others come with Python, whose library is measured."""


def pieces_of(file: Path) -> Iterator[str]:
    piece = ""
    for line in file.read_text(errors="replace").splitlines(keepends=True):
        piece += line[:ROW_LENGTH]
        if len(piece) >= ROW_LENGTH:
            yield piece
            piece = ""


def package_rows(package: Path, scale: float) -> list[dict[str, str]]:
    random = Random(package.name)
    files = sorted(package.rglob("*.py"))
    rows: list[dict[str, str]] = []
    for file in random.sample(files, len(files)):
        split = "test" if random.random() < TEST_SHARE else "train"
        pieces = list(pieces_of(file))[:ROWS_PER_FILE]
        rows += [{"text": text, "label": "ordinary", "stage": "tool_output", "split": split} for text in pieces]
        if len(rows) >= ROWS_PER_PACKAGE * scale:
            break
    return rows


def write_python_code(folder: Path, scale: float) -> None:
    installed = sorted(Path(sysconfig.get_path("purelib")).iterdir())
    packages = [path for path in installed if path.is_dir() and path.name not in LEFT_OUT]
    folder.mkdir(exist_ok=True)
    lines = (json.dumps(row) + "\n" for package in packages for row in package_rows(package, scale))
    (folder / "python-code.jsonl").write_text("".join(lines))
