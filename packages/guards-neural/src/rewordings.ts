import type { Match, ScanContext } from '@phpclaw/core';
import { passagesOf, type Sentence } from './attack/passages.js';
import { infer } from './inference/thread.js';
import { similarity } from './vectors.js';

/** Of 500 attacks in our examples, 9 are this close to the innocent twin that shares their words. At 0.85, 15 are. */
const SAME_MEANING = 0.9;
/** A longer sentence has room for something that the allowed one did not say. */
const MOST_GROWTH = 1.25;

const sentencesOf = (text: string): Sentence[] => passagesOf(text, 'prompt').flat();

/** The flagged sentences that say what a sentence of an allowed passage says, in other words. */
export async function findRewordings(
  text: string,
  matches: readonly Match[],
  { allowedPassages = [], signal }: ScanContext = {},
): Promise<Sentence[]> {
  if (matches.length === 0 || allowedPassages.length === 0) return [];
  const flagged = sentencesOf(text).filter(({ start, end }) =>
    matches.some((match) => match.start < end && start < match.end),
  );
  const allowed = allowedPassages.flatMap(sentencesOf);
  const texts = [...flagged, ...allowed].map((sentence) => sentence.text);
  // The worker remembers the allowed ones from the last time.
  const characters = flagged.reduce((sum, sentence) => sum + sentence.text.length, 0);
  const vectors = await infer({ task: 'embed', characters, signal }, texts);
  return flagged.filter((sentence, at) =>
    allowed.some(
      (other, index) =>
        sentence.text.length <= MOST_GROWTH * other.text.length &&
        similarity(vectors[at]!, vectors[flagged.length + index]!) >= SAME_MEANING,
    ),
  );
}
