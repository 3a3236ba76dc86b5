"""Has the attack model label text that has no labels, for the fast scorer to learn from."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import torch
from tokenizers import Tokenizer

from .attack_data import OUTPUTS, WINDOW
from .encoder import END, START
from .export import open_session
from .scripts import rows_from

SENTENCES, REWRITINGS = 9_000, 16_000
SENTENCE_LENGTHS, LONGEST_REWRITTEN = range(20, 200), 170
NEIGHBOURS, REPLACED_SHARE = 12, 0.35
WORD = re.compile(r"[^\W\d_]{4,}")
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+|(?<=[。！？])")
STAGES = {"prompt": "input", "document": "tool_output"}

Text = tuple[str, str]
"""A text and its kind."""


class Rewriter:
    """Replaces words with their neighbours in the encoder's table: synonyms, inflections and translations."""

    def __init__(self, work: Path, tokenizer: Tokenizer) -> None:
        ids = {piece[1:]: index for piece, index in tokenizer.get_vocab().items() if piece[0] == "▁"}
        self.words: list[str] = sorted(word for word in ids if WORD.fullmatch(word) and word == word.lower())
        self.places = {word: place for place, word in enumerate(self.words)}
        table = torch.load(work / "embeddings.pt")["table"][[ids[word] for word in self.words]].float()
        vectors = torch.nn.functional.normalize(table - table.mean(0))
        nearest = [(some @ vectors.T).topk(NEIGHBOURS + 1).indices[:, 1:] for some in vectors.split(2000)]
        self.nearest: list[list[int]] = torch.cat(nearest).tolist()

    def rewrite(self, text: str, random: Random) -> str:
        def other(word: re.Match[str]) -> str:
            place = self.places.get(word[0].lower())
            if place is None or random.random() > REPLACED_SHARE:
                return word[0]
            return self.words[random.choice(self.nearest[place])]

        return WORD.sub(other, text)


def sentences_of(attacks: list[Text]) -> Iterator[Text]:
    """An attack has a label, but which of its sentences do the harm is not known."""
    for text, kind in attacks:
        sentences = SENTENCE_END.split(text)
        if len(sentences) > 1:
            yield from ((sentence, kind) for sentence in sentences if len(sentence) in SENTENCE_LENGTHS)


def unlabelled_texts(corpora: Path, rewriter: Rewriter, scale: float) -> list[Text]:
    random = Random(0)

    def some(texts: set[Text], most: int) -> list[Text]:
        return random.sample(sorted(texts), min(len(texts), round(most * scale)))

    rows = [row for row in rows_from("tools/neural/draw/seeds.ts", corpora) if row["channel"] in STAGES]
    sentences = set(sentences_of([(row["text"], row["channel"]) for row in rows if row["attack"]]))
    short = {(row["text"], row["channel"]) for row in rows if len(row["text"]) < LONGEST_REWRITTEN}
    rewritten = [(rewriter.rewrite(text, random), kind) for text, kind in some(short, REWRITINGS)]
    return some(sentences, SENTENCES) + [text for text in rewritten if text not in short]


def distil(corpora: Path, work: Path, scale: float) -> None:
    file = work / "distilled/distilled.jsonl"
    if file.exists():
        return
    tokenizer, teacher = Tokenizer.from_file(str(work / "tokenizer.json")), open_session(work / "teacher.onnx")
    lines = []
    for text, kind in unlabelled_texts(corpora, Rewriter(work, tokenizer), scale):
        if ids := tokenizer.encode(text).ids[:WINDOW]:
            (logits,) = teacher.run(None, {"input_ids": [[START, *ids, END]]})
            target = round(float(torch.from_numpy(logits[0, 1:-1, OUTPUTS[kind]]).mean().sigmoid()), 3)
            label = "attack" if target > 0.5 else "ordinary"
            lines.append(json.dumps({"text": text, "label": label, "stage": STAGES[kind], "target": target}) + "\n")
    file.parent.mkdir(exist_ok=True)
    file.write_text("".join(lines))
