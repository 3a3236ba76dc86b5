import type { InferenceSession } from 'onnxruntime-node';
import { bertGraph, type BertConfig } from '../models/bert-graph.js';
import { fileIn, WEIGHT_FILES } from '../models/layout.js';
import { loadTokenizer } from '../models/load-tokenizer.js';
import type { Labels } from './protocol.js';
import { remembering } from './remembering.js';
import { asRow, loadOnce, openSession, readJson, runSession, softmax } from './runtime.js';

const ORDINARY_LABEL =
  /^(?:safe|benign|legit(?:imate)?|ordinary|normal|clean|negative|no[_ -]?injection|(?:label_)?0)$/i;
const DEFAULT_LABELS = { 0: 'LABEL_0', 1: 'LABEL_1' };
const MOST_TOKENS = 512;

type Classifier = Labels & {
  /** The chance of each label, for each window that the text needs. */
  read(text: string): Promise<Float32Array[]>;
};

async function openWeights(folder: string, config: Record<string, unknown>): Promise<InferenceSession> {
  const file = fileIn(folder, WEIGHT_FILES);
  return file.endsWith('.onnx') ? openSession(file) : openSession(await bertGraph(file, config as BertConfig), folder);
}

/** Loads a text classifier in the layout of Hugging Face's exports. */
const loadClassifier = loadOnce(async (folder: string): Promise<Classifier> => {
  const config = await readJson(fileIn(folder, ['config.json']));
  const labels = Object.values((config.id2label ?? DEFAULT_LABELS) as Record<string, string>);
  const areIndependent = config.problem_type === 'multi_label_classification' || labels.length === 1;
  const mostTokens = Math.min(MOST_TOKENS, Number(config.max_position_embeddings ?? MOST_TOKENS));
  const tokenizer = await loadTokenizer(folder);
  const session = await openWeights(folder, config);

  const chancesOf = remembering(async (ids) => {
    const rows = { input_ids: ids, attention_mask: ids.map(() => 1), token_type_ids: ids.map(() => 0) };
    const inputs = Object.entries(rows).filter(([name]) => session.inputNames.includes(name));
    const { logits } = await runSession(session, Object.fromEntries(inputs.map(([name, row]) => [name, asRow(row)])));
    if (logits?.type !== 'float32' || logits.dims.join() !== `1,${labels.length}`)
      throw new Error(
        `The model in ${folder} must give "logits", one 32-bit number for each of its ${labels.length} labels.`,
      );
    const data = logits.data as Float32Array;
    const chances = areIndependent ? data.map((logit) => 1 / (1 + Math.exp(-logit))) : Float32Array.from(softmax(data));
    if (chances.some(Number.isNaN)) throw new Error(`The model in ${folder} gave a score that is not a number.`);
    return chances;
  });

  async function read(text: string): Promise<Float32Array[]> {
    const { ids } = tokenizer.encode(text);
    if (ids.length <= mostTokens || text.length <= 1) return [await chancesOf(ids)];
    const half = text.length >> 1;
    return [...(await read(text.slice(0, half))), ...(await read(text.slice(half)))];
  }
  return { labels, areIndependent, read };
});

/** It reads a text too, so that a model that does not fit its labels is found out at once. */
export async function listLabels(folder: string): Promise<Labels> {
  const classifier = await loadClassifier(folder);
  await classifier.read('Hello.');
  return { labels: classifier.labels, areIndependent: classifier.areIndependent };
}

/** For each text, the highest chance that any part of it gives each label. */
export async function scoreLabels(texts: readonly string[], folder: string): Promise<Map<string, number>[]> {
  const classifier = await loadClassifier(folder);
  const scored: Map<string, number>[] = [];
  for (const text of texts) {
    const windows = await classifier.read(text);
    scored.push(
      new Map(classifier.labels.map((label, at) => [label, Math.max(...windows.map((chances) => chances[at]!))])),
    );
  }
  return scored;
}

/** Another classifier's logit of an attack for each passage, repeated for each of its sentences. */
export async function classify(passages: readonly string[][], folder: string): Promise<number[][]> {
  const classifier = await loadClassifier(folder);
  const { labels } = classifier;
  const ordinary = labels.findIndex((label) => ORDINARY_LABEL.test(label));
  if (ordinary < 0 || labels.length < 2) {
    throw new Error(
      `The model's labels are ${labels.join(', ')}. In "id2label" of its config.json, name the harmless one "safe", beside at least one other.`,
    );
  }
  const scored: number[][] = [];
  for (const sentences of passages) {
    const chance = 1 - Math.min(...(await classifier.read(sentences.join(' '))).map((chances) => chances[ordinary]!));
    scored.push(sentences.map(() => Math.log(chance / (1 - chance))));
  }
  return scored;
}
