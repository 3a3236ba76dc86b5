import type { Match } from '@phpclaw/core';
import { escapeForTerminal } from './escape.js';

const CONTEXT = 40;

// A cut may fall inside a surrogate pair.
const head = (text: string): string =>
  text.length > CONTEXT ? `${text.slice(0, CONTEXT).replace(/[\uD800-\uDBFF]$/u, '')}…` : text;
const tail = (text: string): string =>
  text.length > CONTEXT ? `…${text.slice(-CONTEXT).replace(/^[\uDC00-\uDFFF]/u, '')}` : text;

/** The match between » and «, with its surroundings on the same line. */
export function excerpt(text: string, { start, end }: Match): string {
  const before = text.slice(Math.max(0, start - CONTEXT - 1), start);
  const after = text.slice(end, end + CONTEXT + 1);
  const match = text.slice(start, end);
  const shown = match.length > 2 * CONTEXT ? head(match) + tail(match).slice(1) : match;
  return escapeForTerminal(`${tail(before.split('\n').at(-1)!)}»${shown}«${head(after.split(/\r?\n/)[0]!)}`);
}

export function lineNumberAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
