"""Messages of a few words that name nobody. With no sentence around it, any word looks like a name."""

import json
import re
from collections import defaultdict
from random import Random

from tokenizers import Tokenizer

from .sources import ROOT, Row

WRITTEN = ROOT / "tools/neural/examples/short-messages.jsonl"
CLAUSE = re.compile(r"[^\d.,;:!?¿¡()\[\]{}<>\"“”«»/@=_\n，。！？、：「」؟،।]+")
UNSPACED = ("zh", "ja", "th")
ENDINGS = ("", "", "", "", ".", "!", "?", "!!")
FRAGMENTS = 40_000


def written_messages() -> tuple[list[Row], set[str]]:
    """Those to train on, and in lower case those that are held back."""
    messages = [json.loads(line) for line in WRITTEN.read_text().splitlines()]
    rows = [Row(message["text"], "short-messages") for message in messages if message["split"] == "train"]
    return rows, {message["text"].lower() for message in messages if message["split"] != "train"}


def fragment_of(row: Row, random: Random) -> str:
    """A few neighbouring words, or nothing if a capital says that one of them may be a name."""
    clause = random.choice(CLAUSE.findall(row.text) or [""]).strip()
    is_unspaced = row.language in UNSPACED
    units = list(clause) if is_unspaced else clause.split()
    first = random.choice([0, random.randrange(len(units) or 1)])
    chosen = units[first : first + (random.randint(2, 6) if is_unspaced else random.choice([1, 1, 2, 2, 3, 4]))]
    opens_row = first == 0 and row.text.startswith(clause)
    has_capital = any(unit[0].isupper() for unit in chosen[opens_row:])
    return "" if has_capital and row.language != "de" else ("" if is_unspaced else " ").join(chosen)


def fragments(examples: list[Row], random: Random) -> list[str]:
    """From each language by the root of its size."""
    by_language = defaultdict(list)
    for row in examples:
        by_language[row.language].append(row)
    groups = list(by_language.values())
    drawn = random.choices(groups, [len(group) ** 0.5 for group in groups], k=FRAGMENTS)
    return [fragment_of(random.choice(group), random) for group in drawn]


def common_words(tokenizer: Tokenizer) -> list[str]:
    """Words of a hundred languages. One that is commoner with a capital, and so comes first, may be a name."""
    ranks = tokenizer.get_vocab()
    return sorted(
        piece[1:]
        for piece, rank in ranks.items()
        if piece[0] == "▁" and len(piece) > 4 and piece[1:].isalpha() and piece.islower()
        if ranks.get(piece.title(), rank) >= rank
    )


def short_rows(examples: list[Row], tokenizer: Tokenizer, names: set[str]) -> list[Row]:
    random = Random(0)
    rows, _ = written_messages()
    for source, texts in (("fragments", fragments(examples, random)), ("words", common_words(tokenizer))):
        for text in dict.fromkeys(texts):
            if len(text) > 1 and text.title() not in names:
                rows.append(Row(text[0].upper() + text[1:] + random.choice(ENDINGS), source))
    phrases = [row.text.title() for row in rows if row.source == "fragments" and row.text.count(" ") in (1, 2)]
    return rows + [Row(text, "titles") for text in phrases if names.isdisjoint(re.findall(r"\w+", text))]
