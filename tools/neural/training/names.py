"""Trains the model that tags each token as nothing, a person or a street address."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy

from .encoder import END, START, Tagger, padded
from .fit import fit
from .names_data import SHARES, SHORT_SHARES, read_pools
from .sources import Row

LAYERS = range(4)
PASSES = {"names": (SHARES, 2_400_000, 2e-4), "names-short": (SHORT_SHARES, 400_000, 7e-5)}
"""How often each source is drawn, the tokens, and the learning rate."""
WINDOW, LONGEST_JOINED = 64, 110
UNKNOWN = -100
TAGS = {"PERSON": 1, "STREET_ADDRESS": 2, "USERNAME": UNKNOWN, "ZIP_CODE": UNKNOWN, "UNSURE": UNKNOWN}
ALONE = ("short-messages", "fragments", "words", "titles", "bare-names", "invented-products-and-wishes")
"""Not joined to other rows, since standing alone is what they teach."""


@dataclass(frozen=True)
class Tagged:
    ids: list[int]
    tags: list[int]


def tag(row: Row, tokenizer: Tokenizer, random: Random) -> Tagged:
    """A window of the row. As in the package, a line break is the end token."""
    chance = random.random()
    text = row.text.lower() if chance < 0.18 else row.text.upper() if chance < 0.21 else row.text
    if row.source == "multidogo" and chance > 0.75:
        for span in row.spans:
            text = text[: span.start] + text[span.start : span.end].title() + text[span.end :]
    text = text if len(text) == len(row.text) else row.text
    ids, tags = [], []
    for line in re.finditer(r"[^\r\n]+", text):
        encoding = tokenizer.encode(line[0])
        for piece, (start, end) in zip(encoding.ids, encoding.offsets, strict=True):
            over = [span for span in row.spans if span.start < line.start() + end and line.start() + start < span.end]
            ids.append(piece)
            tags.append(TAGS.get(over[0].kind, 0) if over else 0)
        ids.append(END)
        tags.append(UNKNOWN)
    first = random.choice([0, random.randrange(max(1, len(ids) - WINDOW))])
    window = slice(first, min(first + WINDOW, len(ids) - 1))
    return Tagged([START, *ids[window], END], [UNKNOWN, *tags[window], UNKNOWN])


def sample(
    pools: dict[str, list[Row]], shares: Mapping[str, float], tokenizer: Tokenizer, wanted: float
) -> list[Tagged]:
    random = Random(0)
    examples, tokens = [], 0
    unseen: dict[str, list[Row]] = defaultdict(list)

    def draw(sources: list[str]) -> Row:
        source = random.choices(sources, [shares[source] for source in sources])[0]
        unseen[source] = unseen[source] or random.sample(pools[source], len(pools[source]))
        return unseen[source].pop()

    joinable = [source for source in shares if source not in ALONE]
    while tokens < wanted:
        row = draw(list(shares))
        example = tag(row, tokenizer, random)
        # Joined rows teach it that a name may stand anywhere in a long window.
        while row.source in joinable and random.random() < 0.25:
            more = tag(draw(joinable), tokenizer, random)
            if len(example.ids) + len(more.ids) >= LONGEST_JOINED:
                break
            cut = random.choice([-1, len(example.ids)])
            example = Tagged(example.ids[:cut] + more.ids[1:], example.tags[:cut] + more.tags[1:])
        examples.append(example)
        tokens += len(example.ids)
    return examples


def batch_loss(model: Tagger, examples: list[Tagged]) -> Tensor:
    logits = model(padded([example.ids for example in examples]))
    return cross_entropy(logits.transpose(1, 2), padded([example.tags for example in examples], UNKNOWN))


def train_names(corpora: Path, work: Path, scale: float) -> Tagger:
    tokenizer = Tokenizer.from_file(str(work / "tokenizer.json"))
    pools = read_pools(corpora, work, tokenizer, scale)
    torch.manual_seed(0)
    model = Tagger(work, LAYERS, 3)
    for name, (shares, tokens, rate) in PASSES.items():
        fit(model, sample(pools, shares, tokenizer, tokens * scale), batch_loss, rate, work / f"{name}.pt")
    return model
