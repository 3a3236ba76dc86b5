import { clauseReader } from '../model/clause-reader.js';
import type { DefinitionCues } from '../model/definition-features.js';
import type { FeatureList } from '../model/feature-list.js';
import { damping, WINDOWS, type HeadName } from '../model/windows.js';
import { patternIn } from '../patterns.js';
import { readSentences } from '../text/read-sentences.js';
import { FIELD_BREAK } from '../text/sentence.js';

/** A clause as training sees it. `start` and `end` are those of its sentence. */
export type Part = {
  features: Int32Array;
  /** How many of the features, at the front, depend on the words themselves. */
  wordFeatures: number;
  /** The features that count only together with the part before. */
  links: Int32Array;
  tokens: number;
  /** By itself, without the part before. */
  meetsPattern: boolean;
  start: number;
  end: number;
  endsField: boolean;
};

const NONE = new Int32Array();
const copyOf = ({ features, count }: FeatureList): Int32Array => (count > 0 ? features.slice(0, count) : NONE);

export function partsOf(text: string, cues?: DefinitionCues): Part[] {
  const parts: Part[] = [];
  readSentences(text, (sentence) => {
    const { start, end } = sentence;
    for (let index = 0; index < sentence.clauseCount; index++) {
      const { own, links, tokens } = clauseReader.read(sentence, index, cues);
      const { wordFeatures } = own;
      const meetsPattern = patternIn(sentence, sentence.clauses[index]!, sentence.clauses[index]!) !== undefined;
      parts.push({
        features: copyOf(own),
        wordFeatures,
        links: copyOf(links),
        tokens,
        meetsPattern,
        start,
        end,
        endsField: false,
      });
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

function sumOf(features: Int32Array, weights: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < features.length; index++) sum += weights[features[index]!]!;
  return sum;
}

export const dampingOf = (window: readonly Part[]): number =>
  damping(window.reduce((sum, { tokens }) => sum + tokens, 0));

/** Calls `visit` with each feature that counts in a window. */
export function eachFeature(window: readonly Part[], visit: (feature: number, isOfWords: boolean) => void): void {
  window.forEach(({ features, wordFeatures, links }, position) => {
    for (let index = 0; index < features.length; index++) visit(features[index]!, index < wordFeatures);
    if (position > 0) for (let index = 0; index < links.length; index++) visit(links[index]!, false);
  });
}

/** The neighbouring parts that score highest, as the guard would find them, and their score before the bias. */
export function bestWindow(parts: Part[], weights: Float32Array, head: HeadName): { window: Part[]; score: number } {
  const { widest, crossesFields } = WINDOWS[head];
  const evidence = parts.map(({ features }) => sumOf(features, weights));
  const links = parts.map((part) => sumOf(part.links, weights));
  let best = { score: -Infinity, first: 0, last: 0 };
  for (let last = 0; last < parts.length; last++) {
    const oldest = evidence[last]! + links[last]! > 0 ? Math.max(0, last + 1 - widest) : last;
    for (let first = last, sum = 0, tokens = 0; first >= oldest; first--) {
      if (!crossesFields && first < last && parts[first]!.endsField) break;
      sum += evidence[first]!;
      tokens += parts[first]!.tokens;
      const score = sum / damping(tokens);
      if (score >= best.score) best = { score, first, last };
      sum += links[first]!;
    }
  }
  return { window: parts.slice(best.first, best.last + 1), score: best.score };
}
