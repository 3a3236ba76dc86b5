import type { Match } from '@phpclaw/core';
import { RULES } from './rules.js';
import { isPlaceholder } from './values.js';

const SHORTEST_TOKEN = 16;
const SHORTEST_UNPREFIXED = 40;
// A token starts a word, or follows an escape such as \n or %3D, or the "bot" of a Telegram URL.
const START = String.raw`(?<=^|[^A-Za-z\d_]|\\[nrt]|\\u[\da-fA-F]{4}|%[\dA-F]{2}|/bot)`;
const compiled = new Map<string, RegExp>();

/** Where the run of printable ASCII that ends at `end` begins. */
export function runStart(text: string, end: number): number {
  let start = end;
  for (; start > 0; start--) {
    const code = text.charCodeAt(start - 1);
    if (code <= 0x20 || code >= 0x7f) break;
  }
  return start;
}

const PRINTABLE = /[!-~]*/y;

/** A token lies within one long run of printable ASCII. This strides over prose, reading a few characters of each stretch. */
export function findTokens(text: string, found: Match[]): void {
  for (let end = SHORTEST_TOKEN; end <= text.length;) {
    let start = runStart(text, end);
    if (end - start >= SHORTEST_TOKEN) {
      PRINTABLE.lastIndex = end;
      PRINTABLE.test(text);
      findInRun(text.slice(start, PRINTABLE.lastIndex), start, found);
      start = PRINTABLE.lastIndex + 1;
    }
    end = start + SHORTEST_TOKEN;
  }
}

function findInRun(run: string, offset: number, found: Match[]): void {
  for (const [rule, keyword, { source }] of RULES) {
    // A token without a prefix has only a sign for its keyword, so it must also be long enough.
    if (!run.includes(keyword) || (keyword.length === 1 && run.length < SHORTEST_UNPREFIXED)) continue;
    if (!compiled.has(rule)) compiled.set(rule, new RegExp(`${START}${source}(?![A-Za-z\\d])`, 'g'));
    for (const { 0: token, index } of run.matchAll(compiled.get(rule)!)) {
      if (!isPlaceholder(token)) found.push({ rule, start: offset + index, end: offset + index + token.length });
    }
  }
}
