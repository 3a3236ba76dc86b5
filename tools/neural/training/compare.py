"""Compares designs for the attack model on sources that none of them was trained on."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy
import torch
from torch import Tensor, nn

from .attack import sentence_means, train_attack, window_loss
from .attack_data import Reader, Sampler, Window, training_rows
from .encoder import WIDTH, Tagger, padded
from .fit import batches
from .sources import CHANNELS, CHOOSING, TUNING, Row, attack_corpus

TOKENS = 130_000
ROWS_PER_SOURCE = 120
FROZEN_DEPTHS = (0, 6, 12)
FINE_TUNED = {"first-3": range(3), "first-6": range(6), "every-other-6": range(1, 12, 2)}

Judged = list[tuple[Row, list[Window]]]


def left_out(corpora: Path, reader: Reader) -> Judged:
    by_source = defaultdict(list)
    for row in attack_corpus(corpora):
        is_ordinary_document = row.source == "injecagent-responses" and row.is_test
        if row.source in TUNING | CHOOSING or is_ordinary_document:
            by_source[row.source].append(row)
    rows = [row for rows in by_source.values() for row in Random(0).sample(rows, min(ROWS_PER_SOURCE, len(rows)))]
    return [
        (row, [Window(window, [], CHANNELS.index(row.channel)) for window in reader.windows(row.text, row.channel)[:3]])
        for row in rows
    ]


def read_all(windows: list[Window], read: Callable[[Tensor], Tensor]) -> dict[int, Tensor]:
    """Each window's sentence means, by the window's identity."""
    means: dict[int, Tensor] = {}
    with torch.no_grad():
        for batch in batches(windows):
            states = read(padded([window.ids for window in batch]))
            means |= zip(map(id, batch), sentence_means(states, batch), strict=True)
    return means


def report(design: str, judged: Judged, logits: dict[int, Tensor]) -> None:
    """Prints the share of each source's attacks that score above all but 1%, and 5%, of the ordinary rows."""
    scores = defaultdict(list)
    for row, windows in judged:
        highest = [float(logits[id(window)][:, window.channel].max()) for window in windows]
        scores[row.channel, row.attack, row.source].append(max(highest, default=-99))
    for (channel, attack, source), attacks in scores.items():
        if attack:
            ordinary = [score for key, found in scores.items() if key[:2] == (channel, False) for score in found]
            caught = [numpy.mean(numpy.array(attacks) > numpy.quantile(ordinary, rest)) for rest in (0.99, 0.95)]
            print(f"{design}, {source}: {caught[0]:.0%} at 1%, {caught[1]:.0%} at 5%", flush=True)


def fit_probe(windows: list[Window], features: dict[int, Tensor]) -> nn.Module:
    torch.manual_seed(0)
    probe = nn.Sequential(nn.Linear(WIDTH, 256), nn.GELU(), nn.Linear(256, len(CHANNELS)))
    optimiser = torch.optim.AdamW(probe.parameters(), 2e-3)
    for epoch in range(5):
        order = Random(epoch).sample(windows, len(windows))
        for start in range(0, len(order), 32):
            batch = order[start : start + 32]
            inputs = [features[id(window)] for window in batch]
            outputs = probe(torch.cat(inputs)).split([len(rows) for rows in inputs])
            losses = [window_loss(out[:, window.channel], window) for out, window in zip(outputs, batch, strict=True)]
            torch.stack(losses).mean().backward()
            optimiser.step()
            optimiser.zero_grad()
    return probe.requires_grad_(False)


def compare(corpora: Path, work: Path) -> None:
    reader = Reader(work)
    training = Sampler(training_rows(corpora, final=False), reader).sample(TOKENS)
    judged = left_out(corpora, reader)
    unseen = [window for _, windows in judged for window in windows]
    for name, layers in FINE_TUNED.items():
        report(name, judged, read_all(unseen, train_attack(work, name, layers, training)))

    whole = Tagger(work, range(12), 1)
    states = read_all(training + unseen, lambda ids: torch.stack(whole.depths(ids), 2))
    for depth in FROZEN_DEPTHS:
        features = {key: means[:, depth] for key, means in states.items()}
        probe = fit_probe(training, features)
        report(f"frozen-{depth}", judged, {id(window): probe(features[id(window)]) for window in unseen})
