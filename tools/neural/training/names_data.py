"""The rows that the names model learns from, and how often each source is drawn."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

from tokenizers import Tokenizer

from .invented import invented_rows, with_other_names
from .short_messages import short_rows, written_messages
from .sources import Row, Span, attack_corpus, names_corpus, trainable
from .teacher import MAY_HOLD_ADDRESS, taught_rows
from .written import dependency_rows, written_rows

LABELLED = {
    "invented-names": 30,
    "invented-tables-and-chat": 8,
    "invented-news-and-posts": 36,
    "broad-twitter": 11,
    "multidogo": 9,
    "taught": 10,
    "renamed": 8,
    "factrueval": 3,
    "meddocan": 1.5,
    "prose": 4,
    "short-messages": 2,
    "fragments": 36,
    "words": 14,
}
NAMELESS = {"identifiers": 10, "examples": 14, "toucan": 1.5, "source-code": 1.2, "clinc150": 3, "m-ifeval": 1}
"""These have no labels, so a row is used only if none of its words is a common first name."""
SHARES = LABELLED | NAMELESS
SHORT_SHARES = SHARES | {"invented-products-and-wishes": 26, "titles": 22, "bare-names": 30, "short-messages": 5}
"""For the last pass, which dwells on what a few words with capitals are."""

INVENTED = {"names": 24_000, "tables-and-chat": 6_000, "news-and-posts": 30_000, "products-and-wishes": 6_000}
PROSE = ("mgsm", "gsm8k", "arena-hard", "readmes")
WORD = re.compile(r"\w+")
CAPITAL_IN_SENTENCE = re.compile(r"(?<=[\w,] )[A-ZÀ-ÞА-Я]\w+")


def prose_rows(rows: list[Row]) -> list[Row]:
    """Unlabelled text, in scripts that have capitals. Only a word with one may be a name."""
    return [
        Row(row.text, "prose", spans=tuple(Span("UNSURE", *word.span()) for word in words if word[0][0].isupper()))
        for row in rows
        if row.source in PROSE and max(row.text) < "\u0530" and not MAY_HOLD_ADDRESS.search(row.text)
        for words in [WORD.finditer(row.text)]
    ]


def identifier_rows(rows: list[Row]) -> list[Row]:
    """Words that stand alone, as the keys and values of a structure do."""
    texts = (row.text for row in rows if row.source in ("toucan", "source-code"))
    words = {word for text in texts for word in re.findall(r"\b(?:[a-z][A-Za-z_]{2,15}|[A-Z]{2,6})\b", text)}
    return [Row(word, "identifiers") for word in sorted(words)]


def with_doubts(row: Row) -> Row:
    """Except in German, a capital inside a sentence may be a rare name's."""
    words = [] if row.language == "de" else CAPITAL_IN_SENTENCE.finditer(row.text)
    return replace(row, spans=tuple(Span("UNSURE", *word.span()) for word in words))


def is_nameless(row: Row, first_names: set[str]) -> bool:
    text = row.text.title() if row.text.islower() else row.text
    return first_names.isdisjoint(WORD.findall(text))


def read_pools(corpora: Path, work: Path, tokenizer: Tokenizer, scale: float) -> dict[str, list[Row]]:
    invented = [row for name, count in INVENTED.items() for row in invented_rows(name, count)]
    people = [row.text[span.start : span.end] for row in invented for span in row.spans if span.kind == "PERSON"]
    also_words = {"Will", "May", "Mark", "Bill", "An", "Can", "Do", "You", "The", "My", "Me", "In", "To", "On", "So"}
    first_names = {name.split()[0] for name in people} - also_words

    examples = written_rows()
    rows = trainable(names_corpus(corpora) + attack_corpus(corpora)) + dependency_rows()
    rows += taught_rows(corpora, work, scale) + prose_rows(rows) + identifier_rows(rows)
    random = Random(0)
    renamed = [with_other_names(row, random) for row in rows * 3 if row.source in ("taught", "broad-twitter")]
    rows += [row for row in renamed if any(span.kind == "PERSON" for span in row.spans)]
    rows += invented + [with_doubts(row) for row in examples]
    rows += [Row(name, "bare-names", spans=(Span("PERSON", 0, len(name)),)) for name in dict.fromkeys(people)]
    rows += short_rows(examples, tokenizer, {word for name in people for word in name.split()})

    pools, (_, held_back) = defaultdict(list), written_messages()
    for row in rows:
        is_usable = is_nameless(row, first_names) if row.source in NAMELESS else row.source in SHORT_SHARES
        if is_usable and row.text.lower().strip(".!?") not in held_back:
            pools[row.source].append(row)
    return pools
