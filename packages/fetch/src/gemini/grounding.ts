import type { Rewritten } from '../annotations.js';
import { isJson, type Json, type Step } from '../api.js';
import { noteVendorsResult } from '../texts.js';
import { listOf } from './parts.js';

const encoder = new TextEncoder();
const bytesIn = (text: string): number => encoder.encode(text).length;

/** Google's search, retrieval and URL tools leave no part in the reply, but only these notes. */
export async function noteGrounding(
  step: Step,
  { groundingMetadata: grounding, urlContextMetadata: urls }: Json,
): Promise<void> {
  if (isJson(urls) && Object.keys(urls).length > 0) await noteVendorsResult(step, 'url_context', urls);
  if (!isJson(grounding) || Object.keys(grounding).length === 0) return;
  const chunks = listOf(grounding.groundingChunks);
  const isRetrieval = chunks.length > 0 && chunks.every((chunk) => isJson(chunk) && chunk.retrievedContext);
  await noteVendorsResult(step, isRetrieval ? 'file_search' : 'google_search', chunks);
}

/** A segment quotes the answer and counts its bytes, which restoring changes. Its own text is checked already. */
export function moveSegments(
  { groundingMetadata: grounding }: Json,
  textOf: (part: number) => Rewritten | undefined,
): void {
  for (const support of isJson(grounding) ? listOf(grounding.groundingSupports) : []) {
    const segment = isJson(support) && support.segment;
    if (!isJson(segment) || typeof segment.text !== 'string') continue;
    const { written, shown } = textOf(Number(segment.partIndex ?? 0)) ?? { written: '', shown: '' };
    if (written === shown) continue;
    const start = nearest(shown, segment.text, Number(segment.startIndex ?? 0));
    if (start !== undefined) Object.assign(segment, { startIndex: start, endIndex: start + bytesIn(segment.text) });
  }
}

/** The byte at which the words stand, and of several the nearest to where they stood. */
function nearest(text: string, words: string, stood: number): number | undefined {
  let [best, bytes, counted] = [undefined as number | undefined, 0, 0];
  for (let at = words ? text.indexOf(words) : -1; at >= 0; at = text.indexOf(words, at + words.length)) {
    [bytes, counted] = [bytes + bytesIn(text.slice(counted, at)), at];
    if (best === undefined || Math.abs(bytes - stood) < Math.abs(best - stood)) best = bytes;
  }
  return best;
}
