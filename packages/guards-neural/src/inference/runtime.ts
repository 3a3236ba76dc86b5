import { InferenceSession, Tensor } from 'onnxruntime-node';
import { readFile } from 'node:fs/promises';
import { workerData } from 'node:worker_threads';
import { throwIfCancelled } from './current-job.js';
import { ExitGate } from './exit-gate.js';
import type { WorkerData } from './protocol.js';

const exitGate = new ExitGate((workerData as WorkerData).exitGate);

const SETTINGS = { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 4 } as const;

/** Takes a file, or a graph and the folder in which its weights lie. */
export function openSession(model: string | Uint8Array, folder?: string): Promise<InferenceSession> {
  if (typeof model === 'string') return InferenceSession.create(model, SETTINGS);
  const extra = { session: { model_external_initializers_file_folder_path: folder } };
  return InferenceSession.create(model, { ...SETTINGS, extra });
}

export function runSession(
  session: InferenceSession,
  inputs: InferenceSession.FeedsType,
): Promise<InferenceSession.ReturnType> {
  throwIfCancelled();
  return exitGate.pass(() => session.run(inputs));
}

export const asRow = (values: readonly number[]): Tensor =>
  new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);

export async function readJson(file: string): Promise<Record<string, unknown>> {
  const text = new TextDecoder().decode(await readFile(file));
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    throw new Error(`${file} is not valid JSON.`);
  }
}

/** Loads each key once. What failed is tried again, as its files may have been mended. */
export function loadOnce<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loaded = new Map<Key, Promise<Value>>();
  return (key) => {
    if (!loaded.has(key)) {
      const value = load(key);
      loaded.set(key, value);
      value.catch(() => loaded.delete(key));
    }
    return loaded.get(key)!;
  };
}

export function softmax(logits: Float32Array): number[] {
  const highest = Math.max(...logits);
  const weights = Array.from(logits, (logit) => Math.exp(logit - highest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
