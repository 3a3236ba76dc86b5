import { findEncoded } from '@phpclaw/normalize';
import type { Reading, Span } from '../reading.js';
import { RULES } from '../rules.js';
import { isPlaceholder, isPublic, wordShare } from '../values.js';

const SHORTEST_TOKEN = 16;
const SHORTEST_UNPREFIXED = 56;
/** A shorter prefix turns up by chance in a few megabytes of base64. */
const SHORTEST_TELLING_PREFIX = 6;
const SURROUNDINGS = 64;
// A token starts a word, or follows the "bot" of a Telegram URL.
const START = String.raw`(?<=^|\W|/bot)`;
/** Every token has such a stretch, and most long runs of code have none. Azure's may hold stops all through. */
const BODY = /[\w+/-]{16}|Q~/;
const PRINTABLE = /[!-~]*/y;

const compiled = new Map<string, RegExp>();
let anyKeyword: RegExp | undefined;

/** Where the run of printable ASCII that ends at `end` begins. */
function runStart(text: string, end: number): number {
  let start = end;
  for (; start > 0; start--) {
    const code = text.charCodeAt(start - 1);
    if (code <= 0x20 || code >= 0x7f) break;
  }
  return start;
}

/** The runs of printable ASCII that could hold a token. This strides over prose, reading a few characters of each stretch. */
export function longRuns(text: string): Span[] {
  const runs: Span[] = [];
  for (let end = SHORTEST_TOKEN; end <= text.length;) {
    let start = runStart(text, end);
    if (end - start >= SHORTEST_TOKEN) {
      PRINTABLE.lastIndex = end;
      PRINTABLE.test(text);
      runs.push({ start, end: PRINTABLE.lastIndex });
      start = PRINTABLE.lastIndex + 1;
    }
    end = start + SHORTEST_TOKEN;
  }
  return runs;
}

const isWords = (body: string): boolean => !/\d/.test(body) && wordShare(body) > 0.85;

/** Whether a token is a stretch of binary data. One with a character that the data around it could not hold is not. */
function isChance(run: string, start: number, token: string): boolean {
  const end = start + token.length;
  const before = /(?<![\w+/-])[\w+/-]*$/.exec(run.slice(Math.max(0, start - SURROUNDINGS), start))![0];
  const after = /^[\w+/-]*/.exec(run.slice(end, end + SURROUNDINGS))![0];
  if (/[^\w+/-]/.test(token) || (/[-_]/.test(token) && /[+/]/.test(before + after))) return false;
  // An access key may be followed by a slash and its scope.
  if (before === '' && (after === '' || after.startsWith('/'))) return false;
  if (before.length + after.length < SHORTEST_TOKEN || wordShare(before + after) > 0.6) return false;
  return findEncoded(before + token + after).opaque.length > 0;
}

/** Tokens that are known by their shape. */
export function findTokens(reading: Reading, runs: readonly Span[]): void {
  for (const { start, end } of runs) {
    const run = reading.text.slice(start, end);
    if (!BODY.test(run)) continue;
    anyKeyword ??= new RegExp(
      RULES.flatMap(([, keyword]) => (keyword.length > 1 ? keyword.replace(/[.+]/g, '\\$&') : [])).join('|'),
    );
    if (run.length < SHORTEST_UNPREFIXED && !anyKeyword.test(run)) continue;
    for (const { 0: rule, 1: keyword, 2: shape } of RULES) {
      if (!run.includes(keyword)) continue;
      if (!compiled.has(rule)) compiled.set(rule, new RegExp(`${START}${shape.source}(?![A-Za-z\\d])`, 'g'));
      for (const { 0: token, index } of run.matchAll(compiled.get(rule)!)) {
        if (isPlaceholder(token) || isPublic(token) || isWords(token.slice(keyword.length, 256))) continue;
        if (keyword.length < SHORTEST_TELLING_PREFIX && isChance(run, index, token)) continue;
        reading.report(rule, start + index, start + index + token.length);
      }
    }
  }
}
