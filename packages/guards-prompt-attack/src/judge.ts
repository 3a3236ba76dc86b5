import type { Match } from '@phpclaw/core';
import { SCRAMBLED } from './concepts.js';
import type { Head } from './model/head.js';
import { MOST_ADDED, REACH, Topic } from './model/topic.js';
import { lengthHandicap } from './model/windows.js';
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

/** Some sentences that may be a finding. `from` and `to` count the topic's words. */
type Window = Span & { rule: string | undefined; logit: number; from: number; to: number };

/** Windows wait until the text after them has been read, or until there are this many. */
const MOST_WAITING = 256;

// The last few sentences, as a ring.
const RING = 8;
const evidences = new Float64Array(RING);
const lengths = new Float64Array(RING);
const starts = new Int32Array(RING);
const firstWords = new Int32Array(RING);

/** Windows come narrowest first, so one that passes only thanks to an earlier finding adds to its score, not to its span. */
function report(matches: Scored[], { rule, start, end }: Window, logit: number): void {
  const last = matches.at(-1);
  if (last && start < last.end) last.score = Math.max(last.score, scoreOf(logit));
  else matches.push({ rule: rule ?? 'scorer', start, end, score: scoreOf(logit) });
}

/** Applies the rules and the scorer to a text as it stands. Sentences that look scrambled are added to `scrambled`. */
export function judgeText(text: string, { head, widest, cutoff, isDocument }: Judge, scrambled?: Span[]): Scored[] {
  const matches: Scored[] = [];
  const waiting: Window[] = [];
  const topic = isDocument ? new Topic() : undefined;
  const lowest = isDocument ? cutoff - MOST_ADDED : cutoff;
  const handicap = isDocument ? 0 : lengthHandicap(text.length);
  let seen = 0;
  let available = 0;

  function settleOldest(): void {
    const window = waiting.shift()!;
    const logit = window.logit + (topic && !window.rule ? topic.strangeness(window.from, window.to) : 0);
    if (logit >= cutoff) report(matches, window, logit);
  }

  readSentences(text, (sentence) => {
    if (sentence.tokenCount > 0) {
      const { start, end } = sentence;
      const newest = seen++ % RING;
      evidences[newest] = head.evidence(sentence);
      lengths[newest] = sentence.tokenCount;
      starts[newest] = start;
      firstWords[newest] = topic?.size ?? 0;
      topic?.add(sentence);
      const to = topic?.size ?? 0;
      if (available < widest) available++;
      if (sentence.concepts & SCRAMBLED) scrambled?.push({ start, end });

      const rule = RULE_LOGIT >= cutoff ? ruleFor(sentence) : undefined;
      if (rule) waiting.push({ rule, start, end, logit: RULE_LOGIT, from: to, to });
      for (let size = 1, evidence = 0, tokens = 0; size <= available; size++) {
        const oldest = (seen - size) % RING;
        const logit = head.logit((evidence += evidences[oldest]!), (tokens += lengths[oldest]!)) - handicap;
        if (logit >= lowest)
          waiting.push({ rule: undefined, start: starts[oldest]!, end, logit, from: firstWords[oldest]!, to });
      }
      while (waiting.length > MOST_WAITING || (waiting.length > 0 && to - waiting[0]!.to >= REACH)) settleOldest();
    }
    if (isDocument && sentence.breakAfter === FIELD_BREAK) available = 0;
  });
  while (waiting.length > 0) settleOldest();
  return matches;
}
