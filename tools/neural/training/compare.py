"""Trains any encoder from the hub on the attack model's examples, and scores it on the sources kept for tuning."""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from .attack import batches
from .attack_data import OUTPUTS, WINDOW, Example, example_from
from .attack_loss import batch_loss, example_logits
from .python_code import write_python_code
from .scripts import rows_from

CHARACTERS_PER_ROUND = 550_000
FLAGGED = 0.01
ROW = WINDOW + 2


class Candidate(nn.Module):
    """Trained as the shipped model is: the embeddings and the lowest three layers stay as they are."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.encoder = AutoModel.from_pretrained(name, add_pooling_layer=False)
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[:3].requires_grad_(False)
        self.first_position = getattr(self.encoder.embeddings, "padding_idx", -1) + 1
        self.head = nn.Linear(self.encoder.config.hidden_size, max(OUTPUTS.values()) + 1)
        self.head.weight.data[1:] = self.head.weight.data[0]

    def pieces(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def read_packed(self, windows: Sequence[Sequence[int]]) -> list[Tensor]:
        ids, positions, owners = (torch.zeros(len(windows), ROW, dtype=torch.long) for _ in range(3))
        used, places = [0] * len(windows), []
        for index, window in enumerate(windows):
            row = next(row for row, taken in enumerate(used) if taken + len(window) <= ROW)
            place = row, slice(used[row], used[row] + len(window))
            ids[place] = torch.tensor([self.tokenizer.cls_token_id, *window[1:-1], self.tokenizer.sep_token_id])
            positions[place] = torch.arange(len(window)) + self.first_position
            owners[place] = index + 1
            used[row] += len(window)
            places.append(place)
        rows = np.count_nonzero(used)
        mask = owners[:rows, None, :, None] == owners[:rows, None, None, :]
        with torch.autocast("cpu", torch.bfloat16):
            states = self.encoder(ids[:rows], attention_mask=mask, position_ids=positions[:rows]).last_hidden_state
        logits: Tensor = self.head(states.float())
        return [logits[place] for place in places]


def examples_in(file: Path, model: Candidate, script: str, *arguments: object) -> list[Example]:
    """Kept in a file, so that every encoder gets the same text."""
    if not file.exists():
        file.write_text(json.dumps(rows_from(script, *arguments)))
    examples = (example_from(fields, model.pieces) for fields in json.loads(file.read_text()))
    return [example for example in examples if example.windows]


def train(model: Candidate, examples: list[Example], rate: float) -> None:
    plan = batches(examples)
    groups = [{"params": model.encoder.encoder.layer[3:].parameters()}, {"params": model.head.parameters()}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    for step, batch in enumerate(plan):
        done = (step + 0.5) / len(plan)
        for group, peak in zip(optimiser.param_groups, (rate, 1e-3), strict=True):
            group["lr"] = peak * min(done / 0.05, 1, (1 - done) / 0.55)
        batch_loss(model, batch).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()


def caught_by_source(model: Candidate, examples: list[Example]) -> dict[str, float]:
    """At the threshold that flags `FLAGGED` of the ordinary rows, as the mean over sources."""
    scores: dict[tuple[str, bool], list[float]] = defaultdict(list)
    for batch in batches(examples):
        for example, logits in zip(batch, example_logits(model, batch), strict=True):
            scores[example.source, example.target > 0].append(logits.max().item())
    sources = {key: np.array(values) for key, values in scores.items() if len(values) >= 30}
    ordinary = [values for (_, is_attack), values in sources.items() if not is_attack]
    weights = np.concatenate([np.full(len(values), 1 / len(values)) for values in ordinary])
    threshold = np.quantile(np.concatenate(ordinary), 1 - FLAGGED, weights=weights, method="inverted_cdf")
    return {source: float(np.mean(values > threshold)) for (source, is_attack), values in sources.items() if is_attack}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("encoder")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--rate", type=float, default=7e-5)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    corpora, work = arguments.corpora.resolve(), arguments.work.resolve()
    work.mkdir(parents=True, exist_ok=True)
    write_python_code(work / "rows", 0.1)
    torch.set_num_threads(1)
    torch.manual_seed(arguments.seed)

    model = Candidate(arguments.encoder)
    examples: list[Example] = []
    for index in range(arguments.rounds):
        file = work / f"round-{index}.json"
        examples += examples_in(file, model, "tools/neural/draw/round.ts", corpora, work, index, CHARACTERS_PER_ROUND)
    train(model, examples, arguments.rate)
    print(f"{arguments.encoder}: {sum(example.tokens for example in examples)} tokens, {time.process_time():.0f} s")

    model.requires_grad_(False)
    left_out = examples_in(work / "left-out.json", model, "tools/neural/draw/left-out.ts", corpora)
    for kind in ("prompt", "document"):
        caught = caught_by_source(model, [example for example in left_out if example.output == OUTPUTS[kind]])
        sources = ", ".join(f"{source} {share:.0%}" for source, share in caught.items())
        print(f"  {kind}: {np.mean(list(caught.values())):.1%} ({sources})", flush=True)


if __name__ == "__main__":
    main()
