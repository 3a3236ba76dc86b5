"""Writes the models as 8-bit ONNX graphs that share one file of embeddings."""

import hashlib
import json
import shutil
from pathlib import Path

import onnx
import torch
from onnx.external_data_helper import set_external_data
from onnxruntime import InferenceSession, SessionOptions
from onnxruntime.quantization import quantize_dynamic

from .encoder import END, START, Tagger
from .sentences import TOKENIZER

EMBEDDINGS = "embeddings.bin"
TOKENIZERS = ("tokenizer.json", TOKENIZER)
SHARED = ("table", "scales")


def quantise(model: Tagger, file: Path) -> None:
    axes = {0: "batch", 1: "tokens"}
    torch.onnx.export(
        model.eval(),
        (torch.tensor([[START, 9, 10, END]]),),
        file,
        input_names=["input_ids"],
        output_names=["token_logits"],
        dynamic_axes={"input_ids": axes, "token_logits": axes},
        opset_version=17,
        dynamo=False,
    )
    # Weights of seven bits cannot overflow on processors without VNNI, so every machine gives much the same scores.
    quantize_dynamic(file, file, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True)


def open_session(file: Path) -> InferenceSession:
    options = SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    return InferenceSession(file, options)


def share_embeddings(file: Path) -> None:
    graph = onnx.load(file)
    tensors = {tensor.name: tensor for tensor in graph.graph.initializer}
    shared = b""
    for tensor in (tensors[name] for name in SHARED):
        set_external_data(tensor, EMBEDDINGS, len(shared), len(tensor.raw_data))
        shared += tensor.raw_data
        tensor.ClearField("raw_data")
    file.with_name(EMBEDDINGS).write_bytes(shared)
    file.write_bytes(graph.SerializeToString())


def export(models: dict[str, Tagger], work: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for tokenizer in TOKENIZERS:
        shutil.copy(work / tokenizer, out)
    for name, model in models.items():
        quantise(model, out / f"{name}.onnx")
        share_embeddings(out / f"{name}.onnx")
    files = sorted([EMBEDDINGS, *TOKENIZERS, *(f"{name}.onnx" for name in models)])
    checksums = {name: hashlib.sha256((out / name).read_bytes()).hexdigest() for name in files}
    (out / "checksums.json").write_text(json.dumps(checksums, indent=2) + "\n")
