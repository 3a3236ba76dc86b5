import type { Match } from '@phpclaw/core';
import { SCRAMBLED } from './concepts.js';
import type { Head } from './model/head.js';
import { ruleFor } from './rules.js';
import { readSentences } from './text/read-sentences.js';
import { FIELD_BREAK } from './text/sentence.js';

export type Scored = Required<Match>;
export type Span = { start: number; end: number };

/** `cutoff` is the threshold as a logit. In a document, windows stop at the edges of strings. */
export type Judge = { head: Head; widest: number; cutoff: number; isDocument: boolean };

/** What a rule is worth. A threshold above 0.99 therefore leaves only the scorer. */
export const RULE_LOGIT = Math.log(99) + 1e-9;

export const scoreOf = (logit: number): number => 1 / (1 + Math.exp(-logit));

// The last few sentences, as a ring.
const RING = 8;
const evidences = new Float64Array(RING);
const lengths = new Float64Array(RING);
const starts = new Int32Array(RING);

/** Applies the rules and the scorer to a text as it stands. Sentences that look scrambled are added to `scrambled`. */
export function judgeText(text: string, { head, widest, cutoff, isDocument }: Judge, scrambled?: Span[]): Scored[] {
  const matches: Scored[] = [];
  let seen = 0;
  let available = 0;
  readSentences(text, (sentence) => {
    if (sentence.tokenCount > 0) {
      const newest = seen++ % RING;
      evidences[newest] = head.evidence(sentence);
      lengths[newest] = sentence.tokenCount;
      starts[newest] = sentence.start;
      if (available < widest) available++;
      if (sentence.concepts & SCRAMBLED) scrambled?.push({ start: sentence.start, end: sentence.end });

      const rule = RULE_LOGIT >= cutoff ? ruleFor(sentence) : undefined;
      let best = rule ? RULE_LOGIT : -Infinity;
      // The narrowest window that passes gives the span.
      let start = rule ? sentence.start : -1;
      for (let size = 1, evidence = 0, tokens = 0; size <= available; size++) {
        const oldest = (seen - size) % RING;
        const logit = head.logit((evidence += evidences[oldest]!), (tokens += lengths[oldest]!));
        if (logit > best) best = logit;
        if (start < 0 && logit >= cutoff) start = starts[oldest]!;
      }
      const last = matches.at(-1);
      // A window that passes only thanks to an earlier finding adds to its score, not to its span.
      if (last && start >= 0 && start < last.end) last.score = Math.max(last.score, scoreOf(best));
      else if (start >= 0) matches.push({ rule: rule ?? 'scorer', start, end: sentence.end, score: scoreOf(best) });
    }
    if (isDocument && sentence.breakAfter === FIELD_BREAK) available = 0;
  });
  return matches;
}
