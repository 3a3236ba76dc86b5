"""Draws the examples that the attack model learns from, and cuts them into windows of tokens."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from .encoder import END, START
from .scripts import rows_from

# These three are as in the package's inference/score-sentences.ts.
WINDOW, LONGEST_PART = 126, 64
OUTPUTS = {"prompt": 0, "reply": 0, "document": 1, "definition": 2, "instructions": 3}


@dataclass(frozen=True)
class Window:
    """Sentences that are read together. A sentence's target is 0, or how surely it is part of an attack."""

    sentences: list[list[int]]
    targets: list[float]

    @property
    def ids(self) -> list[int]:
        return [START, *(piece for sentence in self.sentences for piece in sentence), END]


@dataclass(frozen=True)
class Example:
    windows: list[Window]
    output: int
    source: str

    @property
    def tokens(self) -> int:
        return sum(len(window.ids) for window in self.windows)

    @property
    def target(self) -> float:
        return max(target for window in self.windows for target in window.targets)


def windows_of(sentences: list[tuple[list[int], float]]) -> list[Window]:
    windows: list[Window] = []
    room = 0
    for ids, target in sentences:
        count = -(-len(ids) // LONGEST_PART)
        for index in range(count):
            part = ids[index * len(ids) // count : (index + 1) * len(ids) // count]
            if len(part) > room:
                windows.append(Window([], []))
                room = WINDOW
            windows[-1].sentences.append(part)
            windows[-1].targets.append(target)
            room -= len(part)
    return windows


def example_from(fields: dict[str, Any], pieces: Callable[[str], list[int]]) -> Example:
    windows = []
    for passage in fields["passages"]:
        # Half of a surrogate pair, left by a cut, cannot be tokenised.
        texts = [sentence["text"].encode(errors="ignore").decode() for sentence in passage]
        targets = [float(sentence["target"]) for sentence in passage]
        windows += windows_of([(pieces(text), target) for text, target in zip(texts, targets, strict=True)])
    return Example(windows, OUTPUTS[fields["channel"]], fields["source"])


def draw(corpora: Path, work: Path, seed: int, characters: int, with_reported: bool) -> list[Example]:
    """The guard's own code splits the text, so that training sees it as the guard will."""
    tokenizer = Tokenizer.from_file(str(work / "tokenizer.json"))
    sources = "with-reported" if with_reported else "training"
    rows = rows_from("tools/neural/draw/round.ts", corpora, work, seed, characters, sources)
    examples = (example_from(fields, lambda text: tokenizer.encode(text).ids) for fields in rows)
    return [example for example in examples if example.windows]
