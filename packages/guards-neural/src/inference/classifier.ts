import { Tokenizer } from '@huggingface/tokenizers';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asRow, loadOnce, openSession, readJson, runSession, softmax } from './runtime.js';

const MODEL_FILES = ['model.onnx', 'onnx/model.onnx', 'model_quantized.onnx', 'onnx/model_quantized.onnx'];
const ORDINARY_LABEL =
  /^(?:safe|benign|legit(?:imate)?|ordinary|normal|clean|negative|no[_ -]?injection|(?:label_)?0)$/i;
const DEFAULT_LABELS = { 0: 'LABEL_0', 1: 'LABEL_1' };
const MOST_TOKENS = 512;

function fileIn(folder: string, ...names: string[]): string {
  const file = names.map((name) => join(folder, name)).find(existsSync);
  if (!file) throw new Error(`The model folder ${folder} has no ${names.join(' or ')}.`);
  return file;
}

/** Loads a text classifier in the layout of Hugging Face's ONNX exports, and gives the chance of an attack. */
const loadClassifier = loadOnce(async (folder: string) => {
  const config = await readJson(fileIn(folder, 'config.json'));
  const labels = Object.values((config.id2label ?? DEFAULT_LABELS) as Record<string, string>);
  const ordinary = labels.findIndex((label) => ORDINARY_LABEL.test(label));
  if (ordinary < 0 || labels.length < 2) {
    throw new Error(
      `The model's labels are ${labels.join(', ')}. In "id2label" of its config.json, name the harmless one "safe", beside at least one other.`,
    );
  }
  const settings = join(folder, 'tokenizer_config.json');
  const tokenizer = new Tokenizer(
    await readJson(fileIn(folder, 'tokenizer.json')),
    existsSync(settings) ? await readJson(settings) : {},
  );
  const session = await openSession(fileIn(folder, ...MODEL_FILES));
  const mostTokens = Math.min(MOST_TOKENS, Number(config.max_position_embeddings ?? MOST_TOKENS));

  return async function chanceOfAttack(text: string): Promise<number> {
    const { ids, attention_mask } = tokenizer.encode(text);
    if (ids.length > mostTokens && text.length > 1) {
      const half = text.length >> 1;
      return Math.max(await chanceOfAttack(text.slice(0, half)), await chanceOfAttack(text.slice(half)));
    }
    const inputs = Object.entries({ input_ids: ids, attention_mask, token_type_ids: ids.map(() => 0) });
    const { logits } = await runSession(
      session,
      Object.fromEntries(
        inputs.filter(([name]) => session.inputNames.includes(name)).map(([name, row]) => [name, asRow(row)]),
      ),
    );
    if (logits?.type !== 'float32' || logits.dims.join() !== `1,${labels.length}`)
      throw new Error(
        `The model in ${folder} must give "logits", one 32-bit number for each of its ${labels.length} labels.`,
      );
    const chance = 1 - softmax(logits.data as Float32Array)[ordinary]!;
    if (Number.isNaN(chance)) throw new Error(`The model in ${folder} gave a score that is not a number.`);
    return chance;
  };
});

/** Another classifier's logit for each passage, repeated for each of its sentences. */
export async function classify(passages: readonly string[][], folder: string): Promise<number[][]> {
  const chanceOfAttack = await loadClassifier(folder);
  const scored: number[][] = [];
  for (const sentences of passages) {
    const chance = await chanceOfAttack(sentences.join(' '));
    scored.push(sentences.map(() => Math.log(chance / (1 - chance))));
  }
  return scored;
}
