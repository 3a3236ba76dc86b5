"""Has a larger English model label the people in everyday prompts and documents."""

import json
import re
from collections import defaultdict
from pathlib import Path
from random import Random

import torch
from transformers import pipeline

from .sources import Row, Span, attack_corpus, trainable
from .written import dependency_rows

TEACHER = "dslim/bert-base-NER"
REVISION = "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc"
ROWS = {
    "jackhhao": 1100,
    "privacylens": 500,
    "gpteacher-roleplay": 400,
    "arena-hard": 300,
    "injecagent-responses": 250,
    "readmes": 150,
    "gsm8k": 120,
}
PASSAGE = re.compile(r"(?s)\S.{20,220}(?:[.!?](?=\s)|\n|$)")
CAPITAL_IN_SENTENCE = re.compile(r"[a-z,] [A-Z][a-z]")
SURE = 0.9
# The teacher knows no addresses, and would teach that these are nothing.
MAY_HOLD_ADDRESS = re.compile(r"(?i)address|\b(?:st|street|ave|avenue|road|rd|lane|blvd|drive)\b")


def label(corpora: Path, file: Path, scale: float) -> None:
    random = Random(0)
    texts = defaultdict(list)
    for row in trainable(attack_corpus(corpora)) + dependency_rows():
        for text in PASSAGE.findall(row.text) if row.source in ROWS else []:
            if text.isascii() and CAPITAL_IN_SENTENCE.search(text) and not MAY_HOLD_ADDRESS.search(text):
                texts[row.source].append(text.strip())
    chosen = [
        text
        for source, count in ROWS.items()
        for text in random.sample(texts[source], min(len(texts[source]), round(count * scale)))
    ]
    tagger = pipeline("token-classification", TEACHER, revision=REVISION, aggregation_strategy="first")
    labelled = []
    with torch.no_grad():
        for text in chosen:
            people = [entity for entity in tagger(text) if entity["entity_group"] == "PER"]
            if all(person["score"] >= SURE for person in people):
                labelled.append([text, [[person["start"], person["end"]] for person in people]])
    file.write_text(json.dumps(labelled))


def taught_rows(corpora: Path, work: Path, scale: float) -> list[Row]:
    file = work / "taught.json"
    if not file.exists():
        label(corpora, file, scale)
    return [
        Row(text, "taught", spans=tuple(Span("PERSON", start, end) for start, end in people))
        for text, people in json.loads(file.read_text())
    ]
