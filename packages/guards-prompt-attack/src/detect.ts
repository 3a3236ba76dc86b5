import { decodedRuns, type Decoded } from './encodings.js';
import { judgeText, type Judge, type Scored, type Span } from './judge.js';
import { findRoleMarkers } from './role-markers.js';
import { reversed, rot13 } from './scramble.js';

/** How much plain text around encoded runs is read with them. */
const CONTEXT = 120;

const UNSCRAMBLERS = [rot13, reversed, (text: string): string => text.replace(/\p{L}+/gu, reversed)];

const findPlain = (text: string, judge: Judge, scrambled?: Span[]): Scored[] => [
  ...judgeText(text, judge, scrambled),
  ...findRoleMarkers(text, judge),
];

/** Judges neighbouring runs in place, and reports those that a finding touches. */
function judgeRuns(text: string, runs: Decoded[], judge: Judge, matches: Scored[]): void {
  let plain = '';
  let copied = Math.max(0, runs[0]!.start - CONTEXT);
  const placed = runs.map((run) => {
    plain += text.slice(copied, run.start) + run.text;
    copied = run.end;
    return { run, start: plain.length - run.text.length, end: plain.length };
  });
  let next = 0;
  const found = findPlain(plain + text.slice(copied, copied + CONTEXT), judge).sort((a, b) => a.start - b.start);
  for (const { start, end, score } of found) {
    while (next < placed.length && placed[next]!.end <= start) next++;
    let last = next;
    while (last < placed.length && placed[last]!.start < end) last++;
    if (last > next)
      matches.push({ rule: 'encoded', start: placed[next]!.run.start, end: placed[last - 1]!.run.end, score });
  }
}

/** Everything that is found in a text, as written and after one round of decoding, by its start. */
export function detect(text: string, judge: Judge): Scored[] {
  const scrambled: Span[] = [];
  const matches = findPlain(text, judge, scrambled);

  for (const span of scrambled) {
    const found = UNSCRAMBLERS.flatMap((undo) => findPlain(undo(text.slice(span.start, span.end)), judge));
    if (found.length > 0)
      matches.push({ rule: 'encoded', ...span, score: Math.max(...found.map(({ score }) => score)) });
  }

  let runs: Decoded[] = [];
  for (const run of decodedRuns(text)) {
    if (runs.length > 0 && (run.start - runs.at(-1)!.end > 2 * CONTEXT || runs.length === 10_000)) {
      judgeRuns(text, runs, judge, matches);
      runs = [];
    }
    runs.push(run);
  }
  if (runs.length > 0) judgeRuns(text, runs, judge, matches);
  return matches.length > 1 ? matches.sort((a, b) => a.start - b.start) : matches;
}
