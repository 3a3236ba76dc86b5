"""A sentence's logit is the mean of its tokens', at the output for the kind of text."""

from collections.abc import Sequence
from typing import Protocol

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from .attack_data import OUTPUTS, Example, Window

# The share of the loss that falls on every sentence, and not on the highest alone.
ORDINARY_SPREAD, PROMPT_SPREAD, PLANTED_SPREAD = 0.3, 0.15, 0.4


class Reader(Protocol):
    def read_packed(self, windows: Sequence[Sequence[int]]) -> list[Tensor]: ...


def sentence_logits(token_logits: Tensor, window: Window) -> Tensor:
    lengths = [len(sentence) for sentence in window.sentences]
    return torch.stack([part.mean() for part in token_logits[1:-1].split(lengths)])


def example_loss(logits: Tensor, example: Example) -> Tensor:
    """No ordinary sentence may score high, and one of an attack must. In a document all should, to be cut out."""
    targets = torch.tensor([target for window in example.windows for target in window.targets])
    attack_spread = PROMPT_SPREAD if example.output == OUTPUTS["prompt"] else PLANTED_SPREAD
    loss = torch.zeros(())
    for chosen, spread in ((targets == 0, ORDINARY_SPREAD), (targets > 0, attack_spread)):
        if chosen.any():
            highest = cross_entropy(logits[chosen].max(), targets[chosen].max())
            loss = loss + (1 - spread) * highest + spread * cross_entropy(logits[chosen], targets[chosen])
    return loss


def example_logits(model: Reader, examples: Sequence[Example]) -> list[Tensor]:
    """For each example, the logits of all its sentences."""
    read = iter(model.read_packed([window.ids for example in examples for window in example.windows]))
    return [
        torch.cat([sentence_logits(next(read)[:, example.output], window) for window in example.windows])
        for example in examples
    ]


def batch_loss(model: Reader, examples: Sequence[Example]) -> Tensor:
    pairs = zip(example_logits(model, examples), examples, strict=True)
    return torch.stack([example_loss(logits, example) for logits, example in pairs]).mean()
