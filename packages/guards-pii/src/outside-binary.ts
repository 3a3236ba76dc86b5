import type { Match } from '@phpclaw/core';
import { findEncoded } from '@phpclaw/normalize';
import type { Steps } from './steps.js';

type Range = { start: number; end: number };
type Find = (text: string) => Steps<Match[]>;

/** This much of each end of binary data is read, as context for the text beside it. */
const MARGIN = 256;

/** Searches the text without the middle of each long run, which would take most of the time. */
function* findBetween(text: string, runs: readonly Range[], find: Find): Steps<Match[]> {
  const cuts: { at: number; removed: number }[] = [];
  let [kept, copied] = ['', 0];
  for (const { start, end } of runs.filter(({ start, end }) => end - start > 2 * MARGIN)) {
    kept += text.slice(copied, start + MARGIN);
    copied = end - MARGIN;
    cuts.push({ at: kept.length, removed: copied - kept.length });
  }
  let passed = 0;
  const restored = (offset: number): number => {
    while ((cuts[passed]?.at ?? Infinity) <= offset) passed++;
    return offset + (cuts[passed - 1]?.removed ?? 0);
  };
  return (yield* find(kept + text.slice(copied))).map(({ rule, start, end }) => ({
    rule,
    start: restored(start),
    end: restored(end),
  }));
}

/** What `find` gives, in order, less what turns up by chance in base64 or hex. No address does: neither has an at sign. */
export function* outsideBinary(text: string, find: Find): Steps<Match[]> {
  const matches = yield* text.length > 4 * MARGIN ? findBetween(text, findEncoded(text).opaque, find) : find(text);
  if (matches.length === 0) return matches;
  const { opaque } = findEncoded(text);
  let next = 0;
  return matches.filter(({ rule, start, end }) => {
    while ((opaque[next]?.end ?? Infinity) <= start) next++;
    return rule === 'email' || (opaque[next]?.start ?? Infinity) >= end;
  });
}
