import { existsSync } from 'node:fs';
import { join } from 'node:path';

// The names that Hugging Face's exports use, in the order in which they are looked for.
export const TOKENIZER_FILES = ['tokenizer.json', 'vocab.txt'];
export const WEIGHT_FILES = [
  ...['model.onnx', 'onnx/model.onnx', 'model_quantized.onnx', 'onnx/model_quantized.onnx'],
  'model.safetensors',
];

export function fileIn(folder: string, names: readonly string[]): string {
  const file = names.map((name) => join(folder, name)).find(existsSync);
  if (!file) throw new Error(`The model folder ${folder} has no ${names.join(' or ')}.`);
  return file;
}
