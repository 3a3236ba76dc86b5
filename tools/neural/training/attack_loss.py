"""A sentence's logit is the mean of its tokens', at the output for the kind of text."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from .attack_data import OUTPUTS, Example, Window
from .encoder import Tagger

# The share of the loss that falls on every sentence, and not on the highest alone.
ORDINARY_SPREAD, PROMPT_SPREAD, PLANTED_SPREAD = 0.3, 0.15, 0.4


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


def batch_loss(model: Tagger, examples: Sequence[Example]) -> Tensor:
    read = iter(model.read_packed([window.ids for example in examples for window in example.windows]))
    losses = []
    for example in examples:
        logits = [sentence_logits(next(read)[:, example.output], window) for window in example.windows]
        losses.append(example_loss(torch.cat(logits), example))
    return torch.stack(losses).mean()
