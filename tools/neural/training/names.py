"""Trains the model that tags each token as nothing, a person or a street address."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy

from .encoder import END, START, Tagger, padded
from .fit import fit
from .invented import invented_rows
from .sources import Row, Span, attack_corpus, names_corpus, trainable
from .teacher import MAY_HOLD_ADDRESS, taught_rows
from .vocabulary import names_tokenizer
from .written import dependency_rows, written_rows

LAYERS = range(4)
ROUNDS = {"names-first": (800_000, 2e-4), "names": (420_000, 1.1e-4), "names-last": (330_000, 8e-5)}
"""Tokens and learning rate."""
WINDOW = 64
UNKNOWN = -100
TAGS = {"PERSON": 1, "STREET_ADDRESS": 2, "USERNAME": UNKNOWN, "ZIP_CODE": UNKNOWN, "UNSURE": UNKNOWN}
SHARES = {
    "invented-names": 36,
    "invented-tables-and-chat": 16,
    "broad-twitter": 17,
    "multidogo": 11,
    "taught": 7,
    "factrueval": 2,
    "meddocan": 2,
    "prose": 6,
    "identifiers": 16,
    "examples": 7,
    "toucan": 2,
    "source-code": 1.5,
    "clinc150": 3,
    "m-ifeval": 1,
}
"""How often each source is drawn from. The last six are taken to name nobody."""
LABELLED = list(SHARES)[:-6]
PROSE = ("mgsm", "gsm8k", "arena-hard", "readmes")


@dataclass(frozen=True)
class Tagged:
    ids: list[int]
    tags: list[int]


def tag(row: Row, tokenizer: Tokenizer, random: Random) -> Tagged:
    """A window of the row. As in the package, a line break is the end token."""
    chance = random.random()
    text = row.text.lower() if chance < 0.22 else row.text.upper() if chance < 0.25 else row.text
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


def may_be_used(row: Row, first_names: set[str]) -> bool:
    """A row without labels is used only if none of its words is a common first name."""
    return row.source in LABELLED or first_names.isdisjoint(re.findall(r"\w+", row.text.lower()))


def prose_rows(rows: list[Row]) -> list[Row]:
    """Unlabelled text, in scripts that have capitals. Only a word with one may be a name."""
    return [
        Row(row.text, "prose", spans=tuple(Span("UNSURE", *word.span()) for word in words if word[0][0].isupper()))
        for row in rows
        if row.source in PROSE and max(row.text) < "\u0530" and not MAY_HOLD_ADDRESS.search(row.text)
        for words in [re.finditer(r"\w+", row.text)]
    ]


def identifier_rows(rows: list[Row]) -> list[Row]:
    """Words that stand alone, as the keys and values of a structure do."""
    texts = (row.text for row in rows if row.source in ("toucan", "source-code"))
    words = {word for text in texts for word in re.findall(r"\b(?:[a-z][A-Za-z_]{2,15}|[A-Z]{2,6})\b", text)}
    return [Row(word, "identifiers") for word in sorted(words)]


def sample(corpora: Path, work: Path, wanted: int) -> list[Tagged]:
    random, tokenizer = Random(wanted), names_tokenizer(work)
    invented = invented_rows("names", 16_000) + invented_rows("tables-and-chat", 3_000)
    first_names = {
        row.text[span.start : span.end].split()[0].lower()
        for row in invented
        for span in row.spans
        if span.kind == "PERSON"
    } - {"will", "may", "mark", "bill", "an", "can", "do", "you", "the", "my", "me", "a", "i", "in", "to", "on", "so"}
    rows = trainable(names_corpus(corpora) + attack_corpus(corpora)) + written_rows() + dependency_rows()
    pools = defaultdict(list)
    for row in rows + invented + taught_rows(corpora, work) + prose_rows(rows) + identifier_rows(rows):
        if row.source in SHARES and may_be_used(row, first_names):
            pools[row.source].append(row)
    examples, tokens = [], 0
    unseen: dict[str, list[Row]] = defaultdict(list)

    def draw() -> Tagged:
        source = random.choices(list(SHARES), list(SHARES.values()))[0]
        unseen[source] = unseen[source] or random.sample(pools[source], len(pools[source]))
        return tag(unseen[source].pop(), tokenizer, random)

    while tokens < wanted:
        example = draw()
        # Joined rows teach it that a name may stand anywhere in a long window.
        while random.random() < 0.25 and len(example.ids) + len((more := draw()).ids) < 110:
            cut = random.choice([-1, len(example.ids)])
            example = Tagged(example.ids[:cut] + more.ids[1:], example.tags[:cut] + more.tags[1:])
        examples.append(example)
        tokens += len(example.ids)
    return examples


def batch_loss(model: Tagger, examples: list[Tagged]) -> Tensor:
    logits = model(padded([example.ids for example in examples]))
    return cross_entropy(logits.transpose(1, 2), padded([example.tags for example in examples], UNKNOWN))


def train_names(corpora: Path, work: Path) -> Tagger:
    torch.manual_seed(0)
    model = Tagger(work, LAYERS, 3)
    for name, (tokens, rate) in ROUNDS.items():
        fit(model, sample(corpora, work, tokens), batch_loss, rate, work / f"{name}.pt")
    return model
