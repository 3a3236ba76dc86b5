"""Runs the steps of training that are written in TypeScript, since they use the guards' own code."""

import json
import subprocess
from typing import Any

from .sources import ROOT

TSX = ["node", "--import", "tsx"]


def run(script: str, *arguments: object) -> None:
    subprocess.run([*TSX, script, *map(str, arguments)], cwd=ROOT, check=True)


def rows_from(script: str, *arguments: object) -> list[dict[str, Any]]:
    """The JSON Lines that a script prints."""
    done = subprocess.run([*TSX, script, *map(str, arguments)], cwd=ROOT, check=True, stdout=subprocess.PIPE)
    return [json.loads(line) for line in done.stdout.splitlines()]
