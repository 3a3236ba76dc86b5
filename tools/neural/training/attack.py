"""Trains the attack model in rounds. Each round draws fresh examples, and later ones keep the hard examples only."""

import pickle
import time
from pathlib import Path

import torch

from .attack_data import OUTPUTS, Example, draw
from .attack_loss import batch_loss
from .encoder import Tagger
from .export import quantise
from .mine import mine

LAYERS, FROZEN_LAYERS = range(12), 3
CYCLES, UNMINED_ROUNDS = (9, 6, 6), 2
"""The rounds of each cycle, in which the learning rate rises, holds and falls to nothing."""
ROUNDS = sum(CYCLES)
MEASURED_ROUNDS = sum(CYCLES[:-1])
"""The last cycle adds the reported sources, so the figures and the scorer's teacher come from before it."""
UNMINED_CHARACTERS, MINED_CHARACTERS = 550_000, 1_300_000
BATCH_TOKENS = 900

RATE, HEAD_RATE = 1e-4, 1e-3
LAYER_DECAY = 0.9
"""Each layer learns this much more slowly than the one above it, which keeps the languages aligned."""
WARM_UP_ROUNDS, STEADY_ROUNDS = 0.4, 4


def batches(examples: list[Example]) -> list[list[Example]]:
    """In the order drawn, so that an attack and its twins are seen together."""
    groups: list[list[Example]] = []
    room = 0
    for example in examples:
        if room <= 0:
            groups.append([])
            room = BATCH_TOKENS
        groups[-1].append(example)
        room -= example.tokens
    return groups


def rate_share(rounds_done: float) -> float:
    for length in CYCLES:
        if rounds_done < length:
            return min(rounds_done / WARM_UP_ROUNDS, 1, (length - rounds_done) / (length - STEADY_ROUNDS))
        rounds_done -= length
    return 0


def untrained(work: Path) -> tuple[Tagger, torch.optim.Optimizer]:
    torch.manual_seed(0)
    model = Tagger(work, LAYERS, max(OUTPUTS.values()) + 1)
    # The outputs start as one, so that what is learnt about prompts carries over to documents.
    model.head.weight.data[1:] = model.head.weight.data[0]
    model.layers[:FROZEN_LAYERS].requires_grad_(False)
    groups = [
        {"params": layer.parameters(), "peak": RATE * LAYER_DECAY**depth}
        for depth, layer in enumerate(reversed(model.layers[FROZEN_LAYERS:]))
    ]
    groups.append({"params": model.head.parameters(), "peak": HEAD_RATE})
    return model, torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


def examples_for(index: int, model: Tagger, corpora: Path, work: Path, scale: float) -> list[Example]:
    file = work / f"attack-{index}.pickle"
    if not file.exists():
        is_mined = index >= UNMINED_ROUNDS
        characters = round(scale * (MINED_CHARACTERS if is_mined else UNMINED_CHARACTERS))
        drawn = draw(corpora, work, index, characters, index >= MEASURED_ROUNDS)
        file.write_bytes(pickle.dumps(mine(model, drawn, work) if is_mined else drawn))
    examples: list[Example] = pickle.loads(file.read_bytes())
    return examples


def train_round(index: int, examples: list[Example], model: Tagger, optimiser: torch.optim.Optimizer) -> float:
    """Gives the mean loss."""
    plan, total = batches(examples), 0.0
    for step, batch in enumerate(plan):
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * rate_share(index + (step + 0.5) / len(plan))
        loss = batch_loss(model, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        total += loss.item()
    return total / len(plan)


def train_attack(corpora: Path, work: Path, scale: float, rounds: int) -> Tagger:
    model, optimiser = untrained(work)
    checkpoint, done = work / "attack.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    if done > rounds:
        raise SystemExit(f"{checkpoint} has already learnt from the reported sources. Give another folder with --work.")
    for index in range(done, rounds):
        examples = examples_for(index, model, corpora, work, scale)
        loss = train_round(index, examples, model, optimiser)
        if index + 1 == MEASURED_ROUNDS:
            quantise(model, work / "teacher.onnx")
        partial = checkpoint.with_suffix(".partial")
        torch.save({"model": model.state_dict(), "optimiser": optimiser.state_dict(), "done": index + 1}, partial)
        partial.replace(checkpoint)
        tokens = sum(example.tokens for example in examples)
        print(f"Round {index + 1}/{rounds}: {tokens} tokens, loss {loss:.3f}, {time.process_time():.0f} s", flush=True)
    return model
