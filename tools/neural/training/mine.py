"""Picks the examples that a half-trained model still gets wrong, since most ordinary text teaches it nothing more."""

from dataclasses import replace
from pathlib import Path
from random import Random

import torch
from onnxruntime import InferenceSession
from torch import Tensor

from .attack_data import Example, Window
from .attack_loss import example_loss, sentence_logits
from .encoder import Tagger
from .export import open_session, quantise

EASY_SHARE = 0.15
SHARE_PER_LOSS = 4
LOOSE_SHARE = 0.4
"""Of loosely labelled attacks, the hardest are the mislabelled ones, so these are picked blindly."""
DOUBTFUL = -3.5
"""A loosely labelled attack whose logit is below this is taken for mislabelled."""


def most_suspect(session: InferenceSession, example: Example) -> tuple[Example, Tensor]:
    """The example cut down to one window, and the logits of that window's sentences."""

    def logits_of(window: Window) -> Tensor:
        (logits,) = session.run(None, {"input_ids": [window.ids]})
        return sentence_logits(torch.from_numpy(logits[0, :, example.output]), window)

    candidates = [window for window in example.windows if max(window.targets) == example.target]
    window, logits = max(((window, logits_of(window)) for window in candidates), key=lambda pair: float(pair[1].max()))
    return replace(example, windows=[window]), logits


def mine(model: Tagger, examples: list[Example], work: Path) -> list[Example]:
    quantise(model, work / "miner.onnx")
    session = open_session(work / "miner.onnx")
    random, kept = Random(0), []
    for example in examples:
        is_loose = 0 < example.target < 1
        if is_loose and random.random() > LOOSE_SHARE:
            continue
        narrowed, logits = most_suspect(session, example)
        if is_loose:
            is_kept = float(logits.max()) > DOUBTFUL
        else:
            is_kept = random.random() < EASY_SHARE + SHARE_PER_LOSS * float(example_loss(logits, narrowed))
        if is_kept:
            kept.append(narrowed)
    print(f"Kept {len(kept)} of {len(examples)} examples.", flush=True)
    return kept
