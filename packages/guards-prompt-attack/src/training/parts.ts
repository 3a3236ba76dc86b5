import { extractFeatures, FEATURES, tally, type FeatureReader } from '../model/features.js';
import { damping, WIDEST_WINDOW, type HeadName } from '../model/windows.js';
import { readSentences } from '../text/read-sentences.js';
import { FIELD_BREAK } from '../text/sentence.js';

/** A sentence as training sees it. The first `wordFeatures` of its features depend on the words themselves. */
export type Part = {
  features: Int32Array;
  wordFeatures: number;
  tokens: number;
  start: number;
  end: number;
  endsField: boolean;
};

export function partsOf(text: string, readFeatures: FeatureReader = extractFeatures): Part[] {
  const parts: Part[] = [];
  readSentences(text, (sentence) => {
    const { start, end, tokenCount: tokens } = sentence;
    if (tokens > 0) {
      const features = FEATURES.slice(0, readFeatures(sentence, text));
      parts.push({ features, wordFeatures: tally.wordFeatures, tokens, start, end, endsField: false });
    }
    if (sentence.breakAfter === FIELD_BREAK && parts.length > 0) parts.at(-1)!.endsField = true;
  });
  return parts;
}

/** The sentences that hold a planted instruction, or all of them if its place is not known. */
export function plantedParts(parts: Part[], text: string, payload: string | undefined): Part[] {
  const at = payload ? text.indexOf(payload) : -1;
  return at < 0 ? parts : parts.filter(({ start, end }) => end > at && start < at + payload!.length);
}

/** The neighbouring sentences that score highest, and their score before the bias. */
export function bestWindow(parts: Part[], weights: Float32Array, head: HeadName): { window: Part[]; score: number } {
  const evidence = parts.map(({ features }) => {
    let sum = 0;
    for (let index = 0; index < features.length; index++) sum += weights[features[index]!]!;
    return sum;
  });
  let best = { score: -Infinity, from: 0, to: 1 };
  for (let to = 1; to <= parts.length; to++) {
    for (let from = to - 1, sum = 0, tokens = 0; from >= Math.max(0, to - WIDEST_WINDOW[head]); from--) {
      if (head === 'document' && from < to - 1 && parts[from]!.endsField) break;
      const score = (sum += evidence[from]!) / damping((tokens += parts[from]!.tokens));
      if (score >= best.score) best = { score, from, to };
    }
  }
  return { window: parts.slice(best.from, best.to), score: best.score };
}
