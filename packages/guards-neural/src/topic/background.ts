import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHIPPED_MODELS } from '../files.js';
import { meanDirection, WIDTH } from '../vectors.js';

/** `requests` is what people ask of a general assistant, and `neutral` what they say to any bot, such as "thanks". */
export type Background<Rows = Float32Array[]> = { requests: Rows; neutral: Rows };

export const BACKGROUND_FILE = join(SHIPPED_MODELS, 'topic-background.json');

/** A byte for each number, in base64. */
export function pack(vectors: readonly Float32Array[]): string {
  const rows = vectors.map((vector) => {
    const largest = Math.max(...vector.map(Math.abs));
    return Buffer.from(Int8Array.from(vector, (value) => Math.round((127 * value) / largest)).buffer);
  });
  return Buffer.concat(rows).toString('base64');
}

function unpack(packed: string): Float32Array[] {
  const bytes = new Int8Array(Buffer.from(packed, 'base64'));
  return Array.from({ length: bytes.length / WIDTH }, (_, row) =>
    meanDirection(bytes.subarray(row * WIDTH, (row + 1) * WIDTH)),
  );
}

let loaded: Background | undefined;

export function loadBackground(): Background {
  if (loaded) return loaded;
  const { requests, neutral } = JSON.parse(readFileSync(BACKGROUND_FILE, 'utf8')) as Background<string>;
  return (loaded = { requests: unpack(requests), neutral: unpack(neutral) });
}
