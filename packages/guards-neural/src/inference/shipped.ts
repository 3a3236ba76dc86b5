import { Tokenizer } from '@huggingface/tokenizers';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { SHIPPED_MODELS } from '../files.js';
import { remembering } from './remembering.js';
import { asRow, loadOnce, openSession, readJson, runSession } from './runtime.js';

const START = 0;
export const END = 2;
export const UNKNOWN = 3;

/** Gives some logits for each token of a window. */
type Tagger = { tokenizer: Tokenizer; run(ids: readonly number[]): Promise<(token: number) => Float32Array> };

// A changed weight would load without complaint, and give wrong scores.
async function checked(name: string): Promise<string> {
  const [file, hash] = [join(SHIPPED_MODELS, name), createHash('sha256')];
  try {
    const checksums = await readJson(join(SHIPPED_MODELS, 'checksums.json'));
    await pipeline(createReadStream(file), hash);
    if (hash.digest('hex') === checksums[name]) return file;
  } catch {
    // Reported below.
  }
  throw new Error(`${file} is missing or damaged. Install @phpclaw/guards-neural again.`);
}

const loadTokenizer = loadOnce(async (name: string) => new Tokenizer(await readJson(await checked(name)), {}));

/** `read` gives the model's output for a window, with that for the tokens which start and end it. */
export async function loadShipped(
  name: 'attack' | 'names' | 'sentences',
): Promise<{ tokenizer: Tokenizer; read: (ids: readonly number[]) => Promise<Float32Array> }> {
  await checked('embeddings.bin');
  const tokenizer = await loadTokenizer(name === 'sentences' ? 'sentences-tokenizer.json' : 'tokenizer.json');
  const session = await openSession(await checked(`${name}.onnx`));
  const read = async (ids: readonly number[]): Promise<Float32Array> =>
    (await runSession(session, { input_ids: asRow([START, ...ids, END]) })).token_logits!.data as Float32Array;
  return { tokenizer, read };
}

export const loadTagger = loadOnce(async (name: 'attack' | 'names'): Promise<Tagger> => {
  const { tokenizer, read } = await loadShipped(name);
  const logitsOf = remembering(read);
  return {
    tokenizer,
    async run(ids) {
      const logits = await logitsOf(ids);
      const outputs = logits.length / (ids.length + 2);
      return (token) => logits.subarray((token + 1) * outputs, (token + 2) * outputs);
    },
  };
});
