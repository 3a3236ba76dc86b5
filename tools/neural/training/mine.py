"""Picks the windows that a half-trained model still gets wrong, since most ordinary text teaches it nothing more."""

from collections import defaultdict
from pathlib import Path
from random import Random

import torch
from onnxruntime import InferenceSession, SessionOptions

from .attack import sentence_means, window_loss
from .attack_data import Window
from .encoder import Tagger
from .export import quantise

BATCH = 16
EASY_SHARE = 0.15
LOOSE_SHARE = 0.4
"""Of loosely labelled attacks, the hardest are the mislabelled ones, so these are picked blindly."""


def mine(model: Tagger, windows: list[Window], work: Path) -> list[Window]:
    quantise(model, work / "miner.onnx")
    options = SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    session = InferenceSession(work / "miner.onnx", options)
    random, by_length, kept = Random(0), defaultdict(list), []
    for window in windows:
        if not 0 < max(window.targets) < 1:
            by_length[len(window.ids)].append(window)
        elif random.random() < LOOSE_SHARE:
            kept.append(window)
    for alike in by_length.values():
        for start in range(0, len(alike), BATCH):
            batch = alike[start : start + BATCH]
            (logits,) = session.run(None, {"input_ids": [window.ids for window in batch]})
            for means, window in zip(sentence_means(torch.from_numpy(logits), batch), batch, strict=True):
                if random.random() < EASY_SHARE + 4 * float(window_loss(means[:, window.channel], window)):
                    kept.append(window)
    print(f"Kept {len(kept)} of {len(windows)} windows.", flush=True)
    return kept
