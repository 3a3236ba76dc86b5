import type { Match } from '@phpclaw/core';
import { fold } from '@phpclaw/normalize';
import { DASHES } from './numbers.js';
import type { PiiType } from './pii-type.js';

// Anything past ASCII may fold to a digit or an at sign.
const MAY_HOLD_ANCHOR = /[\d@\u0080-\uFFFF]/;
const ANCHOR = new RegExp(String.raw`@|\d(?<!\d\d)(?=(?:[ .()${DASHES}]{0,3}\d){6})`, 'g');
const COLUMN_GAP = /\s\s/;

/** Asks each type at its anchors. The first type to answer takes the value, so no number is reported twice. */
export function findBuiltIn(text: string, types: readonly PiiType[]): Match[] {
  const matches: Match[] = [];
  if (!MAY_HOLD_ANCHOR.test(text)) return matches;
  const folded = fold(text);
  ANCHOR.lastIndex = 0;
  while (ANCHOR.test(folded.text)) {
    const offset = ANCHOR.lastIndex - 1;
    const anchor = folded.text[offset] === '@' ? 'at-sign' : 'number';
    for (const type of types) {
      const span = type.anchor === anchor ? type.read(folded.text, offset) : undefined;
      if (!span) continue;
      const { start, end } = folded.span(span[0], span[1]);
      if (type.singleSpaced && folded.text[offset - 1] !== '+' && COLUMN_GAP.test(text.slice(start, end))) continue;
      // An address is read backwards from its at sign, so it may take in a number found before it.
      while (start <= (matches.at(-1)?.start ?? -1)) matches.pop();
      matches.push({ rule: type.name, start: Math.max(start, matches.at(-1)?.end ?? 0), end });
      ANCHOR.lastIndex = span[1];
      break;
    }
  }
  return matches;
}
