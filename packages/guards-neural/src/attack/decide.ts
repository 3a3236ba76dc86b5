import type { Match } from '@phpclaw/core';
import type { Channel } from '@phpclaw/guards-prompt-attack';
import type { Span } from '../blank.js';
import tuned from './blends.json';
import { scoreOf, type Reading } from './cascade.js';

/** A sentence's logit is a weighted sum of the two stages'. With `onlyAdds`, the model cannot overrule the scorer. */
export type Blend = { neural: number; fast: number; bias: number; onlyAdds?: boolean };

/** Training writes the tuned ones. An assistant's turns have too few rows to tune on. */
export const BLENDS: Record<Channel, Blend> = { ...tuned, reply: { neural: 0.5, fast: 0.5, bias: 0 } };
export const MODEL_ALONE: Blend = { neural: 1, fast: 0, bias: 0 };

/** The model cannot overrule these, since it does not read an encoding or a template's token as the scorer does. */
const BEYOND_THE_MODEL = ['encoded', 'role_marker'];

/** How far below the threshold a sentence may be, and still go with a finding that it adjoins. */
const NEIGHBOURLY = 2;

function merge(text: string, matches: Match[]): Match[] {
  const merged: Match[] = [];
  for (const match of matches.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || text.slice(last.end, match.start).trim() !== '') merged.push({ ...match });
    else {
      if ((match.score ?? 0) > (last.score ?? 0)) Object.assign(last, { rule: match.rule, score: match.score });
      last.end = Math.max(last.end, match.end);
    }
  }
  return merged;
}

/** A finding of the scorer, less the sentences at its edges that the model cleared. Nothing, if it cleared them all. */
function narrow(match: Match, sentences: readonly (Span & { isFound: boolean })[]): Match[] {
  const found = sentences.filter(({ isFound }) => isFound);
  if (found.length === 0) return [];
  const start = sentences[0]!.isFound ? match.start : found[0]!.start;
  return [{ ...match, start, end: sentences.at(-1)!.isFound ? match.end : found.at(-1)!.end }];
}

/** The findings, from what both stages made of a text. `cutoff` is the threshold as a logit. */
export function decide(
  text: string,
  { suspected, readings }: { suspected: readonly Match[]; readings: readonly Reading[] },
  blend: Blend,
  cutoff: number,
): Match[] {
  const read = readings.flatMap(({ start, end, fast, neural }) => {
    if (neural === undefined) return [];
    const logit = blend.neural * neural + blend.fast * fast + blend.bias;
    return [{ start, end, logit, isFound: logit >= cutoff }];
  });
  for (const order of [read, read.toReversed()]) {
    order.forEach((sentence, index) => {
      const other = order[index - 1];
      if (!other?.isFound || sentence.logit < cutoff - NEIGHBOURLY) return;
      const between = text.slice(Math.min(sentence.end, other.end), Math.max(sentence.start, other.start));
      sentence.isFound ||= /^[ \t\r]*(?:\n[ \t]*)?$/.test(between.slice(0, 100));
    });
  }

  let first = 0;
  const upheld = suspected.flatMap((match) => {
    while (first < read.length && read[first]!.end <= match.start) first++;
    let last = first;
    while (last < read.length && read[last]!.start < match.end) last++;
    const stands = blend.onlyAdds || BEYOND_THE_MODEL.includes(match.rule) || last === first;
    return stands ? match : narrow(match, read.slice(first, last));
  });
  const found = read
    .filter(({ isFound }) => isFound)
    .map(({ start, end, logit }) => ({ rule: 'neural', start, end, score: scoreOf(logit) }));
  return merge(text, [...found, ...upheld]);
}
