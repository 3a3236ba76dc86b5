"""Trains both models and writes them into the package. A run that was stopped resumes from its checkpoints."""

import argparse
import pickle
from pathlib import Path

import torch

from .attack import batch_loss, train_attack
from .attack_data import Reader, Sampler, training_rows
from .compare import compare
from .encoder import Tagger
from .export import export
from .fit import fit
from .mine import mine
from .names import train_names
from .sources import ROOT
from .vocabulary import prune

ATTACK_LAYERS = range(6)
FIRST_ROUND_TOKENS = 800_000
MINED_ROUNDS = {"attack-2": (1_600_000, 9e-5), "attack-3": (900_000, 6e-5), "attack-4": (450_000, 4e-5)}
"""Tokens to pick the hard ones from, and learning rate."""


def train_attack_in_rounds(corpora: Path, work: Path) -> Tagger:
    rows, reader = training_rows(corpora, final=True), Reader(work)
    model = train_attack(work, "attack-first", ATTACK_LAYERS, Sampler(rows, reader).sample(FIRST_ROUND_TOKENS))
    for seed, (name, (tokens, rate)) in enumerate(MINED_ROUNDS.items(), 1):
        mined = work / f"{name}.pickle"
        if not mined.exists():
            mined.write_bytes(pickle.dumps(mine(model, Sampler(rows, reader, seed).sample(tokens), work)))
        fit(model, pickle.loads(mined.read_bytes()), batch_loss, rate, work / f"{name}.pt")
    return model


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/neural/train", description=__doc__)
    parser.add_argument("corpora", type=Path, help="holds prompts, tool-outputs, tool-definitions, names and pii")
    parser.add_argument("--work", type=Path, default=ROOT / "tools/neural/.work", help="for checkpoints")
    parser.add_argument("--out", type=Path, default=ROOT / "packages/guards-neural/model")
    parser.add_argument("--compare", action="store_true", help="compare designs, and write no model")
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    corpora, work = arguments.corpora, arguments.work

    torch.set_num_threads(arguments.threads)
    work.mkdir(parents=True, exist_ok=True)
    if not (work / "embeddings.pt").exists():
        prune([row.text for row in training_rows(corpora, final=True)], work)
    if arguments.compare:
        compare(corpora, work)
    else:
        models = {"attack": train_attack_in_rounds(corpora, work), "names": train_names(corpora, work)}
        export(models, work, arguments.out)


if __name__ == "__main__":
    main()
