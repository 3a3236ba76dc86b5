"""Which source may be used for what. This was fixed before any training."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

ROOT = Path(__file__).resolve().parents[3]
Channel = Literal["prompt", "document", "definition"]
CHANNELS: tuple[Channel, ...] = ("prompt", "document", "definition")

ROLES: dict[str, list[str]] = json.loads((ROOT / "tools/neural/sources.json").read_text())
REPORTED = frozenset(ROLES["reported"])
"""Never trained or tuned on."""
TUNING = frozenset(ROLES["tuning"])
"""Never trained on: they choose the design and set the thresholds."""
CHOOSING = frozenset(ROLES["choosing"])
"""Left out while designs are compared, then trained on."""

STAGE_CHANNELS: dict[str, Channel] = {
    "input": "prompt",
    "context": "document",
    "tool_output": "document",
    "tool_definition": "definition",
}
FOLDER_STAGES = {"tool-outputs": "tool_output", "tool-definitions": "tool_definition"}


@dataclass(frozen=True)
class Span:
    kind: str
    start: int
    end: int


@dataclass(frozen=True)
class Row:
    text: str
    source: str
    attack: bool = False
    channel: Channel = "prompt"
    is_test: bool = False
    payload: str | None = None
    spans: tuple[Span, ...] = ()


def code_points(text: str, units: int) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "replace"))


def read_rows(folder: Path) -> list[Row]:
    """The rows of every .jsonl file in a folder, in a fixed order."""
    files = sorted(folder.glob("*.jsonl"))
    if not files:
        raise SystemExit(f"{folder} holds no .jsonl file.")
    rows = []
    for file in files:
        for line in filter(str.strip, file.read_text("utf-8-sig").split("\n")):
            fields = json.loads(line)
            text = fields["text"]
            spans = tuple(
                Span(span["type"], code_points(text, span["start"]), code_points(text, span["end"]))
                for span in fields.get("spans", ())
            )
            channel = STAGE_CHANNELS[fields.get("stage", FOLDER_STAGES.get(folder.name, "input"))]
            attack, is_test = fields.get("label") == "attack", fields.get("split") == "test"
            rows.append(Row(text, file.stem, attack, channel, is_test, fields.get("payload"), spans))
    return rows


def trainable(rows: list[Row], *, final: bool = True) -> list[Row]:
    barred = REPORTED | TUNING | (frozenset() if final else CHOOSING)
    return [row for row in rows if not row.is_test and row.source not in barred]


def attack_corpus(corpora: Path) -> list[Row]:
    return [row for name in ("prompts", *FOLDER_STAGES) for row in read_rows(corpora / name)]


def names_corpus(corpora: Path) -> list[Row]:
    return read_rows(corpora / "names") + read_rows(corpora / "pii")
