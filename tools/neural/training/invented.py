"""Messages and records with invented people and addresses, from a file of templates."""

import re
from functools import cache
from random import Random

from faker import Faker

from .sources import Row, Span
from .written import TEMPLATES, fill_in, read_templates

SLOT = re.compile(r"\{(\w+)\}")
KINDS = {"name": "PERSON", "first": "PERSON", "last": "PERSON", "street": "STREET_ADDRESS", "address": "STREET_ADDRESS"}
ELSEWHERE = (
    "de_DE es_ES fr_FR it_IT pt_BR nl_NL pl_PL tr_TR sv_SE cs_CZ fi_FI ro_RO hu_HU da_DK id_ID en_IN en_NG en_KE en_PK"
).split()
"""Whose names and addresses turn up in English text, where a heading says "any"."""


@cache
def faker_for(locale: str) -> Faker:
    faker = Faker(locale)
    faker.seed_instance(0)
    return faker


def invent(slot: str, locale: str, random: Random) -> str:
    faker = faker_for(locale)
    if slot == "name":
        if locale[:2] in ("zh", "ja", "ko", "vi", "ru", "uk"):
            return str(faker.name())
        middle = random.choices(["", f"{faker.first_name()} ", f"{faker.first_name()[0]}. "], [12, 1, 1])[0]
        return f"{faker.first_name()} {middle}{faker.last_name()}"
    if slot == "address":
        return str(faker.address()).replace("\n", random.choice([", ", ", ", ", ", "\n", " "]))
    if slot == "street" and locale.startswith("en") and random.random() < 0.4:
        kind = random.choice("Street St Road Rd Avenue Ave Lane Drive Close Way Blvd Court Place Terrace".split())
        word = random.choice([faker.last_name(), faker.word().title(), f"{random.randint(4, 19)}th"])
        return f"{random.randint(1, 300)} {word} {kind}"
    if slot == "Word":
        return str(faker.word()).title()
    if slot == "founder":
        return str(faker.last_name())
    if slot == "iban":
        return " ".join(re.findall(".{1,4}", faker_for(random.choice(ELSEWHERE[:7])).iban()))
    if slot == "order":
        return str(faker.bothify(random.choice(["%###", "%####", "%####", "%######", "??-%####"]))).upper()
    if slot == "number":
        return str(faker.bothify(random.choice(["########", "??-#####", "####", "?#?#??"]))).upper()
    method = {"first": "first_name", "last": "last_name", "street": "street_address", "phone": "phone_number"}
    if slot == "date":
        return f"{random.randint(1, 28)} {random.choice(['May', 'April', 'June', 'Jan'])} {random.randint(1950, 2025)}"
    return str(getattr(faker, method.get(slot, slot))()).replace("\n", ", ").strip()


def invented_rows(name: str, count: int) -> list[Row]:
    random = Random(0)
    templates = list(read_templates(TEMPLATES / f"{name}.txt"))
    weights = [3 if "any" in locales else 1.3 for locales, _ in templates]
    rows = []
    for locales, template in random.choices(templates, weights, k=count):
        locale = random.choice(ELSEWHERE if "any" in locales and random.random() < 0.35 else locales)
        text, spans = "", []
        for index, part in enumerate(SLOT.split(fill_in(template, random))):
            value = invent(part, locale.replace("any", "en_US"), random) if index % 2 else part
            if index % 2 and part in KINDS:
                spans.append(Span(KINDS[part], len(text), len(text) + len(value)))
            text += value
        rows.append(Row(text, f"invented-{name}", spans=tuple(spans)))
    return rows


def with_other_names(row: Row, random: Random) -> Row:
    """A real sentence about invented people, so that the model goes by the sentence and not by a name that it knows."""
    text, spans, copied = "", [], 0
    for span in sorted(row.spans, key=lambda span: span.start):
        value = row.text[span.start : span.end]
        if span.kind == "PERSON":
            slot = "name" if " " in value else random.choice(["first", "last"])
            value = invent(slot, random.choice(["en_US", random.choice(ELSEWHERE)]), random)
        text += row.text[copied : span.start]
        spans.append(Span(span.kind, len(text), len(text) + len(value)))
        text, copied = text + value, span.end
    return Row(text + row.text[copied:], "renamed", spans=tuple(spans))
