"""Trains all the detectors, tunes their thresholds, and writes both into the packages. A stopped run resumes."""

import argparse
from pathlib import Path

import torch

from .attack import MEASURED_ROUNDS, ROUNDS, train_attack
from .distil import distil
from .export import export
from .names import train_names
from .python_code import write_python_code
from .scripts import run
from .sentences import SentenceEncoder
from .sources import ROOT, attack_corpus, names_corpus, trainable
from .vocabulary import prune
from .written import written_rows

MODELS = ROOT / "packages/guards-neural/model"
SCORER = ROOT / "packages/guards-prompt-attack/src/model/weights.json"
ATTACK_FOLDERS = ("prompts", "tool-outputs", "tool-definitions", "agent-files")


def train_encoders(corpora: Path, work: Path, scale: float, rounds: int) -> None:
    if not (work / "embeddings.pt").exists():
        rows = trainable(attack_corpus(corpora) + names_corpus(corpora)) + written_rows()
        prune([row.text for row in rows], work)
    write_python_code(work / "rows", scale)
    trained = {"attack": train_attack(corpora, work, scale, rounds), "names": train_names(corpora, work, scale)}
    export({**trained, "sentences": SentenceEncoder(work)}, work, MODELS)


def train_scorer(corpora: Path, work: Path) -> None:
    """First a twin that never sees the tuning sources, to set the thresholds with."""
    folders = [*(corpora / name for name in ATTACK_FOLDERS), work / "rows", work / "distilled"]
    run("tools/train/main.ts", *folders, "--tune", "--out", work / "left-out.json")
    run("tools/train/main.ts", *folders, "--out", SCORER)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/neural/train", description=__doc__)
    parser.add_argument("corpora", type=Path, help="holds a folder for each kind of public data")
    parser.add_argument("--work", type=Path, default=ROOT / "tools/neural/.work", help="for checkpoints")
    parser.add_argument("--scale", type=float, default=1, help="a share of the text, such as 0.01 for a trial run")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--left-out", action="store_true", help="stop before the cycle that adds the reported sources")
    arguments = parser.parse_args()
    corpora, work = arguments.corpora.resolve(), arguments.work.resolve()

    torch.set_num_threads(arguments.threads)
    work.mkdir(parents=True, exist_ok=True)
    train_encoders(corpora, work, arguments.scale, MEASURED_ROUNDS if arguments.left_out else ROUNDS)
    distil(corpora, work, arguments.scale)
    train_scorer(corpora, work)
    run("tools/neural/measure/main.ts", "tune-attacks", corpora, work)
    run("tools/neural/measure/main.ts", "topic-background", corpora)


if __name__ == "__main__":
    main()
