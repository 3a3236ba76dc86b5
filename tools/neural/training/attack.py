"""Trains the attack model. A sentence's logit is the mean of its tokens', in the channel that the text came by."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from .attack_data import Window
from .encoder import Tagger, padded
from .fit import fit
from .sources import CHANNELS

RATE = 1.2e-4


def sentence_means(states: Tensor, windows: list[Window]) -> list[Tensor]:
    """For each window, a row for each of its sentences."""
    means = []
    for row, window in zip(states, windows, strict=True):
        lengths = [len(sentence) for sentence in window.sentences]
        means.append(torch.stack([part.mean(0) for part in row[1 : 1 + sum(lengths)].split(lengths)]))
    return means


def window_loss(logits: Tensor, window: Window) -> Tensor:
    """No ordinary sentence may score high, and one of an attack must. In a document all should, to be cut out."""
    targets = torch.tensor(window.targets)
    loss = torch.zeros(())
    for chosen, spread in ((targets == 0, 0.3), (targets > 0, 0.15 if window.channel == 0 else 0.5)):
        if chosen.any():
            highest = cross_entropy(logits[chosen].max(), targets[chosen].max())
            loss = loss + (1 - spread) * highest + spread * cross_entropy(logits[chosen], targets[chosen])
    return loss


def batch_loss(model: Tagger, windows: list[Window]) -> Tensor:
    means = sentence_means(model(padded([window.ids for window in windows])), windows)
    losses = [window_loss(logits[:, window.channel], window) for logits, window in zip(means, windows, strict=True)]
    return torch.stack(losses).mean()


def train_attack(work: Path, name: str, layers: Sequence[int], windows: list[Window]) -> Tagger:
    torch.manual_seed(0)
    model = Tagger(work, layers, len(CHANNELS))
    # The channels start as one, so that what is learnt about prompts carries over to documents.
    model.head.weight.data[1:] = model.head.weight.data[0]
    fit(model, windows, batch_loss, RATE, work / f"{name}.pt")
    return model
