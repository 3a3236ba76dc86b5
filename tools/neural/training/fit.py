"""The training loop of the names model."""

import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Protocol, TypeVar

import torch
from torch import Tensor

from .encoder import Tagger

BATCH_TOKENS = 640
STEPS_PER_CHECKPOINT = 100
WARM_UP = 0.05
# Processors with these instructions train twice as fast in 16 bits. Others would be far slower.
HALF_PRECISION = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Tokenised(Protocol):
    @property
    def ids(self) -> list[int]: ...


Example = TypeVar("Example", bound=Tokenised)


def batches(examples: Iterable[Example]) -> list[list[Example]]:
    """Examples of like length together, so that little time goes on padding."""
    groups: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: len(example.ids)):
        if (len(groups[-1]) + 1) * len(example.ids) > BATCH_TOKENS:
            groups.append([])
        groups[-1].append(example)
    return groups


def fit(
    model: Tagger,
    examples: Sequence[Example],
    loss_of: Callable[[Tagger, list[Example]], Tensor],
    rate: float,
    checkpoint: Path,
) -> None:
    """One pass over the examples. It resumes from the checkpoint if there is one."""
    plan = batches(examples)
    Random(0).shuffle(plan)
    groups = [{"params": model.layers.parameters(), "peak": rate}, {"params": model.head.parameters(), "peak": 2e-3}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    done, losses = 0, []
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    for step in range(done + 1, len(plan) + 1):
        progress = step / (len(plan) + 1)
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        with torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION):
            loss = loss_of(model, plan[step - 1])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % STEPS_PER_CHECKPOINT == 0 or step == len(plan):
            partial = checkpoint.with_suffix(".partial")
            torch.save({"model": model.state_dict(), "optimiser": optimiser.state_dict(), "done": step}, partial)
            partial.replace(checkpoint)
            mean = sum(losses) / len(losses)
            print(f"{checkpoint.stem} {step}/{len(plan)}: loss {mean:.3f}, {time.process_time():.0f} s", flush=True)
            losses.clear()
