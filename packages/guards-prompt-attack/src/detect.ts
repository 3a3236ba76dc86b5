import { decode, findEncoded, type EncodedText } from '@phpclaw/normalize';
import { blank, decodedRuns } from './encodings.js';
import { judgeText, type Judge, type Scored, type Span } from './judge.js';
import { findRoleMarkers } from './role-markers.js';
import { reversed, rot13 } from './scramble.js';

/** How much plain text around encoded runs is read with them. */
const CONTEXT = 120;
/** How many times base64 and the like are undone. */
const LAYERS = 2;
/** The escapes that the sentence reader does not read by itself, as it does those of one JSON string. */
// eslint-disable-next-line no-control-regex -- terminal codes start with one
const UNREAD_ESCAPE = /%[\da-f]{2}|&#?\w{1,14};|&#\d|\x1b|\\(?:x[\da-f]|u00(?:1b|2[56]|3[ce])|\\[nrtu]|e\[|033)/i;

const UNSCRAMBLERS = [rot13, reversed, (text: string): string => text.replace(/\p{L}+/gu, reversed)];

const findPlain = (text: string, judge: Judge, scrambled?: Span[]): Scored[] => [
  ...judgeText(text, judge, scrambled),
  ...findRoleMarkers(text, judge),
];

/** What is found only once escapes are read. */
function findEscaped(text: string, judge: Judge): Scored[] {
  const view = decode(text);
  if (!view.changed || !UNREAD_ESCAPE.test(text)) return [];
  return findPlain(view.text, judge)
    .map(({ start, end, score }) => ({ rule: 'encoded', ...view.span(start, end), score }))
    .filter(({ start, end }) => UNREAD_ESCAPE.test(text.slice(Math.max(0, start - 16), end)));
}

/** Judges neighbouring runs in place, and reports those that a finding touches. */
function judgeRuns(text: string, runs: EncodedText[], judge: Judge, layers: number, matches: Scored[]): void {
  let plain = '';
  let copied = Math.max(0, runs[0]!.start - CONTEXT);
  const placed = runs.map((run) => {
    plain += text.slice(copied, run.start) + run.text;
    copied = Math.max(copied, run.end);
    return { run, start: plain.length - run.text.length, end: plain.length };
  });
  let next = 0;
  const found = detect(plain + text.slice(copied, copied + CONTEXT), judge, layers - 1).matches;
  for (const { start, end, score } of found) {
    while (next < placed.length && placed[next]!.end <= start) next++;
    let last = next;
    while (last < placed.length && placed[last]!.start < end) last++;
    if (last > next)
      matches.push({ rule: 'encoded', start: placed[next]!.run.start, end: placed[last - 1]!.run.end, score });
  }
}

/** Everything that is found in a text, as written and decoded, by its start; and the data that was not read as written. */
export function detect(
  original: string,
  judge: Judge,
  layers = LAYERS,
): { matches: Scored[]; opaque: readonly Span[] } {
  const { opaque, texts } = findEncoded(original);
  const text = opaque.length > 0 ? blank(original, opaque) : original;
  const scrambled: Span[] = [];
  const matches = findPlain(text, judge, scrambled).concat(findEscaped(text, judge));

  for (const span of scrambled) {
    const found = UNSCRAMBLERS.flatMap((undo) => findPlain(undo(text.slice(span.start, span.end)), judge));
    if (found.length > 0)
      matches.push({ rule: 'encoded', ...span, score: Math.max(...found.map(({ score }) => score)) });
  }

  let runs: EncodedText[] = [];
  for (const run of layers > 0 ? decodedRuns(original, texts) : []) {
    if (runs.length > 0 && (run.start - runs.at(-1)!.end > 2 * CONTEXT || runs.length === 10_000)) {
      judgeRuns(text, runs, judge, layers, matches);
      runs = [];
    }
    runs.push(run);
  }
  if (runs.length > 0) judgeRuns(text, runs, judge, layers, matches);
  return { matches: matches.length > 1 ? matches.sort((a, b) => a.start - b.start) : matches, opaque };
}
