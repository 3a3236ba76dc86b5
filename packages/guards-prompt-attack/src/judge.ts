import type { Match } from '@phpclaw/core';
import { SCRAMBLED } from './concepts.js';
import type { FeatureReader } from './model/features.js';
import type { Head } from './model/head.js';
import { MOST_ADDED, REACH, Topic } from './model/topic.js';
import { ruleFor } from './rules.js';
import { readInSteps } from './text/read-sentences.js';
import { FIELD_BREAK } from './text/sentence.js';
import type { Steps } from './text/steps.js';
import type { Span } from './text/surroundings.js';

export type Scored = Required<Match>;

/** `cutoff` is the threshold as a logit. In a document, windows stop at the edges of strings. */
export type Judge = {
  head: Head;
  features: FeatureReader;
  widest: number;
  /** What is taken off the scorer's logits in a text of this length. */
  handicap: (characters: number) => number;
  cutoff: number;
  isDocument: boolean;
};

/** What a rule is worth. A threshold above 0.99 therefore leaves only the scorer. */
export const RULE_LOGIT = Math.log(99) + 1e-9;

export const scoreOf = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** Some sentences that may be a finding. `from` and `to` count the topic's words. */
type Window = Span & { rule: string | undefined; logit: number; from: number; to: number };

/** Windows wait until the text after them has been read, or until there are this many. */
const MOST_WAITING = 256;

/** How many of the last sentences are kept, in a ring. */
const RING = 8;

/** Windows come narrowest first, so one that passes only thanks to an earlier finding adds to its score, not to its span. */
function report(matches: Scored[], { rule, start, end }: Window, logit: number): void {
  const last = matches.at(-1);
  if (last && start < last.end) last.score = Math.max(last.score, scoreOf(logit));
  else matches.push({ rule: rule ?? 'scorer', start, end, score: scoreOf(logit) });
}

/** Applies the rules and the scorer to a text as it stands. Sentences that look scrambled are added to `scrambled`. */
export function* judgeText(text: string, judge: Judge, scrambled?: Span[]): Steps<Scored[]> {
  const { head, features, widest, cutoff, isDocument } = judge;
  const matches: Scored[] = [];
  const waiting: Window[] = [];
  const topic = isDocument ? new Topic() : undefined;
  const lowest = isDocument ? cutoff - MOST_ADDED : cutoff;
  const handicap = judge.handicap(text.length);
  const recent: { evidence: number; tokens: number; start: number; firstWord: number }[] = [];
  let seen = 0;
  let available = 0;

  function settleOldest(): void {
    const window = waiting.shift()!;
    const logit = window.logit + (topic && !window.rule ? topic.strangeness(window.from, window.to) : 0);
    if (logit >= cutoff) report(matches, window, logit);
  }

  yield* readInSteps(text, (sentence) => {
    if (sentence.tokenCount > 0) {
      const { start, end } = sentence;
      recent[seen++ % RING] = {
        evidence: head.evidence(features(sentence, text)),
        tokens: sentence.tokenCount,
        start,
        firstWord: topic?.size ?? 0,
      };
      topic?.add(sentence);
      const to = topic?.size ?? 0;
      if (available < widest) available++;
      if (sentence.concepts & SCRAMBLED) scrambled?.push({ start, end });

      const rule = RULE_LOGIT >= cutoff ? ruleFor(sentence) : undefined;
      if (rule) waiting.push({ rule, start, end, logit: RULE_LOGIT, from: to, to });
      for (let size = 1, evidence = 0, tokens = 0; size <= available; size++) {
        const oldest = recent[(seen - size) % RING]!;
        const logit = head.logit((evidence += oldest.evidence), (tokens += oldest.tokens)) - handicap;
        if (logit >= lowest)
          waiting.push({ rule: undefined, start: oldest.start, end, logit, from: oldest.firstWord, to });
      }
      while (waiting.length > MOST_WAITING || (waiting.length > 0 && to - waiting[0]!.to >= REACH)) settleOldest();
    }
    if (isDocument && sentence.breakAfter === FIELD_BREAK) available = 0;
  });
  while (waiting.length > 0) settleOldest();
  return matches;
}
