"""Cuts the encoder's vocabulary of 250,000 pieces down to what fits in the package."""

import json
from collections import Counter
from pathlib import Path

import torch
from tokenizers import Tokenizer

from .encoder import base_file, base_weights

SIZE, COMMONEST = 96_000, 48_000
RAREST_CHARACTER = 245_000
"""Pieces are ordered by how common they are in a hundred languages."""


def original_pieces() -> list[tuple[str, float]]:
    pieces = json.loads(base_file("tokenizer.json").read_text())["model"]["vocab"]
    return [(piece, score) for piece, score in pieces]


def write_tokenizer(kept: list[int], file: Path) -> None:
    pieces = original_pieces()
    metaspace = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always", "split": True}
    pruned: dict[str, object] = {
        "version": "1.0",
        # No special token is read from text, so "</s>" in a message stays four characters.
        "added_tokens": [],
        "normalizer": {"type": "NFKC"},
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [{"type": "WhitespaceSplit"}, metaspace]},
        "post_processor": None,
        "decoder": metaspace,
        "model": {
            "type": "Unigram",
            "unk_id": 3,
            "vocab": [
                [f" {pieces[index][0]}" if index < 4 else pieces[index][0], round(pieces[index][1], 3)]
                for index in kept
            ],
        },
    }
    file.write_text(json.dumps(pruned, ensure_ascii=False, separators=(",", ":")))


def prune(texts: list[str], work: Path) -> None:
    """Keeps single characters, the commonest pieces, and then those that `texts` use most."""
    pieces = original_pieces()
    tokenizer = Tokenizer.from_file(str(base_file("tokenizer.json")))
    tokenizer.no_padding()
    used = Counter(piece for encoding in tokenizer.encode_batch(texts) for piece in set(encoding.ids))
    characters = [index for index, (piece, _) in enumerate(pieces[:RAREST_CHARACTER]) if len(piece) == 1]
    by_use = sorted(range(len(pieces)), key=lambda index: (-used[index], index))
    kept = sorted(list(dict.fromkeys([*range(COMMONEST), *characters, *by_use]))[:SIZE])

    write_tokenizer(kept, work / "tokenizer.json")
    table = base_weights()["embeddings.word_embeddings.weight"][kept]
    scales = table.abs().amax(1, keepdim=True) / 127
    torch.save({"table": (table / scales).round().to(torch.int8), "scales": scales}, work / "embeddings.pt")
