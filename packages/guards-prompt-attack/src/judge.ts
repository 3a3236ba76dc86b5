import type { Match } from '@phpclaw/core';
import type { Channel } from './channel.js';
import { SCRAMBLED } from './concepts.js';
import { clauseReader } from './model/clause-reader.js';
import { DefinitionCues } from './model/definition-features.js';
import type { Head } from './model/head.js';
import { WINDOWS } from './model/windows.js';
import { readInSteps } from './text/read-sentences.js';
import { FIELD_BREAK } from './text/sentence.js';
import type { Steps } from './text/steps.js';
import type { Span } from './text/surroundings.js';

export type Scored = Required<Match>;

/** `cutoff` is the threshold as a logit, and `toolName` is that of the tool whose definition is judged. */
export type Judge = { channel: Channel; head: Head; cutoff: number; toolName: string };

/** What a clause adds to a window. `start` is that of its sentence. */
type Weighed = { evidence: number; link: number; tokens: number; start: number; rule: string | undefined };

export const scoreOf = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** Windows come narrowest first, so one that passes only thanks to an earlier finding adds to its score, not to its span. */
function report(matches: Scored[], found: Scored): void {
  const last = matches.at(-1);
  if (!last || found.start >= last.end) return void matches.push(found);
  last.score = Math.max(last.score, found.score);
  if (last.rule === 'scorer') last.rule = found.rule;
}

/** Scores the windows that end with the newest of the clauses. */
function scoreWindows(
  clauses: readonly Weighed[],
  end: number,
  { channel, head, cutoff }: Judge,
  matches: Scored[],
): void {
  const newest = clauses.length - 1;
  const addsEvidence = clauses[newest]!.evidence + clauses[newest]!.link > 0;
  const oldest = addsEvidence ? Math.max(0, clauses.length - WINDOWS[channel].widest) : newest;
  let evidence = 0;
  let tokens = 0;
  let rule: string | undefined;
  for (let index = newest; index >= oldest; index--) {
    const clause = clauses[index]!;
    evidence += clause.evidence;
    tokens += clause.tokens;
    rule ??= clause.rule;
    const logit = head.logit(evidence, tokens);
    if (logit >= cutoff) report(matches, { rule: rule ?? 'scorer', start: clause.start, end, score: scoreOf(logit) });
    evidence += clause.link;
  }
}

/** Scores a text as it stands. Sentences that look scrambled are added to `scrambled`. */
export function* judgeText(text: string, judge: Judge, scrambled?: Span[], within?: Span): Steps<Scored[]> {
  const { channel, head } = judge;
  const { widest, crossesFields } = WINDOWS[channel];
  const cues = channel === 'definition' ? new DefinitionCues(text, judge.toolName) : undefined;
  const matches: Scored[] = [];
  let recent: Weighed[] = [];

  yield* readInSteps(
    text,
    (sentence) => {
      const { start, end, clauseCount } = sentence;
      for (let index = 0; index < clauseCount; index++) {
        const { own, links, tokens, pattern } = clauseReader.read(sentence, index, cues);
        recent.push({ evidence: head.evidence(own), link: head.evidence(links), tokens, start, rule: pattern?.name });
        scoreWindows(recent, end, judge, matches);
      }
      if (sentence.concepts & SCRAMBLED) scrambled?.push({ start, end });
      if (sentence.breakAfter === FIELD_BREAK && !crossesFields) recent = [];
      else if (recent.length > 8 * widest) recent = recent.slice(-widest);
    },
    within?.start,
    within?.end,
  );
  return matches;
}
