import { MAX_TOKENS, type Sentence } from './sentence.js';
import { COLON, COMMA, SEMICOLON } from './signs.js';
import { mayStart, nextState, OPENING_LETTERS, STEM, Trie, WHOLE } from './trie.js';

/** A token this long may be several words run together. */
const RUN_TOGETHER = 16;
const SHORTEST_INSIDE = 3;
const FAR = 99;

let trie: Trie | undefined;

function addHit(sentence: Sentence, concepts: number, first: number, last: number, gap: number): void {
  if (sentence.hitCount === MAX_TOKENS) return;
  const hit = sentence.hitCount++;
  sentence.hitConcepts[hit] = concepts;
  sentence.hitFirst[hit] = first;
  sentence.hitLast[hit] = last;
  sentence.hitGaps[hit] = gap;
  sentence.concepts |= concepts;
}

function findInside(sentence: Sentence, slots: Int32Array, token: number, from: number, gapBefore: number): number {
  const to = sentence.ends[token]!;
  let gap = gapBefore;
  for (let start = from; start < to; start++, gap++) {
    let [concepts, end] = [0, start];
    for (let at = start, state = 0; at < to && (state = nextState(slots, state, sentence.letters[at++]!));) {
      const found = slots[(state << 2) + WHOLE]! | slots[(state << 2) + STEM]!;
      if (found && at - start >= SHORTEST_INSIDE) [concepts, end] = [found, at];
    }
    if (!concepts) continue;
    addHit(sentence, concepts, token, token, gap);
    [start, gap] = [end - 1, -1];
  }
  return gap;
}

/** Finds the longest lexicon entry at each token. Entries run on across tokens, so "i g n o r e" is one too. */
export function findConcepts(sentence: Sentence): void {
  const { slots, openings } = (trie ??= new Trie());
  const { letters, ends, signs, tokenCount } = sentence;
  sentence.hitCount = sentence.concepts = 0;
  const letterCount = tokenCount > 0 ? ends[tokenCount - 1]! : 0;

  for (let token = 0, gap = FAR; token < tokenCount; token++) {
    const from = token > 0 ? ends[token - 1]! : 0;
    const length = ends[token]! - from;
    if (length === 0) {
      // A comma, colon or semicolon parts two phrases more than a space does.
      if (signs[token] === COMMA || signs[token] === COLON || signs[token] === SEMICOLON) gap += 3;
      continue;
    }
    let concepts = 0;
    let last = token;
    const limit = mayStart(openings[Math.min(length, OPENING_LETTERS) - 1]!, letters, from) ? letterCount : 0;
    for (let at = from, within = token, state = 0; at < limit && (state = nextState(slots, state, letters[at++]!));) {
      while (ends[within]! < at) within++;
      const found = slots[(state << 2) + STEM]! | (ends[within] === at ? slots[(state << 2) + WHOLE]! : 0);
      if (found === 0) continue;
      concepts = found;
      last = within;
    }
    if (concepts !== 0) {
      addHit(sentence, concepts, token, last, gap);
      token = last;
      gap = 0;
    } else if (length >= RUN_TOGETHER) gap = findInside(sentence, slots, token, from, gap);
    // A character of Chinese, Japanese or Korean says as much as three letters.
    else gap += letters[from]! >= 0x2e80 ? 3 * length : length;
  }
}
