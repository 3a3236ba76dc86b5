"""The encoder as it was pretrained, with its whole vocabulary. The mean of its outputs is a text's meaning."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn

from .encoder import WIDTH, Tagger, base_weights
from .vocabulary import SIZE, original_pieces, write_tokenizer

TOKENIZER = "sentences-tokenizer.json"
BITS = 2 ** torch.arange(8)


class SentenceEncoder(Tagger):
    """The pieces that the shared table lacks keep one bit of each number: whether it is above their mean.

    Without them, Arabic and other scripts fall apart into letters, and no longer meet their translations.
    """

    def __init__(self, work: Path) -> None:
        super().__init__(work, range(12), WIDTH)
        self.add_module("head", nn.Identity())
        numbers = {piece: number for number, (piece, _) in enumerate(original_pieces())}
        shared = json.loads((work / "tokenizer.json").read_text())["model"]["vocab"]
        kept = [numbers[piece.lstrip(" ")] for piece, _ in shared]
        rare = sorted(set(numbers.values()) - set(kept))
        write_tokenizer(kept + rare, work / TOKENIZER)

        rows = base_weights()["embeddings.word_embeddings.weight"][rare]
        offsets = rows - rows.mean(0)
        self.register_buffer("rare_mean", rows.mean(0))
        self.register_buffer("rare_spreads", offsets.square().mean(1, keepdim=True).sqrt())
        self.register_buffer("rare_signs", ((offsets > 0).reshape(len(rare), -1, 8) * BITS).sum(2).to(torch.uint8))

    def look_up(self, ids: Tensor) -> Tensor:
        rare = (ids - SIZE).clamp(min=0)
        signs = (self.rare_signs[rare].long()[..., None] // BITS % 2).flatten(2).float() * 2 - 1
        of_rare = self.rare_mean + signs * self.rare_spreads[rare]
        return torch.where((ids >= SIZE)[..., None], of_rare, super().look_up(ids.clamp(max=SIZE - 1)))
