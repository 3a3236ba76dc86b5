import type { Match } from '@phpclaw/core';
import { fold, passages } from '@phpclaw/normalize';
import { DASHES } from './numbers.js';
import type { PiiType } from './pii-type.js';

// What folds to a digit, by its first unit. Every value but an address has four digits with no letter between them.
const DIGIT = String.raw`\d\xB2\xB3\xB9\u0660-\u0669\u06F0-\u06F9\u0966-\u096F\u09E6-\u09EF\u0E50-\u0E59\u2070-\u2089\u2460-\u24FF\uFF10-\uFF19\uD835\uD83E`;
const MAY_HOLD_ANCHOR = new RegExp(
  String.raw`[@\uFE6B\uFF20]|:[\da-fA-F]{0,4}:|[${DIGIT}](?:[^a-z${DIGIT}]*[${DIGIT}]){3}`,
);
const LONG_NUMBER = String.raw`(?=(?:[ ./()${DASHES}]{0,3}\d){6})`;
const IBAN_HEAD = String.raw`(?<=[a-z]{2}\d)(?=\d[ -]?[a-z\d]{4})`;
const DOTTED_QUAD = String.raw`(?=\d{0,2}\.\d{1,3}\.\d{1,3}\.\d)`;
const ANCHOR = new RegExp(
  String.raw`@|:(?=[\da-f]{0,4}:)|\d(?<!\d\d)(?:${LONG_NUMBER}|${IBAN_HEAD}|${DOTTED_QUAD})`,
  'g',
);
// Arabic-Indic, Persian, Devanagari, Bengali and Thai.
const OTHER_DIGITS = /[\u0660-\u0669\u06F0-\u06F9\u0E50-\u0E59]|([\u0966-\u096F\u09E6-\u09EF])/g;
const COLUMN_GAP = /\s\s/;

export function findBuiltIn(text: string, types: readonly PiiType[], field?: string): Match[] {
  const matches: Match[] = [];
  for (const { start, end } of passages(text)) {
    const passage = text.slice(start, end);
    if (!MAY_HOLD_ANCHOR.test(passage)) continue;
    for (const match of findInPassage(passage, types, field))
      matches.push({ rule: match.rule, start: start + match.start, end: start + match.end });
  }
  return matches;
}

/** Asks each type at its anchors. The first type to answer takes the value, so no number is reported twice. */
function findInPassage(text: string, types: readonly PiiType[], field?: string): Match[] {
  const matches: Match[] = [];
  const folded = fold(text);
  const plain = folded.text.replace(OTHER_DIGITS, (digit, indic) =>
    String((digit.charCodeAt(0) - (indic ? 6 : 0)) % 16),
  );
  const isOneSpace = (offset: number): boolean =>
    !/[\t\n]|\s\s/.test(
      text.slice(
        folded.span(offset - 1, offset).end,
        folded.span(offset + 1, Math.min(offset + 2, plain.length)).start,
      ),
    );
  const source = { field, isOneSpace };
  ANCHOR.lastIndex = 0;
  while (ANCHOR.test(plain)) {
    const offset = ANCHOR.lastIndex - 1;
    const anchor = plain[offset] === '@' ? 'at-sign' : plain[offset] === ':' ? 'colon' : 'number';
    for (const type of types) {
      const span = type.anchor.includes(anchor) ? type.read(plain, offset, source) : undefined;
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
