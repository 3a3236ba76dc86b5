"""The pretrained encoder, cut to some of its layers, with frozen 8-bit embeddings and logits for each token."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
WIDTH, HEADS, LONGEST = 384, 12, 128
START, PAD, END = 0, 1, 2
PARTS = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "down_norm": "output.LayerNorm",
}

Attention = Callable[[Tensor, Tensor, Tensor], Tensor]


def base_file(name: str) -> Path:
    return Path(hf_hub_download(BASE, name, revision=REVISION))


@cache
def base_weights() -> dict[str, Tensor]:
    return dict(load_file(base_file("model.safetensors")))


def pretrained(module: nn.Module, name: str) -> None:
    module.load_state_dict({kind: base_weights()[f"{name}.{kind}"] for kind in ("weight", "bias")})


class Layer(nn.Module):
    def __init__(self, index: int) -> None:
        super().__init__()
        self.query, self.key, self.value, self.mix = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.mix_norm, self.down_norm = nn.LayerNorm(WIDTH, 1e-12), nn.LayerNorm(WIDTH, 1e-12)
        for part, name in PARTS.items():
            pretrained(self.get_submodule(part), f"encoder.layer.{index}.{name}")

    def forward(self, states: Tensor, attend: Attention) -> Tensor:
        query, key, value = (
            project(states).reshape(states.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)
            for project in (self.query, self.key, self.value)
        )
        states = self.mix_norm(states + self.mix(attend(query, key, value).transpose(1, 2).flatten(2)))
        return self.down_norm(states + self.down(functional.gelu(self.up(states))))


class Tagger(nn.Module):
    def __init__(self, work: Path, layers: Sequence[int], outputs: int) -> None:
        super().__init__()
        weights = base_weights()
        positions = weights["embeddings.position_embeddings.weight"][:LONGEST]
        self.register_buffer("positions", positions + weights["embeddings.token_type_embeddings.weight"][0])
        for name, tensor in torch.load(work / "embeddings.pt").items():
            self.register_buffer(name, tensor)
        self.norm = nn.LayerNorm(WIDTH, 1e-12).requires_grad_(False)
        pretrained(self.norm, "embeddings.LayerNorm")
        self.layers = nn.ModuleList(Layer(index) for index in layers)
        self.head = nn.Linear(WIDTH, outputs)

    def forward(self, ids: Tensor) -> Tensor:
        """Reads rows that are padded to one length. The exported graph reads one unpadded window."""
        mask = None if torch.onnx.is_in_onnx_export() else (ids != PAD)[:, None, None, :]
        attend = partial(functional.scaled_dot_product_attention, attn_mask=mask)
        return self.logits(ids, self.positions[: ids.shape[1]], attend)

    def read_packed(self, windows: Sequence[Sequence[int]]) -> list[Tensor]:
        """Reads windows of any lengths as one row, so that no time goes on padding. Each attends only to itself."""
        lengths = [len(window) for window in windows]

        def attend(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
            parts = zip(query.split(lengths, 2), key.split(lengths, 2), value.split(lengths, 2), strict=True)
            return torch.cat([functional.scaled_dot_product_attention(*part) for part in parts], 2)

        ids = torch.tensor([[piece for window in windows for piece in window]])
        positions = torch.cat([self.positions[:length] for length in lengths])
        return list(self.logits(ids, positions, attend)[0].split(lengths))

    def look_up(self, ids: Tensor) -> Tensor:
        rows: Tensor = self.table[ids].float() * self.scales[ids]
        return rows

    def logits(self, ids: Tensor, positions: Tensor, attend: Attention) -> Tensor:
        states = self.norm(self.look_up(ids) + positions)
        for layer in self.layers:
            states = layer(states, attend)
        logits: Tensor = self.head(states)
        return logits.float()


def padded(rows: Sequence[Sequence[int]], filler: int = PAD) -> Tensor:
    longest = max(map(len, rows))
    return torch.tensor([[*row, *[filler] * (longest - len(row))] for row in rows])
