"""Trains both models and writes them into the package. A run that was stopped resumes from its checkpoints."""

import argparse
from pathlib import Path

import torch

from .attack import train_attack
from .export import export
from .names import train_names
from .sources import ROOT, attack_corpus, names_corpus, trainable
from .vocabulary import prune
from .written import written_rows


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/neural/train", description=__doc__)
    parser.add_argument("corpora", type=Path, help="holds a folder for each kind of public data")
    parser.add_argument("--work", type=Path, default=ROOT / "tools/neural/.work", help="for checkpoints")
    parser.add_argument("--out", type=Path, default=ROOT / "packages/guards-neural/model")
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    corpora, work = arguments.corpora, arguments.work

    torch.set_num_threads(arguments.threads)
    work.mkdir(parents=True, exist_ok=True)
    if not (work / "embeddings.pt").exists():
        rows = trainable(attack_corpus(corpora) + names_corpus(corpora)) + written_rows()
        prune([row.text for row in rows], work)
    export({"attack": train_attack(corpora, work), "names": train_names(corpora, work)}, work, arguments.out)


if __name__ == "__main__":
    main()
