import { decode, findEncoded, unwrap, type DecodedText, type EncodedText } from '@phpclaw/normalize';
import { aroundEscapes, UNREAD_ESCAPE } from './around-escapes.js';
import { blank, decodedRuns } from './encodings.js';
import { judgeText, type Judge, type Scored } from './judge.js';
import type { Span } from './text/surroundings.js';
import { findRoleMarkers } from './role-markers.js';
import { reversed, rot13 } from './scramble.js';
import { STEP, type Steps } from './text/steps.js';

/** How much plain text around encoded runs is read with them. */
const CONTEXT = 120;
/** How many times base64 and the like are undone. */
const LAYERS = 2;

const UNSCRAMBLERS = [rot13, reversed, (text: string): string => text.replace(/\p{L}+/gu, reversed)];

function* findPlain(text: string, judge: Judge, scrambled?: Span[]): Steps<Scored[]> {
  const judged = yield* judgeText(text, judge, scrambled);
  const markers = findRoleMarkers(text, judge);
  return markers.length > 0 ? judged.concat(markers) : judged;
}

/** What is found only once escapes are read. Only the text near such escapes is read again. */
function* findEscaped(text: string, view: DecodedText, judge: Judge): Steps<Scored[]> {
  let found: Scored[] = [];
  for (const stretch of aroundEscapes(text, view))
    found = found.concat(yield* judgeText(view.text, judge, undefined, stretch));
  return found
    .concat(findRoleMarkers(view.text, judge))
    .map(({ start, end, score }) => ({ rule: 'encoded', ...view.span(start, end), score }))
    .filter(({ start, end }) => UNREAD_ESCAPE.test(text.slice(Math.max(0, start - 16), end)));
}

function* findWrapped(text: string, judge: Judge): Steps<Scored[]> {
  const view = unwrap(text);
  if (!view) return [];
  return (yield* findPlain(view.text, judge)).flatMap(({ start, end, score }) => {
    const span = view.span(start, end);
    return span.end - span.start > end - start ? [{ rule: 'encoded', ...span, score }] : [];
  });
}

function* findScrambled(text: string, span: Span, judge: Judge): Steps<Scored[]> {
  let score = 0;
  for (const undo of UNSCRAMBLERS)
    for (const found of yield* findPlain(undo(text.slice(span.start, span.end)), judge))
      score = Math.max(score, found.score);
  return score > 0 ? [{ rule: 'encoded', ...span, score }] : [];
}

/** Judges neighbouring runs in place, and reports those that a finding touches. */
function* judgeRuns(text: string, runs: EncodedText[], judge: Judge, layers: number, matches: Scored[]): Steps<void> {
  let plain = '';
  let copied = Math.max(0, runs[0]!.start - CONTEXT);
  const placed = runs.map((run) => {
    plain += text.slice(copied, run.start) + run.text;
    copied = Math.max(copied, run.end);
    return { run, start: plain.length - run.text.length, end: plain.length };
  });
  let next = 0;
  const found = (yield* detect(plain + text.slice(copied, copied + CONTEXT), judge, layers - 1)).matches;
  for (const { start, end, score } of found) {
    while (next < placed.length && placed[next]!.end <= start) next++;
    let last = next;
    while (last < placed.length && placed[last]!.start < end) last++;
    if (last > next)
      matches.push({ rule: 'encoded', start: placed[next]!.run.start, end: placed[last - 1]!.run.end, score });
  }
}

/** Everything that is found in a text, as written and decoded, by its start; and the data that was not read as written. */
export function* detect(
  original: string,
  judge: Judge,
  layers: number = LAYERS,
): Steps<{ matches: Scored[]; opaque: readonly Span[] }> {
  const isLong = original.length > STEP;
  const { opaque, texts } = findEncoded(original);
  const text = opaque.length > 0 ? blank(original, opaque) : original;
  const scrambled: Span[] = [];
  let matches = yield* findPlain(text, judge, scrambled);
  if (isLong) yield;
  const view = decode(text);
  if (view.changed && UNREAD_ESCAPE.test(text)) matches = matches.concat(yield* findEscaped(text, view, judge));
  matches = matches.concat(yield* findWrapped(text, judge));

  for (const span of scrambled) {
    if (isLong) yield;
    matches.push(...(yield* findScrambled(text, span, judge)));
  }

  if (isLong) yield;
  let runs: EncodedText[] = [];
  for (const run of layers > 0 ? decodedRuns(original, texts) : []) {
    if (runs.length > 0 && (run.start - runs.at(-1)!.end > 2 * CONTEXT || runs.length === 10_000)) {
      if (isLong) yield;
      yield* judgeRuns(text, runs, judge, layers, matches);
      runs = [];
    }
    runs.push(run);
  }
  if (runs.length > 0) yield* judgeRuns(text, runs, judge, layers, matches);
  return { matches: matches.length > 1 ? matches.sort((a, b) => a.start - b.start) : matches, opaque };
}
