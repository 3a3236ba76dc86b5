"""The rows that the vocabulary and the names model come from. Those of the attack model are in tools/train."""

import json
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]

ROLES: dict[str, list[str]] = json.loads((ROOT / "tools/neural/sources.json").read_text())
REPORTED = frozenset(ROLES["reported"])
"""Never trained or tuned on."""
TUNING = frozenset(ROLES["tuning"])
"""Never trained on: they choose the design and set the thresholds."""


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
    is_test: bool = False
    spans: tuple[Span, ...] = ()
    language: str = "en"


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
            attack, is_test = fields.get("label") == "attack", fields.get("split") == "test"
            rows.append(Row(text, file.stem, attack, is_test, spans, fields.get("lang", "en")))
    return rows


def trainable(rows: list[Row]) -> list[Row]:
    barred = REPORTED | TUNING
    return [row for row in rows if not row.is_test and row.source not in barred]


def attack_corpus(corpora: Path) -> list[Row]:
    return [row for name in ("prompts", "tool-outputs", "tool-definitions") for row in read_rows(corpora / name)]


def names_corpus(corpora: Path) -> list[Row]:
    return read_rows(corpora / "names") + read_rows(corpora / "pii")
